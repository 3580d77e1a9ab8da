"""The frame of every screen but the table: a heading, seven rows and a footer."""

import displayio
from adafruit_display_text.label import Label
from micropython import const

from firmware.ui.colours import BACKGROUND, BAND, GOLD, GREY, WHITE
from firmware.ui.text import LINE_HEIGHT, Row, panel, spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.hardware.display import Display
    from firmware.ui.art import Art

ROWS = const(7)
ROWS_Y = const(28)
FOOTER_Y = const(115)
_HEADING_HEIGHT = const(26)
_FOOTER_BAND_Y = const(114)


class Page:
    """There is one, which each screen fills in. Only what differs is drawn again."""

    def __init__(self, display: "Display", font: "Any", art: "Art") -> None:
        self._display = display
        self._art = art
        self._heading = Label(font, scale=2, anchor_point=(0.5, 0), anchored_position=(80, 1))
        self._rows = [Row(font, ROWS_Y + row * LINE_HEIGHT) for row in range(ROWS)]
        self._footer = Row(font, FOOTER_Y, BAND)
        self.group = displayio.Group()
        self.group.append(panel(BAND, 0, _HEADING_HEIGHT))
        self.group.append(panel(BACKGROUND, _HEADING_HEIGHT, _FOOTER_BAND_Y - _HEADING_HEIGHT))
        self.group.append(panel(BAND, _FOOTER_BAND_Y, 128 - _FOOTER_BAND_Y))
        self.group.append(self._heading)
        for row in self._rows:
            self.group.append(row.grid)
        self.group.append(self._footer.grid)
        self._count = 0
        self._changed = False
        self.pictures: list[tuple[int, int, int, int]] = []  # arguments for Art.draw

    def open(self) -> None:
        self.pictures.clear()
        self._display.show(self.group)
        self._changed = True

    def heading(self, text: str, colour: int = GOLD) -> None:
        if text != self._heading.text or colour != self._heading.color:
            self._heading.text = text
            self._heading.color = colour
            self._changed = True

    def row(self, text: str = "", colour: int = WHITE, chosen: bool = False) -> None:
        """Fill the next row."""
        self._changed |= self._rows[self._count].write(text, GOLD if chosen else colour, chosen)
        self._count += 1

    def option(self, name: str, value: str, chosen: bool) -> None:
        """Fill the next row with something that left and right change."""
        self.row(spread(" " + name, f"< {value} > " if chosen else value + "   "), chosen=chosen)

    def footer(self, text: str, colour: int = GREY) -> None:
        self._changed |= self._footer.write(text, colour)

    def show(self) -> None:
        """Blank the rows that were not filled, and draw."""
        while self._count < ROWS:
            self.row()
        self._count = 0
        if self._changed:
            self._changed = False
            self._display.refresh()
            for picture in self.pictures:
                self._art.draw(*picture)
