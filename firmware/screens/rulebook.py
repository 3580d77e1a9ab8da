"""The rules, a line of rulebook.txt to a page. The label library wraps and lays out the words."""

import sys

import displayio

from firmware.draw import index, layout
from firmware.draw.label_font import LabelFont
from firmware.input.pad import B
from firmware.screens.screen import TextScreen

# Our copy of the library comes before the owner's in /lib. A desktop has neither, and uses pip's.
_LIBRARIES = __file__.rsplit("/", 2)[0] + "/lib"
if "/lib" in sys.path and _LIBRARIES not in sys.path:
    sys.path.insert(sys.path.index("/lib"), _LIBRARIES)

from adafruit_display_text import wrap_text_to_pixels  # noqa: E402
from adafruit_display_text.label import Label  # noqa: E402

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.draw.page import Page
    from firmware.hardware.device import Device
    from firmware.loader import Loader
    from firmware.sound.cues import Cues

_BORROWED = "adafruit_display_text.label adafruit_display_text firmware.draw.label_font"
_TEXT_Y = layout.ROWS_Y + layout.LINE_HEIGHT


class Rulebook(TextScreen):
    def __init__(self, page: "Page", cues: "Cues", device: "Device", loader: "Loader") -> None:
        super().__init__(page, cues)
        self._display = device.display
        self._loader = loader
        with open(__file__.rpartition(".")[0] + ".txt") as file:
            self._rules = [line.strip() for line in file if line.strip()]
        self._font: Any = LabelFont(page.art)
        self._shown = -1
        paper = displayio.Palette(1)
        paper[0] = index.STYLES[index.PLAIN][1]
        tile = displayio.Bitmap(layout.WIDTH, layout.HEIGHT // 16, 1)
        self._group = displayio.Group()
        self._group.append(displayio.TileGrid(tile, pixel_shader=paper, height=16))
        self._display.show(self._group)

    def close(self) -> None:
        self._display.hide()
        self._loader.forget(_BORROWED, within="")  # 13 KB

    def fill(self) -> None:
        if self._shown == self.cursor:
            return
        if len(self._group) > 1:
            self._group.pop()
        width = layout.WIDTH - 4 * layout.MARGIN
        lines = wrap_text_to_pixels(self._rules[self.cursor], width, self._font)
        label = Label(self._font, text="\n".join(lines), color=index.WHITE, line_spacing=1)
        label.anchor_point, label.anchored_position = (0, 0), (2 * layout.MARGIN, _TEXT_Y)
        self._group.append(label)
        self._display.refresh()
        if self._shown < 0:  # the first refresh covers the whole screen
            self.page.open(covered=True)
        self._shown = self.cursor
        self.page.heading(f"RULE {self.cursor + 1} OF {len(self._rules)}")
        self.page.footer("A: next", "B: back")

    def handle(self, key: int, time: int) -> None:
        if key == B or self.cursor + 1 == len(self._rules):
            self.next = "menu"
        else:
            self.cursor += 1
