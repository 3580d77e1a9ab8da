"""One picture, drawn by `displayio` and sent directly. The two should match."""

import displayio
from micropython import const

from firmware.draw import index, layout
from firmware.draw.art import Art
from firmware.draw.canvas import PAPER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hardware.core import Display

TEST_COLOURS = (0xF80000, 0x00FC00, 0x0000F8, 0xF8FCF8, 0x000000)
_Y = const(91)
_AS_SENT = (0xF800, 0x07E0, 0x001F, 0xFFFF, 0)  # TEST_COLOURS, in RGB565


def show_test_patterns(display: "Display", art: Art) -> None:
    """Draw both. This paints over the whole screen."""
    _show_by_displayio(display, art)
    art.show(index.TEST_PATTERN, 0, 88, _Y)


def _show_by_displayio(display: "Display", art: Art) -> None:
    start, _, width, height, _ = index.SHEETS[index.TEST_PATTERN]
    pixels = art.read(start, 2 * width * height)
    bitmap = displayio.Bitmap(width, height, len(TEST_COLOURS))
    for at in range(width * height):
        bitmap[at] = _AS_SENT.index(pixels[2 * at] << 8 | pixels[2 * at + 1])
    palette = displayio.Palette(len(TEST_COLOURS) + 1)
    for at, colour in enumerate(TEST_COLOURS + (PAPER,)):
        palette[at] = colour
    paper = displayio.Bitmap(layout.WIDTH, 1, len(palette))
    paper.fill(len(TEST_COLOURS))
    group = displayio.Group()
    group.append(displayio.TileGrid(paper, pixel_shader=palette, height=layout.HEIGHT))
    group.append(displayio.TileGrid(bitmap, pixel_shader=palette, x=8, y=_Y))
    display.show(group)
    display.refresh()
    display.hide()
