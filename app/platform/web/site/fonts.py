"""Cuts the site's fonts from those that Debian's packages install."""

import io
from collections.abc import Iterable
from pathlib import Path

from fontTools import subset, ttLib  # type: ignore

INTER = Path("/usr/share/fonts/opentype/inter")
NANUM = Path("/usr/share/fonts/truetype/nanum/NanumBarunGothic.ttf")
# Names may be in Latin, Vietnamese, Greek or Cyrillic letters.
ALPHABETS = [
    *range(0x20, 0x180),
    0x1A0,
    0x1A1,
    0x1AF,
    0x1B0,
    *range(0x218, 0x21C),
    *range(0x384, 0x3CF),
    *range(0x400, 0x460),
    0x490,
    0x491,
    *range(0x1EA0, 0x1EFA),
    *range(0x2000, 0x2070),
    0x2212,
]
HANGUL = [*range(0x3131, 0x318F), *range(0xAC00, 0xD7A4)]
# A font's table of names has its family under these numbers.
FAMILY_NAMES = (1, 3, 4, 6, 16)


def cut(source: Path, letters: Iterable[int], family: str = "") -> bytes:
    font = ttLib.TTFont(source, recalcTimestamp=False)
    options = subset.Options(hinting=False, notdef_outline=True, name_IDs=["*"])
    options.layout_features.append("tnum")
    options.drop_tables.append("FFTM")
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=letters)
    subsetter.subset(font)
    for name in font["name"].names:
        if family and name.nameID in FAMILY_NAMES:
            name.string = family.replace(" ", "") if name.nameID == 6 else family
    result = io.BytesIO()
    font.save(result)
    return result.getvalue()


def for_everyone() -> dict[str, bytes]:
    fonts = {
        f"inter-{weight.lower()}.otf": cut(INTER / f"Inter-{weight}.otf", ALPHABETS)
        for weight in ("Regular", "SemiBold", "Bold")
    }
    return fonts | {"hangul-sample.ttf": cut(NANUM, map(ord, "한국어"), "Dotcade Hangul Sample")}


def korean() -> bytes:
    """A typed name may have any syllable. Nanum's licence keeps its name for the unchanged font."""
    return cut(NANUM, HANGUL, "Dotcade Hangul")
