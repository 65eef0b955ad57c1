"""Checks the given files and folders, or the whole project. `./run lint` calls it."""

import os
import re
import shutil
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import door
import javascript
import tidy
import translations
from project import Project, clang_tool, complaints

FOLDERS = [".ci", "app", "docs", "games", "qml", "resources", "tests"]


def is_cpp(file: Path) -> bool:
    return file.suffix in (".cpp", ".h")


def is_qml(file: Path) -> bool:
    # The test compositor imports a module whose own type files qmllint 6.4 rejects.
    return file.suffix == ".qml" and file.name != "TouchCompositor.qml"


def is_python(file: Path) -> bool:
    return file.suffix == ".py"


def is_shell(file: Path) -> bool:
    return file.suffix == ".sh" or (not file.suffix and bool(re.match(rb"#!.*sh\n", file.read_bytes())))


def clang_format(project: Project, files: list[Path]) -> str:
    return complaints(project, [clang_tool("clang-format"), "--dry-run", "--Werror", *files])


def shellcheck(project: Project, files: list[Path]) -> str:
    return complaints(project, ["shellcheck", "--external-sources", "--source-path=SCRIPTDIR", *files])


def flake8(project: Project, files: list[Path]) -> str:
    return complaints(project, ["flake8", *files])


def mypy(project: Project, files: list[Path]) -> str:
    cache = f"--cache-dir={project.build / 'mypy'}"
    return complaints(project, ["mypy", "--strict", "--no-error-summary", cache, *files])


def qmllint(project: Project, files: list[Path]) -> str:
    # On Debian the qmllint on the PATH is a stub for Qt 5.
    program = shutil.which("qmllint", path="/usr/lib/qt6/bin") or "qmllint"
    # These tell qmllint which module a file belongs to. A frozen example's module has the current one's name.
    resources = [f"--resource={qrc}" for qrc in sorted(project.build.glob("**/.*/**/*.qrc"))
                 if not qrc.is_relative_to(project.build / "tests" / "compat")]
    return complaints(project, [program, "-I", project.build / "modules", *resources, *files])


Checks = dict[str, tuple[Callable[[Path], bool], Callable[[Project, list[Path]], str]]]

CHECKS: Checks = {
    "clang-format": (is_cpp, clang_format),
    "shellcheck": (is_shell, shellcheck),
    "flake8": (is_python, flake8),
    "mypy": (is_python, mypy),
    "prettier": (javascript.is_script, javascript.prettier),
    "eslint": (javascript.is_script, javascript.eslint),
    "tsc": (javascript.is_script, javascript.tsc),
    "qmllint": (is_qml, qmllint),
    "door": (is_cpp, door.check),
    "clang-tidy": (is_cpp, tidy.check),
}
SLOW_CHECKS: Checks = {"analyzer": (is_cpp, tidy.analyze)}


def files_in(paths: list[Path]) -> Iterator[Path]:
    for path in paths:
        yield from (file for file in (path, *path.rglob("*")) if file.is_file())


def lint(project: Project, paths: list[Path], checks: Checks = CHECKS) -> list[str]:
    """Prints every finding, and returns the names of the checks that failed."""
    files = sorted(file for file in set(files_in(paths)) if not project.is_frozen(file))
    failed = []
    for name, (applies_to, check) in checks.items():
        if chosen := [file for file in files if applies_to(file)]:
            start = time.monotonic()
            if findings := check(project, chosen):
                print(findings.rstrip())
                failed.append(name)
            verdict = "FAILED" if findings else "passed"
            print(f"{name}: {verdict} (files: {len(chosen)}, {time.monotonic() - start:.0f} s)", flush=True)
    return failed


def lint_whole(project: Project) -> list[str]:
    """Adds the check that no choice of files can answer."""
    failed = lint(project, [project.root / name for name in ("run", *FOLDERS)])
    findings = translations.check(project)
    print(f"{findings}translations: FAILED (see docs/contributing.md)" if findings
          else "translations: passed")
    return [*failed, "translations"] if findings else failed


def report(failed: list[str]) -> int:
    print(f"The lint failed: {', '.join(failed)}." if failed else "The lint passed.")
    return 1 if failed else 0


def main(arguments: list[str]) -> int:
    project = Project(Path(__file__).resolve().parents[2])
    if arguments == ["--analyzer"]:
        return report(lint(project, [project.root / name for name in FOLDERS], SLOW_CHECKS))
    if unknown := [argument for argument in arguments if not os.path.exists(argument)]:
        print(f"There is no such file: {', '.join(unknown)}", file=sys.stderr)
        return 2
    paths = [Path(argument).resolve() for argument in arguments]
    return report(lint(project, paths) if paths else lint_whole(project))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
