"""Draws a run's headline, with a dot for every command."""

from pathlib import Path

import numpy as np
from matplotlib import rc_context
from matplotlib.figure import Figure

from bench.speed.figures import SYSTEMS, Figures

_COLOURS = ("#2a7f62", "#9aa3ad", "#9aa3ad")


def draw(figures: Figures, path: Path) -> None:
    """The file's suffix chooses the format."""
    figure = Figure(figsize=(9, 4), layout="constrained")
    axes = figure.subplots()
    labels = []
    for row, (name, colour) in enumerate(zip(SYSTEMS, _COLOURS, strict=True)):
        trial, median = figures["trials"][name], figures["median_ms"][name]
        times = [t["latency_ms"] for t in figures["turns"][name] if t["latency_ms"] is not None]
        axes.barh(row, median or 0, 0.6, color=colour)
        axes.plot(times, row + np.linspace(-0.22, 0.22, len(times)), "k.", markersize=3, alpha=0.6)
        took = "never published" if median is None else f"{median:,.0f} ms"
        labels.append(f"{name}: {took}\n{trial['right']} of {trial['total']} right")
    axes.set_yticks(range(len(SYSTEMS)), labels)
    axes.invert_yaxis()
    axes.set_xlabel("Milliseconds. A bar is the median, and a dot is one command.")
    axes.spines[["top", "right"]].set_visible(False)
    axes.set_title("From the last sound of speech to the MQTT publish", loc="left", weight="bold")
    lines = [
        f"{figures['hardware']}; threads for each model: {figures['threads']}",
        *(f"{name}: {models}" for name, models in figures["models"].items()),
        *figures["warnings"],
    ]
    figure.supxlabel("\n".join(lines), x=0.01, ha="left", size=8, parse_math=False)
    with rc_context({"svg.fonttype": "none"}):  # Text stays text, and the file stays small.
        figure.savefig(path)
