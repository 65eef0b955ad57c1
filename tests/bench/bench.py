"""Runs the benchmarks and prints their figures as Markdown. Exits with 1 if one misses its target.

A benchmark is a module NAME_bench.py in this folder with `def measure(program: Path) -> list[Figure]`.
"""

import argparse
import importlib
import sys
from pathlib import Path

from figures import BenchError, Figure, table

FOLDER = Path(__file__).resolve().parent
SUFFIX = "_bench"


def main() -> int:
    known = sorted(path.stem.removesuffix(SUFFIX) for path in FOLDER.glob(f"*{SUFFIX}.py"))
    parser = argparse.ArgumentParser(prog="./run bench", description="Measure Dotcade against its targets.")
    parser.add_argument("names", nargs="*", metavar="NAME",
                        help=f"{', '.join(known)}; all but web by default")
    parser.add_argument("--program", type=Path, default=FOLDER.parents[1] / "build/release/bin/dotcade",
                        help="another build to measure")
    arguments = parser.parse_args()
    for name in arguments.names:
        if name not in known:
            parser.error(f"There is no benchmark {name}. Choose from: {', '.join(known)}.")

    passed = True
    for name in arguments.names or [name for name in known if name != "web"]:
        try:
            figures: list[Figure] = importlib.import_module(name + SUFFIX).measure(arguments.program)
        except (BenchError, OSError) as error:
            print(f"The benchmark {name} could not be measured: {error}", file=sys.stderr)
            passed = False
            continue
        print(f"## {name}\n\n{table(figures)}\n", flush=True)
        passed = passed and not any(figure.misses_target() for figure in figures)
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
