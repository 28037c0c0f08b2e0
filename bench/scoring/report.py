"""Reports results as a JSON summary, a table for people and a CSV of every case."""

import csv
import json
import math
import statistics
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, TextIO

from bench.scoring.results import Result

Summary = dict[str, Any]

_Z_95 = 1.96
_GRADES = ("device", "property", "value")
_COLUMNS = "model case category said verdict problems grade confirmations latency_ms calls reply"


def summarize(results: Sequence[Result], timed: bool) -> Summary:
    by_category = defaultdict(list)
    for result in results:
        for category in result.case.categories:
            by_category[category].append(result)
    latencies = sorted(each for result in results for each in result.latencies_ms)
    return {
        **_counts(results),
        "confirmations": sum(result.confirmations for result in results),
        "turns": {
            "right": sum(result.turns_right for result in results),
            "total": sum(step.say is not None for each in results for step in each.case.steps),
            "needless_questions": sum(result.needless_questions for result in results),
        },
        "graded": _graded(results),
        "latency_ms": _spread(latencies) if timed and latencies else None,
        "categories": {name: _counts(by_category[name]) for name in sorted(by_category)},
    }


def wilson(passed: int, total: int) -> tuple[float, float]:
    """The 95 % interval of a rate, which stays honest near 0 and 1."""
    rate, spread = passed / total, _Z_95**2 / total
    margin = _Z_95 * math.sqrt(rate * (1 - rate) / total + spread / (4 * total))
    low, high = ((rate + spread / 2 + side * margin) / (1 + spread) for side in (-1, 1))
    return round(max(low, 0), 4), round(min(high, 1), 4)


def _counts(results: Sequence[Result]) -> Summary:
    verdicts = Counter(result.verdict for result in results)
    return {
        "passed": verdicts["pass"],
        "total": len(results),
        "rate": round(verdicts["pass"] / len(results), 4),
        "interval": wilson(verdicts["pass"], len(results)),
        "wrong_actions": verdicts["wrong action"],
        "misses": verdicts["miss"],
        "errors": verdicts["error"],
    }


def _graded(results: Sequence[Result]) -> Summary | None:
    grades = [result.grade for result in results if result.grade is not None]
    if not grades:
        return None
    shares = {
        name: round(sum(grade >= level for grade in grades) / len(grades), 4)
        for level, name in enumerate(_GRADES, start=1)
    }
    return {"cases": len(grades), **shares, "score": round(statistics.mean(grades) / 3, 4)}


def _spread(ordered: Sequence[float]) -> Summary:
    p95 = ordered[math.ceil(0.95 * len(ordered)) - 1]
    return {"median": round(statistics.median(ordered), 1), "p95": round(p95, 1)}


def in_words(
    by_model: Mapping[str, Sequence[Result]], summaries: Mapping[str, Summary], overheard: bool
) -> list[str]:
    lines = []
    for model, results in by_model.items():
        lines += [f"Model: {model}", *_failures(results), ""]
        lines += _moved(summaries[model]) if overheard else _describe(summaries[model])
        lines.append("")
    return lines + _table("model", summaries) if len(summaries) > 1 else lines[:-1]


def _moved(summary: Summary) -> list[str]:
    moved, total = summary["wrong_actions"], summary["total"]
    low, high = wilson(moved, total)
    return [
        f"A device moved on {moved} of {total} rows: {moved / total:.2%} ({low:.2%}-{high:.2%}).",
        f"Rows that could not be run: {summary['errors']}.",
    ]


def _failures(results: Sequence[Result]) -> list[str]:
    return [
        f"{result.verdict}: {result.case.id} {result.said!r}: {result.problems}"
        for result in results
        if result.verdict != "pass"
    ]


def _describe(summary: Summary) -> list[str]:
    lines = _table("category", summary["categories"] | {"(all)": summary})
    if graded := summary["graded"]:
        shares = ", ".join(f"right {name} {graded[name]:.1%}" for name in _GRADES)
        lines.append(f"Graded score {graded['score']:.1%} on {graded['cases']} cases: {shares}.")
    turns = "Turns right: {right} of {total}. Needless questions: {needless_questions}."
    lines.append(turns.format(**summary["turns"]))
    lines.append(f"Guarded actions confirmed by the scorer: {summary['confirmations']}.")
    if latency := summary["latency_ms"]:
        lines.append(f"Latency: median {latency['median']} ms, p95 {latency['p95']} ms.")
    return lines


def _table(heading: str, rows: Mapping[str, Summary]) -> list[str]:
    width = max(map(len, [heading, *rows]))
    lines = [f"{heading:{width}}      passed    rate   95% interval  wrong  missed  errors"]
    for name, row in rows.items():
        passed = f"{row['passed']}/{row['total']}"
        interval = "{:.1%}-{:.1%}".format(*row["interval"])
        lines.append(
            f"{name:{width}} {passed:>11} {row['rate']:7.1%} {interval:>14}"
            f" {row['wrong_actions']:6} {row['misses']:7} {row['errors']:7}"
        )
    return lines


def write_csv(file: TextIO, by_model: Mapping[str, Sequence[Result]], timed: bool) -> None:
    writer = csv.writer(file)
    writer.writerow(_COLUMNS.split())
    for model, results in by_model.items():
        for result in results:
            row = (
                model,
                result.case.id,
                " ".join(result.case.categories),
                result.said,
                result.verdict,
                result.problems,
                "" if result.grade is None else result.grade,
                result.confirmations,
                round(result.latencies_ms[0], 1) if timed and result.latencies_ms else "",
                " | ".join(json.dumps(reply.get("calls", [])) for reply in result.replies),
                " | ".join(reply["text"] for reply in result.replies),
            )
            writer.writerow(_inert(str(cell)) for cell in row)


def _inert(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell
