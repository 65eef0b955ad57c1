"""The programs of CMakeLists.txt in this folder, built like the program that is measured."""

import subprocess
from pathlib import Path

from figures import BenchError


def companion(program: Path, name: str) -> Path:
    done = subprocess.run(["cmake", "--build", str(program.parents[1]), "--target", name],
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    if done.returncode != 0:
        raise BenchError(f"{name} could not be built:\n{done.stdout}")
    return program.with_name(name)
