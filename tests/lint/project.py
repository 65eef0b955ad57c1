"""What all checks share: where the project is, and how a tool's verdict is read."""

import shutil
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Project:
    root: Path

    @property
    def build(self) -> Path:
        return self.root / "build" / "test"

    def is_frozen(self, file: Path) -> bool:
        """A released example is never edited, so it cannot follow a new style."""
        return file.is_relative_to(self.root / "tests" / "compat")


def clang_tool(name: str) -> str:
    """Version 16, which is Debian 12's and sets the standard, or else the system's own."""
    return f"{name}-16" if shutil.which(f"{name}-16") else name


def complaints(project: Project, command: Sequence[str | Path]) -> str:
    """All that a tool says. Any output counts as a failure, since some tools warn and still exit with 0."""
    try:
        result = subprocess.run(command, cwd=project.root, capture_output=True, text=True, errors="replace")
    except FileNotFoundError:
        return f"{command[0]} was not found. The lint's tools are listed in resources/packages/lint.txt."
    output = result.stdout + result.stderr
    return output or (f"{command[0]} ended with status {result.returncode}." if result.returncode else "")
