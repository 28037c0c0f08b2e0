"""Takes a person through the sentences from which their voice is learnt."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from edged.grounding.results import Outcome, Question, Refusal
from edged.hearing.voice_matching import VoiceSample
from edged.language import plain, say
from edged.language.calls import Action, Awaiting, Call, Talk, Verb
from edged.skills.voices.voices import LEAST_SECONDS, Voices

_SENTENCES = say.voices.TO_REPEAT
_MOST_MISSES = 2
_WAYS_OUT = (
    *(Call(Verb.TALK, each) for each in (Talk.CANCEL, Talk.NO, Talk.UNDO)),
    Call(Verb.VOICE, Action.FORGET),
)
ABANDONED = Refusal(say.voices.ABANDONED)


@dataclass(frozen=True)
class Prompt(Question):
    """A request to repeat a sentence. What has been heard so far lasts only as long as it does."""

    samples: tuple[VoiceSample, ...] = ()
    misses: int = 0


def opening(name: str) -> Prompt:
    """As with a PIN, the answer goes to neither the history nor another box."""
    call = Call(Verb.VOICE, Action.LEARN, who=name)
    return Prompt(say.voices.begin(name, _SENTENCES[0]), call, Awaiting.VALUE, secret=True)


def is_repeated(prompt: Prompt, heard: str) -> bool:
    """Whether these are, more or less, the words that were asked for. Others serve as well."""
    wanted = set(plain(_SENTENCES[len(prompt.samples)]).split())
    return len(wanted & set(plain(heard).split())) > len(wanted) / 2


async def after(
    prompt: Prompt, calls: Sequence[Call], sample: VoiceSample | None, voices: Voices
) -> Outcome:
    """The next prompt, or how it ended. `calls` can stop or repeat it, and do nothing else."""
    if any(call.verb == Verb.STOP or call in _WAYS_OUT for call in calls):
        return ABANDONED
    if Call(Verb.TALK, Talk.REPEAT) in calls:
        return replace(prompt, text=say.quoting(_SENTENCES[len(prompt.samples)]))
    if sample is None or sample.seconds < LEAST_SECONDS / len(_SENTENCES):
        if prompt.misses == _MOST_MISSES:
            return ABANDONED
        text = say.voices.once_more(_SENTENCES[len(prompt.samples)])
        return replace(prompt, text=text, misses=prompt.misses + 1)
    samples = (*prompt.samples, sample)
    if len(samples) < len(_SENTENCES):
        return replace(prompt, text=say.voices.go_on(_SENTENCES[len(samples)]), samples=samples)
    return await voices.learn(prompt.call.who, samples)
