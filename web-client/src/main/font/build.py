"""Builds the typeface's two files. Run it with `fontforge -script`.

The characters in the `unicode-range` of typeface.css go into the extended file, and all others into the basic one.
"""
import re
from pathlib import Path

import fontforge

HERE = Path(__file__).resolve().parent
SITE = HERE.parent / "resources" / "static"


def extended_characters():
    ranges = re.findall(r"U\+(\w+)(?:-(\w+))?", (SITE / "style" / "typeface.css").read_text(encoding="utf-8"))
    return {code for first, last in ranges for code in range(int(first, 16), int(last or first, 16) + 1)}


def with_parts(font, name):
    return {name}.union(*(with_parts(font, reference[0]) for reference in font[name].references))


def build(file_name, is_wanted):
    font = fontforge.open(str(HERE / "gemfall-round.sfd"))
    wanted = {glyph.glyphname for glyph in font.glyphs() if glyph.unicode >= 0 and is_wanted(glyph.unicode)}
    needed = set().union(*(with_parts(font, name) for name in wanted))
    for glyph in list(font.glyphs()):
        if glyph.glyphname not in needed:
            font.removeGlyph(glyph)
        elif glyph.glyphname not in wanted:
            glyph.unicode = -1
    font.generate(str(SITE / "skin" / file_name), flags=("opentype", "short-post", "no-FFTM-table"))
    font.close()


extended = extended_characters()
build("gemfall-round.woff2", lambda code: code not in extended)
build("gemfall-round-extended.woff2", lambda code: code in extended)
