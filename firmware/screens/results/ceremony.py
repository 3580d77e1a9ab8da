"""A winner is crowned: of a match, a championship or the ladder."""

from micropython import const

from firmware.draw import index
from firmware.draw.canvas import GLAD
from firmware.draw.layout import ROWS, ROWS_Y
from firmware.input.pad import A, B
from firmware.pages.engine import PageScreen
from firmware.pages.page import Line, Offer, Page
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
        series = summary.series
        slot, self._heading = series.seated[summary.outcome], "CHAMPION!"
        if series.is_championship:
            slot, self._feat = series.champ, "is the champ!"
            self._offers = [Offer(A, "go on", lambda: self.leave("on"))]
        elif summary.tops_ladder:
            self._feat, goes_on = "climbed the ladder!", series.is_under_way()
            self._offers = [Offer(A, "go on", lambda: self.leave("play" if goes_on else "ladder"))]
        else:
            self._heading = "MATCH OVER"
            self._feat = f"won it, {max(series.last_score)}-{min(series.last_score)}"
            again = Offer(A, "new match", lambda: self.leave("play"))
            self._offers = [again, Offer(B, "menu", self.leave)]
        self._name, self._face, self._colour = summary.opponent.person(summary.lobby, slot)
        parts.cues.play(CHAMP, index.PLAYER_COLOURS[self._colour])

    def describe(self) -> Page:
        lines = (None,) * (ROWS - 1) + (Line(f"{self._name} {self._feat}", index.BRIGHT),)
        return Page(self._heading, lines, (), self._offers)

    def show(self) -> None:
        super().show()
        self.parts.canvas.portrait(self._face, self._colour, GLAD, 26, _TOP, 2)
        self.parts.canvas.art.show(index.EMBLEM, index.EMBLEMS.index("trophy"), 90, _TOP)

    def draw(self, events: int) -> None:
        super().draw(events)
        canvas, (_, _, width, _, frames) = self.parts.canvas, index.SHEETS[index.CONFETTI]
        frame = 0 if self.parts.is_calm() else self.ticks // _FRAME_TICKS
        if canvas.changes("confetti", frame):
            for part in range(3):
                canvas.art.show(
                    index.CONFETTI, (frame + 2 * part) % frames, 2 + part * width, ROWS_Y
                )
