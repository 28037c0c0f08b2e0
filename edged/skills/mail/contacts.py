"""Finds the people whom a spoken name could mean."""

from collections.abc import Iterable, Mapping

from edged.language import gist, mentions, topics
from edged.memory.memory import Memory
from edged.skills.mail.letters import ADDRESS, Person
from edged.skills.mail.servers import Servers


def is_called(person: Person, said: str) -> bool:
    text = f"{person.name} {person.address.rpartition('.')[0]}"
    return mentions(text, said) or frozenset() < gist(said) <= gist(text)


class Contacts:
    def __init__(self, listed: Mapping[str, str], servers: Servers, memory: Memory) -> None:
        self._listed = [Person(name, address) for name, address in listed.items()]
        self._servers = servers
        self._memory = memory

    async def known(self, said: str, user: str) -> list[Person]:
        """An address that was spelled out, is in the settings, or that the speaker has told of."""
        spelled = topics.mail_address(said)
        if ADDRESS.fullmatch(spelled):
            return [Person("", spelled)]
        if listed := _among(self._listed, said):
            return listed
        for remembered in await self._memory.recall(user, topics.address_of(said)):
            found = ADDRESS.search(remembered)
            if found and frozenset() < gist(said) <= gist(remembered[: found.start()]):
                return [Person(said, found[0])]
        return []

    async def find(self, said: str, user: str) -> list[Person]:
        """Those who were written to come before those who wrote, who can claim any name."""
        if known := await self.known(said, user):
            return known
        _, sent = await self._servers.headers("Sent")
        if written_to := _among((person for each in sent for person in each.recipients), said):
            return written_to
        _, received = await self._servers.headers()
        return _among((each.sender for each in received if each.sender.address), said)


def _among(people: Iterable[Person], said: str) -> list[Person]:
    found = {p.address.lower(): p for p in people if is_called(p, said)}
    exact = [person for person in found.values() if gist(person.name) == gist(said)]
    return exact or list(found.values())
