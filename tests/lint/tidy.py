"""Runs clang-tidy on many files at once.

clang-tidy takes about 25 s to walk Qt's headers, again for each file. So the sources of a whole part of the
project are pasted into one. Including them would not do, because several checks look at the main
file only.
"""

import json
import os
import re
import shlex
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from pathlib import Path

from project import Project, clang_tool, complaints

INCLUDE = re.compile(r'#include [<"](?!.*\.moc")')
MAIN = re.compile(r"^(\w+_MAIN\w*|\w+_SUITE|int main)\(", re.MULTILINE)
USING = re.compile(r"^using [\w:]*::(\w+);", re.MULTILINE)
COMPILE_ERROR = re.compile(r"^(.+?):\d+:\d+: error: .*\[clang-diagnostic-error\]$", re.MULTILINE)
FINDING_START = re.compile(r"^(?=.+?:\d+:\d+: (?:error|warning): )", re.MULTILINE)
TALLY = re.compile(r"^(\d+ (warning|error)s? .*(generated\.|as errors?)|Error while processing .*)\n", re.M)
# A newer moc's output includes these, which must not land in a program's namespace.
MOC_HEADERS = [line for name in ("<QtCore/qtmochelpers.h>", "<QtCore/qxptype_traits.h>")
               for line in (f"#if __has_include({name})", f"#include {name}", "#endif")]

# The static analyzer takes longer than all other checks together, so it runs by itself.
ANALYZER = "-*,clang-analyzer-core.*,clang-analyzer-cplusplus.Move,clang-analyzer-deadcode.*"

Flag = tuple[str, ...]


@dataclass
class Batch:
    """Files that are checked together, with every compiler flag that any of them has."""

    flags: list[Flag] = field(default_factory=list)
    files: list[Path] = field(default_factory=list)
    checks: str = ""


def clang_flags(command: str) -> list[Flag]:
    """The flags of a compile command, without its files and GCC's precompiled header."""
    flags: list[Flag] = []
    words = iter(shlex.split(command)[1:])
    for word in words:
        if word.startswith("-DQT_TESTCASE_"):
            continue  # Qt Test's folders differ between the programs of one batch.
        if word == "-isystem":
            flags.append((word, next(words)))
        elif word.startswith(("-D", "-I", "-std=", "-fPIC", "-W")) and word != "-Werror":
            flags.append((word,))
    return flags


def sources_in(compiled: Path) -> list[Path]:
    """The file itself, or those that it includes if CMake made it for a unity build."""
    if compiled.parent.name != "Unity":
        return [compiled]
    return [Path(name).resolve() for name in re.findall(r'^#include "(.+)"$', compiled.read_text(), re.M)]


def part_of(project: Project, file: Path) -> str:
    """A game with its tests, the other tests, the host, or its web form. Two parts may share a name."""
    path = file.relative_to(project.root).as_posix()
    if path.startswith(("app/web/", "app/platform/web/")):
        return "web"
    game = re.match(r"(?:tests/)?games/(?!kit/)(\w+)/", path)
    return game[1] if game else "tests" if path.startswith("tests/") else "host"


def make_batches(project: Project, files: list[Path]) -> tuple[list[Batch], list[Path]]:
    """A batch for each part of the project, and the sources that the build does not know."""
    batches: defaultdict[str, Batch] = defaultdict(Batch)
    built: set[Path] = set()
    for entry in json.loads((project.build / "compile_commands.json").read_text()):
        for source in sources_in(Path(entry["file"]).resolve()):
            if source.is_relative_to(project.root) and not source.is_relative_to(project.build) \
                    and not project.is_frozen(source):
                built.add(source)
                batch = batches[part_of(project, source)]
                batch.flags = list(dict.fromkeys(batch.flags + clang_flags(entry["command"])))

    strays = [file for file in files if file.suffix != ".h" and file not in built]
    for file in files:
        if file not in strays:
            batches[part_of(project, file)].files.append(file)
    return [batch for batch in batches.values() if batch.files], strays


def with_neighbours_by_path(source: Path) -> str:
    """The source's text. Pasted elsewhere, it would no longer find the headers beside it."""
    def by_path(include: re.Match[str]) -> str:
        header = source.parent / include[1]
        return f'#include "{header}"' if header.exists() else include[0]

    return re.sub(r'^#include "(.+)"', by_path, source.read_text(), flags=re.MULTILINE)


def paste(files: list[Path]) -> list[tuple[str, str]]:
    """The lines of one source that holds all the files, each with the place that it came from."""
    lines = [(line, __file__) for line in MOC_HEADERS]
    for index, file in enumerate(files):
        text = f'#include "{file}"' if file.suffix == ".h" else with_neighbours_by_path(file)
        seen = {line for line, _ in lines if INCLUDE.match(line)}
        numbered = enumerate(text.split("\n"), 1)
        own = [(line, f"{file}:{number}") for number, line in numbered if line not in seen]
        if MAIN.search(text) and len(files) > 1:
            # Programs, such as tests, are free to use the same names, so each gets a namespace.
            includes = [entry for entry in own if INCLUDE.match(entry[0])]
            body = [entry for entry in own if entry not in includes]
            top = f"{file}:1"
            own = [*includes, (f"namespace program{index} {{ // NOLINT", top), *body, ("}", top)]
        lines += own
    return lines


def run_together(project: Project, batch: Batch) -> str:
    lines = paste(batch.files)
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder) / "batch.cpp"
        source.write_text("".join(f"{line}\n" for line, _ in lines))
        # re.escape would also escape characters that are plain to LLVM.
        root = re.sub(r"[][.^$*+?(){}|\\]", r"\\\g<0>", str(project.root))
        output = complaints(project, [
            clang_tool("clang-tidy"), "--quiet", f"--config-file={project.root / '.clang-tidy'}",
            f"--checks={batch.checks}",
            f"--header-filter=^{root}/(app|games|qml|tests)/", source, "--", "-ferror-limit=0",
            *(word for flag in batch.flags for word in flag)])
    place = re.compile(rf"{re.escape(str(source))}:(\d+)")
    return place.sub(lambda match: lines[int(match[1]) - 1][1], TALLY.sub("", output))


def has_idle_using(file: Path) -> bool:
    """In a batch, a neighbour's use of the same name would hide this."""
    text = file.read_text()
    return any(len(re.findall(rf"\b{name}\b", text)) == 1 for name in USING.findall(text))


def run_batch(project: Project, batch: Batch) -> str:
    """Checks the files together, but for those that only work apart, as when two define the same name."""
    files = batch.files
    apart = [file for file in files if has_idle_using(file)][:1] if len(files) > 1 else []
    if not apart:
        output = run_together(project, batch)
        broken = {Path(name) for name in COMPILE_ERROR.findall(output)}
        if not broken or len(files) == 1:
            return output
        apart = [file for file in files if file in broken]
        if len(apart) in (0, len(files)):
            apart = files[:len(files) // 2]
    rest = [file for file in files if file not in apart]
    return "".join(run_batch(project, replace(batch, files=part)) for part in (apart, rest))


def check(project: Project, files: list[Path], checks: str = "") -> str:
    """`checks` are added to those in .clang-tidy."""
    batches, strays = make_batches(project, files)
    batches.sort(key=lambda batch: sum(file.stat().st_size for file in batch.files), reverse=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        output = "".join(pool.map(lambda batch: run_batch(project, replace(batch, checks=checks)), batches))
    # A header's findings come up in every batch that includes it.
    findings = dict.fromkeys(FINDING_START.split(output.replace("/./", "/")))
    return "".join([*findings, *(f"{file}: error: no target builds this file\n" for file in strays)])


def analyze(project: Project, files: list[Path]) -> str:
    return check(project, files, ANALYZER)
