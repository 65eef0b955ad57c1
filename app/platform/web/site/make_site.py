"""Puts the site together from the built programs and the page. build.sh calls it."""

import argparse
import base64
import hashlib
import json
import shutil
import subprocess
import tarfile
from pathlib import Path
from string import Template

import fonts
import licences

WEB = Path(__file__).resolve().parent
ROOT = WEB.parents[3]
Files = dict[str, bytes]


def named(files: list[Path], folder: str = "") -> Files:
    return {folder + file.name: file.read_bytes() for file in files}


def short_hash(files: Files) -> str:
    digest = hashlib.sha256()
    for name, content in sorted(files.items()):
        digest.update(name.encode() + hashlib.sha256(content).digest())
    return digest.hexdigest()[:12]


def integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def assemble(programs: Files, common_fonts: Files, korean: bytes, licence_text: str) -> Files:
    """Whatever must match the program lies in a folder that is named after its content."""
    release = programs | common_fonts | named(list((WEB / "page").glob("*.js")))
    icons = [
        ROOT / "resources/icons/dotcade.svg",
        ROOT / "resources/icons/dotcade-256.png",
        *(WEB / "icons").glob("*.png"),
    ]
    beside = (
        named(icons, "icons/")
        | named([WEB / "manifest.webmanifest"])
        | {"licences.txt": licence_text.encode()}
    )
    korean_path = f"fonts/hangul-{short_hash({'': korean})}.ttf"
    templates = named([WEB / "index.html", WEB / "style.css", WEB / "service-worker.js"])
    folder = "release-" + short_hash(release | beside | templates | {korean_path: b""})

    cached = beside | {f"{folder}/{name}": content for name, content in release.items()}
    for_page = {
        "folder": folder,
        "koreanFont": korean_path,
        "sizes": {name: len(release[name]) for name in ("dotcade.wasm", *common_fonts)},
    }
    for_worker = {
        "folder": folder,
        "hashes": {path: integrity(content) for path, content in sorted(cached.items())},
    }
    # A browser otherwise learns of each module only from the one that imports it.
    scripts = sorted(name for name in release if name.endswith(".js") and "worklet" not in name)
    modules = "\n".join(f'<link rel="modulepreload" href="{folder}/{name}">' for name in scripts)
    page = Template(templates["index.html"].decode()).substitute(
        folder=folder, modules=modules, release=json.dumps(for_page), style=templates["style.css"].decode()
    )
    worker = (
        f"const RELEASE = {json.dumps(for_worker, indent=1)};\n".encode() + templates["service-worker.js"]
    )
    return cached | {korean_path: korean, "index.html": page.encode(), "service-worker.js": worker}


def write(files: Files, site: Path) -> None:
    shutil.rmtree(site, ignore_errors=True)
    for path, content in files.items():
        (site / path).parent.mkdir(parents=True, exist_ok=True)
        (site / path).write_bytes(content)


def pack_source(archive: Path) -> None:
    """A host must offer the source. Only what git tracks goes in, so nothing private is published."""
    listed = subprocess.run(["git", "ls-files", "-z"], cwd=ROOT, capture_output=True, text=True)
    if listed.returncode != 0:
        print(f"This is no git checkout, so add {archive.name} to the site yourself before you host it.")
        return
    with tarfile.open(archive, "w:xz", preset=1) as tar:  # type: ignore
        for name in filter(None, listed.stdout.split("\0")):
            if (ROOT / name).exists():
                tar.add(ROOT / name, f"dotcade/{name}", filter=without_owner)


def without_owner(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid = entry.gid = 0
    entry.uname = entry.gname = ""
    return entry


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for folder in ("build", "emscripten", "qt_sources"):
        parser.add_argument(folder, type=Path)
    arguments = parser.parse_args()

    programs = named(
        [arguments.build / "bin" / name for name in ("dotcade.js", "dotcade.wasm", "speaker.wasm")]
    )
    text = licences.gather(arguments.qt_sources, arguments.emscripten)
    site = arguments.build / "site"
    write(assemble(programs, fonts.for_everyone(), fonts.korean(), text), site)
    pack_source(site / "source.tar.xz")


if __name__ == "__main__":
    main()
