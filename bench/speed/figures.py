"""Works out a run's figures and marks, as the JSON holds them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from typing import Any

import numpy as np

from bench import memory_speed, rules_speed, satellites
from bench.speed.home import LARGE, SMALL
from bench.speed.recordings import NOISE_DB
from bench.speed.turns import Findings, Turn

SYSTEMS = ("edged", "template", "stock_llm")
_PEOPLE = (
    ("People's commands transcribed exactly", "commands_exact", "commands"),
    ("Phrases heard in people's orders, in noise", "phrases_heard", "phrases"),
)

Figures = dict[str, Any]


def figures_of(findings: Findings) -> Figures:
    turns = findings.turns
    figures: Figures = {
        "commands": len(turns["edged"]),
        "median_ms": {name: _percentile(_latencies(turns[name]), 50) for name in SYSTEMS},
        "trials": {name: _summary(each) for name, each in turns.items()},
        "large_home": _paired(turns["edged"], turns["edged_large"]),
        **{key: value for key, value in vars(findings).items() if key != "turns"},
    }
    return figures | {
        "marks": _marks(figures),
        "turns": {name: [asdict(turn) for turn in each] for name, each in turns.items()},
    }


def _summary(turns: Sequence[Turn]) -> Figures:
    """Times are of the turns that published something, rightly or not."""
    stages = defaultdict(list)
    for turn in turns:
        for stage, ms in turn.stages_ms.items() if turn.latency_ms is not None else ():
            stages[stage].append(ms)
    right = sum(turn.right for turn in turns)
    return {
        "total": len(turns),
        "right": right,
        "accuracy_percent": round(100 * right / len(turns), 1),
        "published": len(_latencies(turns)),
        "latency_ms": _spread(_latencies(turns)),
        "beyond_silence_ms": _spread(
            [
                t.latency_ms - t.stages_ms.get("silence", 0)
                for t in turns
                if t.latency_ms is not None
            ]
        ),
        "stages_ms": {stage: _spread(times) for stage, times in stages.items()},
    }


def _paired(small: Sequence[Turn], large: Sequence[Turn]) -> Figures:
    """The medians over the commands that were acted on in both homes."""
    both = set.intersection(
        *({turn.said for turn in each if turn.latency_ms is not None} for each in (small, large))
    )
    return {"commands": len(both)} | {
        name: _percentile(_latencies(turn for turn in turns if turn.said in both), 50)
        for name, turns in (("small_median_ms", small), ("large_median_ms", large))
    }


def _marks(figures: Figures) -> list[Figures]:
    median, process, large = figures["median_ms"], figures["process"], figures["large_home"]
    accuracy = {name: trial["accuracy_percent"] for name, trial in figures["trials"].items()}
    reply = figures["trials"]["edged"]["stages_ms"].get("reply", {}).get("median")
    lead = accuracy["edged"] - accuracy["template"]
    clean, noisy = (accuracy["edged_typed"] - accuracy[each] for each in ("edged", "edged_noisy"))
    scaled = _ratio(large["large_median_ms"], large["small_median_ms"])
    beyond, people = figures["trials"]["edged"]["beyond_silence_ms"], figures["people"]
    one_core = (figures["trials"][f"{n}_one_core"]["latency_ms"]["median"] for n in SYSTEMS[:2])
    at_most = [
        ("Median against `template`", _ratio(median["edged"], median["template"]), 0.6, ""),
        ("Median against `stock_llm`", _ratio(median["edged"], median["stock_llm"]), 0.2, ""),
        ("One core, AVX2: median against `template`", _ratio(*one_core), 0.45, ""),
        ("Beyond the closing silence, median", beyond["median"], 20, "ms"),
        ("Beyond the closing silence, p95", beyond["p95"], 150, "ms"),
        ("Accuracy lost by speaking", clean, 3, "points"),
        (f"Accuracy lost by speaking in noise at {NOISE_DB} dB", noisy, 10, "points"),
        (f"Median with {LARGE:,} devices against {SMALL}", scaled, 1.3, ""),
        ("Device confirmed to first sound of the reply, median", reply, 300, "ms"),
        ("Listening, idle", process["idle_cpu_percent"], 4, "% of a core"),
        ("Peak memory, all models loaded", process["peak_memory_mb"], 800, "MB"),
        ("Start to ready", process["ready_s"], 10, "s"),
        ("Rule to publish, p99", figures["rules"].get("p99_ms"), rules_speed.MARK_P99_MS, "ms"),
        *(
            (name, figures["memory"].get(key), memory_speed.MARKS[key], "ms")
            for key, name in (
                ("recall_p95_ms", "Recall, p95"),
                ("judged_median_ms", "A judged request, median"),
            )
        ),
        *(
            (name, figures["satellites"].get(key), satellites.MARKS[key], unit)
            for key, name, unit in (
                ("turn_ratio", "Median from a satellite, one of 8, against the microphone", ""),
                ("mb_each", "Memory for each of 8 satellites", "MB"),
            )
        ),
    ]
    marks = [
        _mark(name, value, unit, f"at most {most}", value is not None and value <= most)
        for name, value, most, unit in at_most
    ]
    marks.insert(1, _mark("Accuracy over `template`", lead, "points", "above 0", lead > 0))
    for name, part, whole in _PEOPLE if people else ():
        share = 100 * people[part] / people[whole]
        marks.append(_mark(name, share, "%", "at least 85", share >= 85))
    return marks


def _mark(name: str, value: float | None, unit: str, mark: str, met: bool) -> Figures:
    """A figure that could not be measured has missed its mark."""
    shown = None if value is None else round(value, 1 if unit else 3)
    return {"name": name, "value": shown, "unit": unit, "mark": mark, "met": met}


def _ratio(part: float | None, whole: float | None) -> float | None:
    return part / whole if part is not None and whole else None


def _latencies(turns: Iterable[Turn]) -> list[float]:
    return [turn.latency_ms for turn in turns if turn.latency_ms is not None]


def _spread(times: Sequence[float]) -> Figures:
    return {"median": _percentile(times, 50), "p95": _percentile(times, 95)}


def _percentile(times: Sequence[float], rank: int) -> float | None:
    return round(float(np.percentile(times, rank)), 1) if times else None
