"""Gathers the licences of all that the site holds into one text."""

import json
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[4]
PREAMBLE = """This site is Dotcade, built with Qt for WebAssembly and with Emscripten.

Qt's WebAssembly port is under the GNU General Public License, version 3, and so the site as a whole is too.
Whoever hosts it must offer you its source, which is Dotcade's and Qt's. Dotcade's is in source.tar.xz, beside
this file. Its app/platform/web/site/toolchain.sh names Qt's exact sources and builds them.
"""
# Of the code that Qt bundles, these folders hold what the program links.
LINKED_FOLDERS = [
    "corelib",
    "gui",
    "qml",
    "quick",
    *(
        f"3rdparty/{name}"
        for name in (
            "blake2",
            "double-conversion",
            "easing",
            "freetype",
            "harfbuzz-ng",
            "icc",
            "libpng",
            "masm",
            "md4",
            "md5",
            "pcre2",
            "rfc6234",
            "sha1",
            "sha3",
            "siphash",
            "sqlite",
            "tinycbor",
            "wasm",
            "zlib",
        )
    ),
]


def notices_in(module: Path) -> Iterator[tuple[str, str]]:
    """Qt describes each piece of others' code in a file beside it."""
    for folder in LINKED_FOLDERS:
        for file in sorted((module / "src" / folder).rglob("qt_attribution.json")):
            entries = json.loads(file.read_text(), strict=False)
            for entry in entries if isinstance(entries, list) else [entries]:
                holders = entry.get("Copyright", [])
                lines = [entry["License"], *([holders] if isinstance(holders, str) else holders)]
                named = [entry.get("CopyrightFile"), entry.get("LicenseFile"), *entry.get("LicenseFiles", [])]
                texts = [file.parent / name for name in named if name] or [
                    module / "LICENSES" / f"{entry.get('LicenseId')}.txt"
                ]
                lines += [text.read_text(errors="replace") for text in texts if text.is_file()]
                yield f"{entry['Name']}, in Qt", "\n".join(lines)


def gather(qt_sources: Path, emscripten: Path) -> str:
    from_qt = [
        notice
        for module in sorted(qt_sources.glob("qt*"))
        if module.name.endswith(("base", "declarative"))
        for notice in notices_in(module)
    ]
    if not from_qt:
        raise SystemExit(
            f"The site must carry the licences in Qt's sources, which are not in {qt_sources}. "
            "Install them, or name their folder in DOTCADE_QT_SOURCES."
        )
    files = {
        "The site, and Qt": Path("/usr/share/common-licenses/GPL-3"),
        "Dotcade's own sources": ROOT / "LICENSE",
        "Inter": Path("/usr/share/doc/fonts-inter/copyright"),
        "Dotcade Hangul, which is cut from NanumBarunGothic": Path("/usr/share/doc/fonts-nanum/copyright"),
        "Emscripten": emscripten / "LICENSE",
        "musl, in Emscripten": emscripten / "system/lib/libc/musl/COPYRIGHT",
        "libc++, in Emscripten": emscripten / "system/lib/libcxx/LICENSE.TXT",
    }
    sections = [*((title, file.read_text()) for title, file in files.items()), *from_qt]
    return "".join(
        [PREAMBLE, *(f"\n\n{title}\n{'=' * len(title)}\n\n{text.strip()}\n" for title, text in sections)]
    )
