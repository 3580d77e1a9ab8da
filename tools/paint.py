"""Paints firmware/draw/art.bin, and writes its index. Run `python -m tools.paint`."""

import itertools
from collections.abc import Sequence

from firmware.screens.table import places
from sim import ROOT
from tools.art import cards, emblems, faces, messages, pages, palette, table
from tools.art.brush import Picture
from tools.art.lettering import heading_font, text_font
from tools.art.palette import BAND, GOLD, GREEN, GREY, NIGHT, PLAYER_COLOURS, WHITE

Sheet = Sequence[Picture] | Sequence[Sequence[Picture]]  # subjects, each in one look or several

FOLDER = ROOT / "firmware" / "draw"
_SECTOR_BYTES = 512
_BUFFER_BYTES = 2560
_QUICK_SHEETS = (
    "PILE",
    "NEAR_CARD",
    "FAR_CARD",
)  # their pictures start sectors, which read quickest
_STYLES = {  # font, ink, paper. Two that are alike are stored once.
    "PLAIN": (text_font, WHITE, NIGHT),
    "FAINT": (text_font, GREY, NIGHT),
    "BRIGHT": (text_font, GOLD, NIGHT),
    "CHOSEN": (text_font, NIGHT, GOLD),
    "NOTE": (text_font, GREY, BAND),
    "WARNING": (text_font, GOLD, BAND),
    "REASSURING": (text_font, GREEN, BAND),
    "CAPTION": (text_font, GOLD, BAND),
    "TITLE": (heading_font, GOLD, BAND),
    "PLAIN_TITLE": (heading_font, WHITE, BAND),
    "BAD_TITLE": (heading_font, WHITE, BAND),
}


def _table_sheets() -> dict[str, Sheet]:
    """These are drawn in play, so each picture must fit the firmware's buffer."""
    portraits, count = faces.faces(), len(faces.NAMES)
    return {
        "PILE": table.piles(),
        "NEAR_CARD": cards.faces(),
        "FAR_CARD": cards.far_cards(),
        "FOOT": cards.feet(),
        "NEAR_CAP": table.caps(near=True),
        "FAR_CAP": table.caps(near=False),
        "LEFT_EDGE": table.edges(left=True),
        "RIGHT_EDGE": table.edges(left=False),
        "GAP": table.gap(),
        "MESSAGE": [picture for _, picture in messages.messages()],
        "METER": messages.meters(),
        "PACK": table.packs(),
        "DEPTH": table.depths(),
        "DIGIT": table.digits(),
        "PORTRAIT": [portraits[face::count] for face in range(count)],
        "BANNER": table.banners(),
    }


def _other_sheets() -> dict[str, Sheet]:
    return {
        "SPLASH": [pages.splash()],
        "TITLE_CARD": pages.title_cards(),
        "FAN": pages.fans(),
        "EMBLEM": emblems.emblems(),
        "BACK": [cards.back(places.CARD_SIZE, colour) for colour in PLAYER_COLOURS],
        "FAR_BACK": [cards.back(places.FAR_CARD_SIZE, colour) for colour in PLAYER_COLOURS],
        "LABEL": table.labels(),
        "CONFETTI": [pages.confetti(frame) for frame in range(pages.CONFETTI_FRAMES)],
        "TEST_PATTERN": [pages.test_pattern()],
    }


def rgb565(image: Picture) -> bytes:
    data = image.tobytes()
    pixels = zip(data[0::3], data[1::3], data[2::3], strict=True)
    return b"".join((r >> 3 << 11 | g >> 2 << 5 | b >> 3).to_bytes(2, "big") for r, g, b in pixels)


def _add_sheet(art: bytearray, name: str, sheet: Sheet) -> tuple[int, ...]:
    subjects = [[each] if isinstance(each, Picture) else each for each in sheet]
    pictures = [picture for look in zip(*subjects, strict=True) for picture in look]
    width, height = pictures[0].size
    if any(image.size != (width, height) for image in pictures):
        raise ValueError(f"the pictures of {name} must be of one size")
    start, stride = len(art), 2 * width * height
    if name in _QUICK_SHEETS:
        stride += -stride % _SECTOR_BYTES
    art += b"".join(rgb565(image).ljust(stride, b"\0") for image in pictures)
    return start, stride, width, height, len(subjects)


def _add_styles(art: bytearray) -> list[str]:
    """Paints the letters, and returns their lines of the index."""
    rows, fonts, styles = [], {}, list(dict.fromkeys(_STYLES.values()))
    for font, ink, paper in styles:
        glyphs, name = font(ink, paper), "_" + font.__name__.upper()
        edges = itertools.accumulate((glyph.width for glyph in glyphs), initial=0)
        fonts[name] = b"".join(edge.to_bytes(2, "little") for edge in edges)
        rows.append(f"    ({len(art)}, {paper:#08x}, {glyphs[0].height}, {name}),")
        art += b"".join(map(rgb565, glyphs))
    return [
        *(f'{name} = array("H", {edges!r})' for name, edges in fonts.items()),
        f"{', '.join(_STYLES)} = {tuple(map(styles.index, _STYLES.values()))}",
        "STYLES = (  # start, paper, height, and where each letter starts",
        *rows,
        ")",
    ]


def paint() -> tuple[bytes, str]:
    """The art, and the source of its index."""
    art = bytearray()
    sheets = {name: _add_sheet(art, name, sheet) for name, sheet in _table_sheets().items()}
    if max(stride for _, stride, *_ in sheets.values()) > _BUFFER_BYTES:
        raise ValueError(f"a picture of the table is over {_BUFFER_BYTES} bytes")
    sheets |= {name: _add_sheet(art, name, sheet) for name, sheet in _other_sheets().items()}
    styles = _add_styles(art)
    lines = [
        '"""What is where in art.bin. `python -m tools.paint` writes both files: do not edit."""',
        "",
        "from array import array",
        "",
        f"ART_BYTES = {len(art)}",
        f"BUFFER_BYTES = {_BUFFER_BYTES}",
        f"{', '.join(sheets)} = range({len(sheets)})",
        "SHEETS = (  # start, stride, width, height and subjects",
        *(f"    {row}," for row in sheets.values()),
        ")",
        *styles,
        f"FELT, WHITE = {palette.FELT:#08x}, {WHITE:#08x}",
        f"PLAYER_COLOURS = ({', '.join(f'{colour:#08x}' for colour in PLAYER_COLOURS)})",
        f"COLOUR_NAMES = {palette.COLOUR_NAMES}",
        f"FIRST_COMPUTER_FACE = {faces.NAMES.index('Dozy')}",
        f"EMBLEMS = {tuple(emblems.PAINTERS)}",
        f"MESSAGES = {tuple(name for name, _ in messages.messages())}",
    ]
    return bytes(art), "\n".join(lines) + "\n"


if __name__ == "__main__":
    data, index = paint()
    (FOLDER / "art.bin").write_bytes(data)
    (FOLDER / "index.py").write_text(index, newline="\n")
