"""Checks that only app/platform knows which system the program runs on."""

import re
from pathlib import Path

from project import Project

FAULTS = {
    "a thread": r"\b(QThread\w*|QtConcurrent\w*|std::(j?thread|async))\b",
    "a test for the system": r"^\s*#\s*(if|elif).*\b(Q_OS_|Q_PROCESSOR_|_WIN32|__(GLIBC|linux|EMSCRIPTEN))",
    "a private or system header": r"^#include <(.*private/|qpa/|sys/|unistd|fcntl|csignal)",
    "the clipboard": r"\bQClipboard\b|\bclipboard\(\)",
}


def must_use_door(path: Path) -> bool:
    return path.parts[0] in ("app", "games", "qml") and not path.is_relative_to("app/platform")


def check(project: Project, files: list[Path]) -> str:
    return "".join(f"{file}:{number}: {fault} belongs in app/platform\n"
                   for file in files if must_use_door(file.relative_to(project.root))
                   for number, line in enumerate(file.read_text().splitlines(), 1)
                   for fault, pattern in FAULTS.items() if re.search(pattern, line))
