"""A champ is crowned: of a championship, or of the ladder."""

from micropython import const

from firmware.draw import index
from firmware.draw.canvas import GLAD
from firmware.draw.layout import ROWS, ROWS_Y
from firmware.input.pad import A
from firmware.pages.engine import PageScreen
from firmware.pages.page import Line, Offer, Page
from firmware.saves.store import CALM
from firmware.screen import Parts
from firmware.screens.fanfares import CHAMP

_FRAME_TICKS = const(8)
_TOP = const(38)


class Ceremony(PageScreen):
    guard_ticks = 150

    def __init__(self, parts: Parts) -> None:
        super().__init__(parts)
        summary = parts.seats.summary
        assert summary
        self._is_ladder = summary.tops_ladder
        slot = summary.seat if self._is_ladder else summary.series.champ
        self._name, self._face, self._colour = summary.opponent.person(summary.lobby, slot)
        parts.cues.play(CHAMP, index.PLAYER_COLOURS[self._colour])

    def describe(self) -> Page:
        feat = "climbed the ladder!" if self._is_ladder else "is the champ!"
        lines = (None,) * (ROWS - 1) + (Line(f"{self._name} {feat}", index.BRIGHT),)
        way = "back" if self._is_ladder else "on"
        return Page("CHAMPION!", lines, (), [Offer(A, "go on", lambda: self.leave(way))])

    def show(self) -> None:
        super().show()
        self.parts.canvas.portrait(self._face, self._colour, GLAD, 26, _TOP, 2)
        self.parts.canvas.art.show(index.EMBLEM, index.EMBLEMS.index("trophy"), 90, _TOP)

    def draw(self, events: int) -> None:
        super().draw(events)
        canvas, (_, _, width, _, frames) = self.parts.canvas, index.SHEETS[index.CONFETTI]
        frame = 0 if self.parts.store.data[CALM] else self.ticks // _FRAME_TICKS
        if canvas.changes("confetti", frame):
            for part in range(3):
                canvas.art.show(
                    index.CONFETTI, (frame + 2 * part) % frames, 2 + part * width, ROWS_Y
                )
