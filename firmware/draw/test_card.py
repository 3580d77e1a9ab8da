"""One picture by both ways to the panel, which should look the same."""

import displayio
from micropython import const

from firmware.draw import index, layout
from firmware.draw.palette import NIGHT, TEST_COLOURS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hints import Art, Display

_Y = const(91)
_AS_SENT = (0xF800, 0x07E0, 0x001F, 0xFFFF, 0)  # TEST_COLOURS, in RGB565


def show_test_cards(display: "Display", art: "Art") -> None:
    """It covers the whole screen with a page's colour."""
    _show_by_displayio(display, art)
    art.show(index.TEST_CARD, 0, 88, _Y)


def _show_by_displayio(display: "Display", art: "Art") -> None:
    start, _, width, height, _ = index.SHEETS[index.TEST_CARD]
    pixels = art.read(start, 2 * width * height)
    bitmap = displayio.Bitmap(width, height, len(TEST_COLOURS))
    for at in range(width * height):
        bitmap[at] = _AS_SENT.index(pixels[2 * at] << 8 | pixels[2 * at + 1])
    palette = displayio.Palette(len(TEST_COLOURS) + 1)
    for at, colour in enumerate(TEST_COLOURS + (NIGHT,)):
        palette[at] = colour
    paper = displayio.Bitmap(layout.WIDTH, 1, len(palette))
    paper.fill(len(TEST_COLOURS))
    group = displayio.Group()
    group.append(displayio.TileGrid(paper, pixel_shader=palette, height=layout.HEIGHT))
    group.append(displayio.TileGrid(bitmap, pixel_shader=palette, x=8, y=_Y))
    display.show(group)
    display.refresh()
    display.hide()
