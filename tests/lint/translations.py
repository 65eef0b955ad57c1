"""Keeps the Qt Linguist files in step with the sources. `./run translate` runs it; the lint calls `check`."""

import re
import shutil
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

from project import Project, complaints

SOURCE_LANGUAGE = "en"
HOST_SOURCES = ["app", "games/kit", "qml"]


@dataclass(frozen=True)
class Catalog:
    """One .ts file, named after its language, and the folders whose text it holds."""

    file: Path
    sources: list[Path]


@dataclass(frozen=True)
class Message:
    context: str
    source: str
    disambiguation: str
    plural: bool

    def __str__(self) -> str:
        return f'{self.context}: "{self.source}"'


def catalogs(project: Project) -> Iterator[Catalog]:
    """The host's files decide the languages. A game takes part once it has a translations folder."""
    host = project.root / "resources" / "translations"
    for file in sorted(host.glob("*.ts")):
        yield Catalog(file, [project.root / folder for folder in HOST_SOURCES])
        for folder in sorted(project.root.glob("games/*/translations")):
            yield Catalog(folder / file.name, [folder.parent])


def update(project: Project, catalog: Catalog) -> str:
    # On Debian the lupdate on the PATH is a stub for Qt 5.
    program = shutil.which("lupdate", path="/usr/lib/qt6/bin") or "lupdate"
    language = catalog.file.stem
    options = ["-silent", "-locations", "none", "-no-obsolete", "-extensions", "cpp,h,qml"]
    options += ["-disable-heuristic", "similartext"]
    if language == SOURCE_LANGUAGE:
        options.append("-pluralonly")
    if not catalog.file.exists() or not catalog.file.stat().st_size:
        catalog.file.write_text(f'<TS version="2.1" language="{language}" sourcelanguage="en"/>')
    sources = [folder for folder in catalog.sources if folder.exists()]
    return complaints(project, [program, *options, *sources, "-ts", catalog.file])


def read(file: Path) -> dict[Message, list[str]]:
    """Each message with its translation, one for each plural form. An unfinished one has none."""
    messages = {}
    for context in ElementTree.parse(file).iter("context"):
        for entry in context.iter("message"):
            message = Message(context.findtext("name", ""), entry.findtext("source", ""),
                              entry.findtext("comment", ""), entry.get("numerus") == "yes")
            forms = entry.findall("translation/numerusform" if message.plural else "translation")
            finished = entry.find("translation[@type]") is None and all(form.text for form in forms)
            messages[message] = [form.text or "" for form in forms] if finished else []
    return messages


def placeholders(text: str) -> set[str]:
    return set(re.findall(r"%L?(?:n|\d+)", text))


def faults(project: Project, catalog: Catalog) -> Iterator[str]:
    try:
        stored = read(catalog.file) if catalog.file.exists() else {}
    except ElementTree.ParseError as error:
        yield f"cannot be read: {error}"
        return
    with tempfile.TemporaryDirectory() as folder:
        fresh = Catalog(Path(folder) / catalog.file.name, catalog.sources)
        if warnings := update(project, fresh):
            yield warnings.rstrip()
            return
        wanted = read(fresh.file)
    yield from (f"no longer in the sources: {message}" for message in stored if message not in wanted)
    for message in wanted:
        if not stored.get(message):
            yield f"untranslated: {message}"
        elif any(placeholders(form) != placeholders(message.source) for form in stored[message]):
            yield f"placeholders differ: {message}"


def check(project: Project) -> str:
    return "".join(f"{catalog.file.relative_to(project.root)}: {fault}\n"
                   for catalog in catalogs(project) for fault in faults(project, catalog))


def refresh(project: Project) -> str:
    """Rewrites every file from the sources, and returns what lupdate complains of."""
    return "".join(update(project, catalog) for catalog in catalogs(project))


def main() -> int:
    project = Project(Path(__file__).resolve().parents[2])
    if warnings := refresh(project):
        print(warnings.rstrip(), file=sys.stderr)
        return 1
    print(check(project).rstrip() or "Every text is translated.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
