"""Plays each case to the real daemon and judges it."""

import asyncio
import logging
import time
import uuid
from collections.abc import AsyncIterator, Iterable
from contextlib import AsyncExitStack

from bench.scoring import judge
from bench.scoring.cases import Case, Step
from bench.scoring.readings import Reader, ReadOnce
from bench.scoring.results import Result
from bench.scoring.stage import Stage, staged
from edged.runtime.errors import EdgedError
from mqtt_bridge.devices import Value
from mqtt_bridge.mqtt.broker import Broker

log = logging.getLogger(__name__)

CASE_SECONDS = 600


async def run(
    cases: Iterable[Case], broker: Broker, reader: Reader, overheard: bool = False
) -> AsyncIterator[Result]:
    """`overheard` cases share one home and are not meant for the box.

    So nobody confirms anything, and the daemon is kept until it changes or stores something.
    """
    reader = notes = ReadOnce(reader)
    async with AsyncExitStack() as stack:
        stage: Stage | None = None
        for case in cases:
            result = Result(case)
            try:
                if case.fault:
                    raise EdgedError(case.fault)
                for sentences in case.home.people.values() if case.remembers else ():
                    await notes.read_all(sentences)
                async with asyncio.timeout(CASE_SECONDS):
                    stage = stage or await stack.enter_async_context(staged(case, broker, reader))
                    await _play(stage, result, confirming=not overheard)
            except EdgedError as error:
                result.error = str(error)
            except Exception as error:
                log.exception("Could not run %s", case.id)
                result.error = repr(error)
            if not (overheard and _left_no_trace(result)):
                stage = None
                await stack.aclose()
            yield result


def _left_no_trace(result: Result) -> bool:
    outcomes = {reply["outcome"] for reply in result.replies}
    return result.verdict == "pass" and not outcomes & {"done", "failed"}


async def _play(stage: Stage, result: Result, confirming: bool) -> None:
    """Stops at the first step that goes wrong, as those after it would mean nothing."""
    conversation = uuid.uuid4().hex
    turns = 0
    for step in result.case.steps:
        stage.announced.clear()
        for id, values in (step.set or {}).items():
            stage.set(id, values)
        # Nothing has been awaited since the `set`, so no rule can have answered it yet.
        before = judge.view(stage.case_home, step)
        if step.say is not None:
            reply = await _say(stage, step, conversation, result, confirming)
            result.turns_right, turns = turns, turns + 1
            is_needless = reply["outcome"] == "question" and "question" not in step.expect_outcome
            result.needless_questions += is_needless and not reply.get("guarded")
            result.faults += judge.reply_faults(step, reply["text"], reply["outcome"])
        elif step.wait:
            await stage.clock.advance(step.wait.total_seconds())
        await stage.settle()
        if step.say is None or step.expect_announcement is not None:
            texts = [announcement.text for announcement in stage.announced]
            result.faults += judge.announcement_faults(step, texts)
        result.differences = judge.differences(stage.case_home, step, before)
        if result.verdict != "pass":
            return
    result.turns_right = turns


async def _say(
    stage: Stage, step: Step, conversation: str, result: Result, confirming: bool
) -> dict[str, Value]:
    user = result.case.user if step.user is None else step.user
    fields = {"conversation": conversation} | ({"user": user} if user else {})

    async def ask(text: str) -> dict[str, Value]:
        started = time.perf_counter()
        reply: dict[str, Value] = await stage.remote.ask(text, **fields)
        result.latencies_ms.append((time.perf_counter() - started) * 1000)
        result.replies.append(reply)
        return reply

    reply = await ask(step.say or "")
    # A step that expects the question leaves the answer to the steps after it.
    if confirming and reply.get("guarded") and "question" not in step.expect_outcome:
        result.confirmations += 1
        return await ask("yes")
    return reply
