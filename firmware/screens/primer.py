"""The point of the game, to read while the lesson's table compiles."""

from micropython import const

from firmware.draw import index
from firmware.input.pad import START, A, B
from firmware.screens.screen import TextScreen

_PARTS = ("game.rules", "input.controls", "draw.spots", "draw.table_view", "screens.practice")
_LINES = ("Be first to play", "all your cards.", "", "A card goes on one", "higher or lower.")
_READING_TICKS = const(400)


class Primer(TextScreen):
    needs = "page cues loader"

    def takes_presses(self) -> bool:
        return self.ticks > len(_PARTS) and not self.next

    def update(self, now: int) -> None:
        if self.ticks <= len(_PARTS):
            self.loader.load(_PARTS[self.ticks - 1])
        elif self.ticks >= _READING_TICKS:
            self.next = "lesson"

    def fill(self) -> None:
        page = self.page
        page.heading("THE IDEA")
        page.emblem("play")
        page.row()
        for line in _LINES:
            page.row(line, index.PLAIN, "")
        page.footer("A: try it", "B: back")

    def handle(self, key: int, time: int) -> None:
        if key == A:
            self.next = "lesson"
        elif key == B or key == START:
            self.next = "menu"
