"""Paints firmware/draw/art.bin, and writes its index. Run `python -m tools.paint`."""

import itertools

from firmware.draw import layout
from firmware.draw.palette import BAND, BLUE, GOLD, GREEN, GREY, NIGHT, ORANGE, RED, WHITE
from sim import ROOT
from tools.art import pages, table
from tools.art.brush import Picture, blank, strips
from tools.art.lettering import heading_font, text_font

FOLDER = ROOT / "firmware" / "draw"
_SECTOR_BYTES = 512
_STRIP_HEIGHT = 8
_BUFFER_BYTES = 2 * layout.WIDTH * _STRIP_HEIGHT
_PAPERS = (NIGHT, BAND, GOLD)
_STYLES = {  # font, ink, paper
    "PLAIN": (text_font, WHITE, NIGHT),
    "FAINT": (text_font, GREY, NIGHT),
    "BRIGHT": (text_font, GOLD, NIGHT),
    "NEAR_NAME": (text_font, BLUE, NIGHT),
    "FAR_NAME": (text_font, ORANGE, NIGHT),
    "CHOSEN": (text_font, NIGHT, GOLD),
    "NOTE": (text_font, GREY, BAND),
    "WARNING": (text_font, RED, BAND),
    "REASSURING": (text_font, GREEN, BAND),
    "CAPTION": (text_font, GOLD, BAND),
    "TITLE": (heading_font, GOLD, BAND),
    "PLAIN_TITLE": (heading_font, WHITE, BAND),
    "BAD_TITLE": (heading_font, RED, BAND),
}


def sheets() -> dict[str, list[Picture]]:
    """A sheet is a run of pictures of one size."""
    return {
        "SPLASH": strips(pages.splash(), _STRIP_HEIGHT),
        "SWATCH": [blank((layout.WIDTH, _STRIP_HEIGHT), paper) for paper in _PAPERS],
        "CLOTH": strips(table.felt(), _STRIP_HEIGHT),
        "PILE": [table.pile(card, owner) for owner in range(3) for card in table.CARDS],
        "FACE": table.faces(),
        "FOOT": table.feet(),
        "FAR_CARD": table.row_cards(near=False),
        "BACK": [table.back(layout.CARD_SIZE, BLUE)],
        "FAR_BACK": [table.back(layout.FAR_CARD_SIZE, ORANGE)],
        "DIGIT": [table.digit(value, side) for side in range(2) for value in table.CARDS],
        "MESSAGE": list(table.messages().values()),
        "FAN": [pages.fan((9, 0)), pages.fan((1, 2))],
        "CONFETTI": [pages.confetti(frame) for frame in range(4)],
        "TEST_CARD": [pages.test_card()],
    }


def _rgb565(image: Picture) -> bytes:
    data = image.tobytes()
    pixels = zip(data[0::3], data[1::3], data[2::3], strict=True)
    return b"".join((r >> 3 << 11 | g >> 2 << 5 | b >> 3).to_bytes(2, "big") for r, g, b in pixels)


def _add_sheet(art: bytearray, name: str, pictures: list[Picture]) -> tuple[int, ...]:
    """Each picture starts a sector, which is the quickest to read."""
    width, height = pictures[0].size
    stride = -(-2 * width * height // _SECTOR_BYTES) * _SECTOR_BYTES
    if stride > _BUFFER_BYTES or any(image.size != (width, height) for image in pictures):
        raise ValueError(f"the pictures of {name} must be of one size, which fits the buffer")
    start = len(art)
    art += b"".join(_rgb565(image).ljust(stride, b"\0") for image in pictures)
    return start, stride, width, height, len(pictures)


def paint() -> tuple[bytes, str]:
    """The art, and the source of its index."""
    art, painted = bytearray(), sheets()
    sheet_rows = [f"{_add_sheet(art, name, pictures)}," for name, pictures in painted.items()]
    style_rows, fonts = [], {}
    for font, ink, paper in _STYLES.values():
        glyphs, name = font(ink, paper), "_" + font.__name__.upper()
        edges = itertools.accumulate((glyph.width for glyph in glyphs), initial=0)
        fonts[name] = b"".join(edge.to_bytes(2, "little") for edge in edges)
        style_rows.append(f"({len(art)}, {_PAPERS.index(paper)}, {glyphs[0].height}, {name}),")
        art += b"".join(map(_rgb565, glyphs))
    lines = [
        '"""What is where in art.bin. `python -m tools.paint` writes both files: do not edit."""',
        "",
        "from array import array",
        "",
        f"ART_BYTES = {len(art)}",
        f"BUFFER_BYTES = {_BUFFER_BYTES}",
        f"{', '.join(painted)} = range({len(painted)})",
        "SHEETS = (  # start, stride, width, height, pictures",
        *("    " + row for row in sheet_rows),
        ")",
        *(f'{name} = array("H", {edges!r})' for name, edges in fonts.items()),
        f"{', '.join(_STYLES)} = range({len(_STYLES)})",
        "STYLES = (  # start, the swatch of its paper, height, and where each letter starts",
        *("    " + row for row in style_rows),
        ")",
        f"MESSAGES = {tuple(table.messages())}",
    ]
    return bytes(art), "\n".join(lines) + "\n"


if __name__ == "__main__":
    data, index = paint()
    (FOLDER / "art.bin").write_bytes(data)
    (FOLDER / "index.py").write_text(index, newline="\n")
