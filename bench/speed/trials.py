"""Takes every measurement of a run, in order."""

import asyncio
import random
import sys
from collections.abc import Iterable, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from tqdm import tqdm

from bench import memory_speed, rules_speed, satellites, transcripts
from bench.rig.mosquitto import Mosquitto
from bench.scoring import runner
from bench.scoring.cases import read_sets
from bench.speed import one_core, recordings
from bench.speed.baselines.pipeline import Baseline
from bench.speed.baselines.stock_llm import StockModel
from bench.speed.baselines.template import Templates
from bench.speed.box import Box, running_box
from bench.speed.commands import Command, read_commands
from bench.speed.home import LARGE, SMALL, Home, running_home
from bench.speed.recordings import Recording
from bench.speed.supplies import Supplies
from bench.speed.turns import Findings, Put, Turn, take_turn
from edged.config.settings import ModelsConfig
from edged.hearing import Transcriber
from edged.language.interpreter import load_interpreter
from edged.runtime.errors import EdgedError
from edged.weights import speech_model
from models.recipe.public import DATA

SUITES = ("understanding", "automation", "household")
WARM_UP = "Turn the bathroom light on now."
"""Each system's first turn, which is not counted: it fills buffers and the cached prompt."""

_SUITES_FOLDER = Path(__file__).parents[1] / "suites"
_SAMPLE_OF_A_SUITE = 15
_LARGE_HOME_STRIDE = 4
_ONE_CORE_STRIDE = 2
_IDLE_SECONDS = 10
_RULES_SECONDS = 5

Script = Sequence[tuple[Command, Recording]]


@dataclass
class Trials:
    models: ModelsConfig
    supplies: Supplies
    limit: int | None
    full: bool
    findings: Findings = field(default_factory=Findings)
    recorded: list[Recording] = field(default_factory=list)

    async def run(self) -> Findings:
        commands = read_commands()[: self.limit]
        sentences = [WARM_UP, "Never mind.", *(command.say for command in commands)]
        with _progress("Recording", total=len(sentences)) as bar:
            self.recorded = await recordings.record(sentences, self.supplies.voices, bar.update)
        warm_up, never_mind, *spoken = self.recorded
        script = list(zip(commands, spoken, strict=True))
        box_in = partial(running_box, models=self.models, never_mind=never_mind.whole)

        async with running_home(SMALL) as home, box_in(home) as box:
            await self._race(home, box, warm_up, script)
            await self._hear_in_noise(home, box, script)
            for command, _ in _progress("Typed", script):
                await self._keep("edged_typed", home, command, partial(box.read, command.say))
            await self._weigh(box)
        async with running_home(LARGE) as home, box_in(home) as box:
            await box.hear(warm_up.whole, hurried=True)
            stride = 1 if self.full else _LARGE_HOME_STRIDE
            for command, recording in _progress(f"{LARGE:,} devices", script[::stride]):
                await self._keep("edged_large", home, command, partial(box.hear, recording.whole))
            self.findings.process["large_ready_s"] = round(box.ready_seconds, 1)
            self.findings.process["large_peak_memory_mb"] = box.peak_memory_mb()
        self.findings.satellites = await satellites.measure(
            self.models,
            script if self.full else satellites.sample(script),
            warm_up,
            never_mind.whole,
            quick=bool(self.limit),
        )
        await self._race_on_one_core()
        await self._hear_people()
        await self._score_suites()
        await self._time_rules_and_memory()
        return self.findings

    async def race_template(self) -> dict[str, list[Turn]]:
        """What `one_core` runs."""
        warm_up, never_mind, *spoken = self.recorded
        script = list(zip(read_commands(), spoken, strict=False))
        async with (
            running_home(SMALL) as home,
            running_box(home, self.models, never_mind.whole) as box,
        ):
            understand = Templates(home.simulator.devices.values()).understand
            load = partial(Baseline, home, self.supplies.whisper_tiny, 1, understand)
            with closing(await asyncio.to_thread(load)) as template:
                await box.hear(warm_up.whole, hurried=True)
                await template.hear(warm_up.command, hurried=True)
                stride = 1 if self.full else _ONE_CORE_STRIDE
                for command, recording in _progress("On one core", script[::stride]):
                    hear = partial(box.hear, recording.whole)
                    await self._keep("edged_one_core", home, command, hear)
                    hear = partial(template.hear, recording.command, hurried=not self.full)
                    await self._keep("template_one_core", home, command, hear)
        return self.findings.turns

    async def _race_on_one_core(self) -> None:
        if one_core.has_more_than_avx2() and not one_core.AVX2_LLAMA.is_dir():
            self.findings.warnings.append(
                "On one core, llama.cpp used more than AVX2. `make bench` builds one that does not."
            )
        models = self.models.model_copy(update={"threads": 1})
        self.findings.turns |= await one_core.run(replace(self, models=models, findings=Findings()))

    async def _hear_people(self) -> None:
        if not (folder := DATA / "audio").is_dir():
            self.findings.warnings.append("People's recordings are not here. DATA_DIR names them.")
            return
        whisper = Transcriber(speech_model(self.models), self.models.threads)
        with closing(whisper):
            for measure in _progress("People", (transcripts.commands, transcripts.orders)):
                self.findings.people |= await measure(folder, whisper, self.limit)

    async def _race(self, home: Home, box: Box, warm_up: Recording, script: Script) -> None:
        """The headline. It comes first, so the box has read none of these sentences before."""
        with ExitStack() as stack:
            # In a thread, as the box's microphone must be fed meanwhile.
            baselines = await asyncio.to_thread(self._load_baselines, home, stack)
            await box.hear(warm_up.whole, hurried=True)
            for baseline in baselines.values():
                await baseline.hear(warm_up.command, hurried=True)
            for command, recording in _progress("Spoken to all three", script):
                await self._keep("edged", home, command, partial(box.hear, recording.whole))
                for name, baseline in baselines.items():
                    hear = partial(baseline.hear, recording.command, hurried=not self.full)
                    await self._keep(name, home, command, hear)
            for name in baselines if self.full else ["template"]:
                for command, _ in _progress(f"Typed to {name}", script):
                    read = partial(baselines[name].read, command.say)
                    await self._keep(f"{name}_typed", home, command, read)

    def _load_baselines(self, home: Home, stack: ExitStack) -> dict[str, Baseline]:
        threads, devices, supplies = self.models.threads, home.simulator.devices, self.supplies
        stock = stack.enter_context(closing(StockModel(devices, supplies.stock_language, threads)))
        return {
            name: stack.enter_context(closing(Baseline(home, whisper, threads, understand)))
            for name, whisper, understand in (
                ("template", supplies.whisper_tiny, Templates(devices.values()).understand),
                ("stock_llm", supplies.whisper_base, stock.understand),
            )
        }

    async def _hear_in_noise(self, home: Home, box: Box, script: Script) -> None:
        box.room.background = recordings.household_noise()
        with _progress("Listening, idle", total=1):
            seconds = 2 if self.limit else _IDLE_SECONDS
            self.findings.process["idle_cpu_percent"] = round(await box.cpu_percent(seconds), 1)
        for command, recording in _progress("Spoken in noise", script):
            hear = partial(box.hear, recording.whole, hurried=not self.full)
            await self._keep("edged_noisy", home, command, hear)

    async def _weigh(self, box: Box) -> None:
        # The last model is loaded only when something is first remembered or judged.
        reply = await box.ask("remember that I like jazz", user="ada")
        if reply["outcome"] != "done":
            self.findings.warnings.append("Peak memory may leave out MiniLM: nothing was stored.")
        self.findings.process["ready_s"] = round(box.ready_seconds, 1)
        self.findings.process["peak_memory_mb"] = box.peak_memory_mb()

    async def _score_suites(self) -> None:
        with closing(load_interpreter(self.models)) as reader, Mosquitto() as mosquitto:
            for name in SUITES:
                cases = read_sets([_SUITES_FOLDER / name])
                size = self.limit or (len(cases) if self.full else _SAMPLE_OF_A_SUITE)
                sample = random.Random(0).sample(cases, min(size, len(cases)))
                verdicts = []
                with _progress(f"The {name} suite", total=len(sample)) as bar:
                    async for result in runner.run(sample, mosquitto.broker, reader):
                        verdicts.append(result.verdict)
                        bar.update()
                self.findings.suites[name] = {
                    "passed": verdicts.count("pass"),
                    "wrong_actions": verdicts.count("wrong action"),
                    "total": len(sample),
                    "of": len(cases),
                }

    async def _time_rules_and_memory(self) -> None:
        with _progress("Rules and memory", total=2) as bar:
            try:
                self.findings.rules = await rules_speed.measure(1 if self.limit else _RULES_SECONDS)
            except TimeoutError:
                self.findings.warnings.append("Some rules had not fired after a minute.")
            bar.update()
            memories = 100 if self.limit else memory_speed.MEMORIES
            try:
                self.findings.memory = await memory_speed.measure(self.models, memories)
            except EdgedError as error:  # A model of the user's may not know these requests.
                self.findings.warnings.append(str(error))

    async def _keep(self, trial: str, home: Home, command: Command, put: Put) -> None:
        self.findings.turns[trial].append(await take_turn(home, command, put))


def _progress(label: str, items: Iterable[Any] | None = None, total: int | None = None) -> Any:
    """Without a terminal it is drawn seldom, to keep a log short."""
    return tqdm(items, label, total, mininterval=0.5 if sys.stderr.isatty() else 30)
