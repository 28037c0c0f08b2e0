"""Writes a run's figures as Markdown that also reads well in a terminal."""

from collections.abc import Sequence

from bench.speed.figures import SYSTEMS, Figures
from bench.speed.home import LARGE, SMALL
from bench.speed.recordings import NOISE_DB

_TRIALS = {
    **{name: f"`{name}`" for name in SYSTEMS},
    "edged_noisy": f"`edged`, in noise at {NOISE_DB} dB",
    "edged_large": f"`edged`, {LARGE:,} devices",
    **{f"{name}_one_core": f"`{name}`, one core" for name in SYSTEMS},
    **{f"{name}_typed": f"`{name}`, typed" for name in SYSTEMS},
}
_STAGED = (*SYSTEMS, "edged_one_core", "edged_typed")


def markdown(figures: Figures) -> str:
    process, large = figures["process"], figures["large_home"]
    parts = [
        f"{figures['hardware']}; threads for each model: {figures['threads']}. "
        f"The run took {figures['minutes']} minutes.",
        "\n".join(f"- `{name}`: {models}" for name, models in figures["models"].items()),
        *(f"**Warning:** {warning}" for warning in figures["warnings"]),
        _table(("Mark", "Measured", "Goal", "Result"), [_mark(m) for m in figures["marks"]]),
        _table(
            ("Last sound to publish", "Median, ms", "p95, ms", "Published", "Right"),
            [_trial(_TRIALS[n], figures["trials"][n]) for n in _TRIALS if n in figures["trials"]],
        ),
        _table(("Stage: median / p95, ms", *map(_TRIALS.__getitem__, _STAGED)), _stages(figures)),
        _table(
            ("Suite", "Passed", "Wrong actions", "Cases in the suite"),
            [
                (name, f"{s['passed']} of {s['total']}", str(s["wrong_actions"]), str(s["of"]))
                for name, s in figures["suites"].items()
            ],
        ),
        f"With {LARGE:,} devices the box was ready in {process['large_ready_s']} s and peaked at "
        f"{process['large_peak_memory_mb']} MB. The {large['commands']} commands compared took "
        f"{_ms(large['small_median_ms'])} ms with {SMALL}.",
        f"A satellite whose wake word the box listens for took "
        f"{figures['satellites']['listened_for_cpu_percent']} % of a core.",
    ]
    return "\n\n".join(parts) + "\n"


def _mark(mark: Figures) -> Sequence[str]:
    measured = "not measured" if mark["value"] is None else f"{mark['value']:g} {mark['unit']}"
    return mark["name"], measured.strip(), mark["mark"], "met" if mark["met"] else "**missed**"


def _trial(label: str, trial: Figures) -> Sequence[str]:
    right = f"{trial['right']} of {trial['total']} ({trial['accuracy_percent']:g} %)"
    return label, *map(_ms, trial["latency_ms"].values()), str(trial["published"]), right


def _stages(figures: Figures) -> list[Sequence[str]]:
    columns = [figures["trials"][name]["stages_ms"] for name in _STAGED]
    return [
        (stage, *(" / ".join(map(_ms, column.get(stage, {}).values())) for column in columns))
        for stage in dict.fromkeys(stage for column in columns for stage in column)
    ]


def _ms(value: float | None) -> str:
    return "none" if value is None else f"{value:,.0f}"


def _table(head: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(head, *rows, strict=True)]
    return "\n".join(
        f"| {' | '.join(cell.ljust(width) for cell, width in zip(row, widths, strict=True))} |"
        for row in (head, ["-" * width for width in widths], *rows)
    )
