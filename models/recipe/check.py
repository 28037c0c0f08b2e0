"""`python -m models.recipe.check FILE...`: find the faulty lines of phrase and label files.

In a label file, quoted spans are rewritten as word positions, ready to commit.
"""

import random
import sys
from pathlib import Path

from models.recipe.labels import write_label
from models.recipe.public import DATA, read_labelled, rows
from models.recipe.templates import load_fillers, load_templates

DRAWS = 12


def check_phrases(path: Path) -> list[str]:
    fillers, rng, faults = load_fillers(), random.Random(0), []
    for template in load_templates(path):
        try:
            for _ in range(DRAWS):
                template.draw(fillers, rng)
        except (ValueError, KeyError) as error:
            faults.append(f"{template.source}: {error!r} in {template.pattern}")
    return faults


def check_labels(path: Path) -> list[str]:
    lines, faults = path.read_text(encoding="utf-8").splitlines(), []
    for index, line in enumerate(lines):
        if not line.strip() or line.startswith("#"):
            continue
        try:
            example = read_labelled(line)
        except (ValueError, KeyError) as error:
            faults.append(f"{path.name}:{index + 1}: {error!r} in {line}")
        else:
            lines[index] = f"{example.source} {write_label(example.calls, example.sentence)}"
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    return faults


def main(paths: list[Path]) -> int:
    checks = {".phrases": check_phrases, ".labels": check_labels}
    skipped = [path for path in paths if path.suffix == ".labels" and not rows("train")]
    for path in skipped:
        print(f"Skipped {path}: its sentences are not in {DATA}. Set DATA_DIR.")
    checked = [path for path in paths if path not in skipped]
    found = [fault for path in checked for fault in checks[path.suffix](path)]
    print("\n".join(found) or ("No faults." if checked else "Nothing was checked."))
    return bool(found)


if __name__ == "__main__":
    sys.exit(main([Path(name) for name in sys.argv[1:]]))
