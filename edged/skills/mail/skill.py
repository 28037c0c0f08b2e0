"""Reads mail out, saves drafts, and sends a message after a yes."""

import logging
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from edged.config import Config
from edged.config.settings import MailConfig
from edged.feeds.errors import ServiceError
from edged.grounding.results import (
    Answer,
    Done,
    Effect,
    Outcome,
    Planned,
    Refusal,
    ask_about,
    ask_for,
    quietly,
)
from edged.grounding.situation import Situation
from edged.language import Message, Unclear, excerpt, gist, period_of, say, topics
from edged.language.calls import Action, Call
from edged.memory.memory import Memory
from edged.skills.mail.contacts import Contacts, is_called
from edged.skills.mail.letters import Letter, Outgoing, Person, compose, outgoing
from edged.skills.mail.servers import Servers

log = logging.getLogger(__name__)

MAX_READ = 3
MAX_USERS = 50
FRESH = timedelta(minutes=10)
"""For this long, "that" is the message last read out and "it" the last draft."""


@dataclass(frozen=True)
class _Lately:
    at: datetime
    letter: Letter | None = None
    draft: tuple[Person, str] | None = None


class MailSkill:
    def __init__(self, config: Config, memory: Memory) -> None:
        is_set_up = config.mail.address and config.mail.imap_host
        self._account = _Account(config.mail, memory) if is_set_up else None
        self._may_send = config.guard.mail
        self._config = config.mail

    async def plan(self, calls: Sequence[Call], situation: Situation) -> Planned:
        call, account = calls[0], self._account
        if account is None:
            return Refusal(say.mail.NOT_SET_UP)
        sends = call.what in (Action.SEND, Action.FORWARD, Action.REPLY)
        if sends and not (self._may_send and self._config.smtp_host):
            return Refusal(say.mail.NO_SERVER if self._may_send else say.mail.SENDING_IS_OFF)
        ways: Mapping[str, Callable[[Call, Situation], Awaitable[Planned]]] = {
            Action.READ: account.read,
            Action.ADDRESS: account.address,
            Action.FORWARD: account.forward,
            Action.REPLY: account.reply,
        }
        return await ways.get(call.what, account.write)(call, situation)


class _Account:
    def __init__(self, config: MailConfig, memory: Memory) -> None:
        self._address = config.address
        self._servers = Servers(config)
        self._contacts = Contacts(config.contacts, self._servers, memory)
        self._lately: dict[str, _Lately] = {}

    async def read(self, call: Call, situation: Situation) -> Planned:
        """What is unread, unless a sender, a subject or a day is named."""
        if isinstance(period := period_of(call.times_said, situation.now), Unclear):
            return ask_about(period, call)
        is_search = bool(gist(f"{call.who} {call.text}") - topics.ANY_MAIL)
        unread = not (is_search or period)
        count, letters = await self._servers.headers(unread=unread, period=period)
        if is_search:
            letters = await self._narrowed(letters, call.who, call.text, situation.user)
            count = len(letters)
        if not letters:
            return Answer(say.mail.count(0, unread, is_search))
        opened = await self._servers.opened(letters[:MAX_READ])
        told = [say.mail.letter(str(each.sender), each.subject, each.opening) for each in opened]
        newest = say.mail.newest(MAX_READ) if count > MAX_READ else None
        answer = Answer(say.sentences(say.mail.count(count, unread, is_search), newest, *told))
        return answer, quietly(self._note, situation.user, _Lately(situation.now, letters[0]))

    def _sending(self, call: Call, message: Outgoing, intent: Message, user: str) -> Effect:
        async def send() -> Outcome:
            await self._servers.send(message)
            self._lately.pop(user, None)
            try:
                await self._servers.file("Sent", message)
            except ServiceError as error:
                log.warning("A sent message was not filed: the mail server %s.", error)
                return Done(say.mail.SENT_UNFILED)
            return Done(say.mail.SENT)

        question = say.shall_i(say.mail.now(intent) if call.day else intent)
        return Effect(send, question=question, guarded=True)

    async def address(self, call: Call, situation: Situation) -> Outcome:
        person = await self._person(call, situation, say.mail.WHOSE)
        if not isinstance(person, Person):
            return person
        return Answer(say.mail.address(person.name or call.who, person.address))

    async def write(self, call: Call, situation: Situation) -> Planned:
        """A draft, or a message to send. A bare "send it" means the last draft."""
        draft = self._recent(situation).draft
        if draft and call.what == Action.SEND and not call.text and not call.who:
            to, text = draft
        else:
            person = await self._person(call, situation, say.mail.TO_WHOM)
            if not isinstance(person, Person):
                return person
            if not call.text:
                return ask_for("text", say.mail.SAY_WHAT, call)
            to, text = person, str(say.mail.dictated(call.text))
        subject = excerpt(text, 60).rstrip(".")
        message = outgoing(compose(self._address, to, subject, text, situation.now))
        if call.what == Action.SEND:
            return self._sending(call, message, say.mail.send(text, _in_full(to)), situation.user)
        saved = say.mail.drafted(str(to), text)

        async def save() -> Done:
            await self._servers.file("Drafts", message)
            self._note(situation.user, _Lately(situation.now, draft=(to, text)))
            return Done(saved)

        return Effect(save, saved)

    async def reply(self, call: Call, situation: Situation) -> Planned:
        letter = await self._letter(call.who, "", situation)
        if letter is None or not letter.sender.address:
            return Refusal(say.mail.NONE_TO_ANSWER)
        if not call.text:
            return ask_for("text", say.mail.SAY_WHAT, call)
        text, subject = (
            str(say.mail.dictated(call.text)),
            f"Re: {letter.subject.removeprefix('Re: ')}",
        )
        message = compose(self._address, letter.sender, subject, text, situation.now)
        if letter.message_id and "=?" not in letter.message_id:
            message["In-Reply-To"] = message["References"] = letter.message_id
        intent = say.mail.reply(text, _in_full(letter.sender))
        return self._sending(call, outgoing(message), intent, situation.user)

    async def forward(self, call: Call, situation: Situation) -> Planned:
        letter = await self._letter("", call.text, situation)
        if letter is None:
            return Refusal(say.mail.NOT_FOUND)
        to = await self._person(call, situation, say.mail.TO_WHOM)
        if not isinstance(to, Person):
            return to
        note = str(say.mail.forwarded(str(letter.sender)))
        message = compose(self._address, to, f"Fwd: {letter.subject}", note, situation.now)
        whole = outgoing(message, await self._servers.whole(letter))
        intent = say.mail.forward(letter.subject, str(letter.sender), _in_full(to))
        return self._sending(call, whole, intent, situation.user)

    async def _person(self, call: Call, situation: Situation, asking: Message) -> Person | Outcome:
        if not call.who:
            return ask_for("who", asking, call)
        found = await self._contacts.find(call.who, situation.user)
        if not found:
            return Refusal(say.mail.no_address(call.who))
        if len(found) > 1:
            return ask_for("who", say.which(list(map(_in_full, found[:3]))), call)
        return found[0]

    async def _letter(self, who: str, about: str, situation: Situation) -> Letter | None:
        """The newest that fits, or with nothing to go by, the one that was just read out."""
        if not gist(f"{who} {about}") - topics.ANY_MAIL and (
            last := self._recent(situation).letter
        ):
            return last
        _, letters = await self._servers.headers()
        return next(iter(await self._narrowed(letters, who, about, situation.user)), None)

    async def _narrowed(
        self, letters: list[Letter], who: str, about: str, user: str
    ) -> list[Letter]:
        if gist(who) - topics.ANY_MAIL:
            known = {person.address.lower() for person in await self._contacts.known(who, user)}
            letters = [
                each
                for each in letters
                if each.sender.address.lower() in known or is_called(each.sender, who)
            ]
        wanted = gist(about) - topics.ANY_MAIL
        return [
            e for e in letters if wanted <= gist(f"{e.subject} {e.sender.name} {e.sender.address}")
        ]

    def _recent(self, situation: Situation) -> _Lately:
        lately = self._lately.get(situation.user)
        return lately if lately and situation.now - lately.at < FRESH else _Lately(situation.now)

    def _note(self, user: str, lately: _Lately) -> None:
        self._lately[user] = lately
        if len(self._lately) > MAX_USERS:
            del self._lately[next(iter(self._lately))]


def _in_full(person: Person) -> Message:
    return say.mail.in_full(person.name, person.address)
