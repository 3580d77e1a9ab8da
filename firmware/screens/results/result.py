"""The end of a game: it is scored, and the players see how it went and choose what comes next."""

from micropython import const

from firmware.draw import index
from firmware.draw.canvas import GLAD, NEUTRAL
from firmware.game.commands import READY
from firmware.game.events import NOBODY, TIE, UNFINISHED
from firmware.input.pad import A, B
from firmware.pages.engine import PageScreen
from firmware.pages.page import Line, Offer, Page
from firmware.screen import Parts
from firmware.screens import seating
from firmware.screens.fanfares import DRAWN, LOSE, WIN
from firmware.screens.results import report
from firmware.screens.results.extras import extra_offers
from firmware.screens.results.scoring import score

_BESIDE_FACE = const(53)
_LINES = const(3)  # beside the face
_TURN_TICKS = const(160)  # for each fact
_AGREEING_TICKS = const(12)  # wait for our "ready" to count, as it may skip the ready screen


class Result(PageScreen):
    guard_ticks = 70
    _leaving_ticks = 0

    def __init__(self, parts: Parts) -> None:
        super().__init__(parts)
        summary = parts.seats.summary
        assert summary
        self._summary = summary
        self.facts = report.facts(summary)
        self.facts[-1:-1] = score(summary, parts.store)
        parts.store.save(parts.device.save)
        self._is_drawn = summary.outcome == TIE or summary.outcome == UNFINISHED
        self._is_won_here = not self._is_drawn and summary.is_here[summary.outcome]
        self._offers = self._main_offers()
        self._extras = extra_offers(self, summary)

    def describe(self) -> Page:
        """Offers stay in sight. The facts that have no room take turns on their last line."""
        fixed = _LINES - 1 - len(self._extras)
        facts, turns = self.facts[:fixed], self.facts[fixed:]
        facts.append(turns[self.ticks // _TURN_TICKS % len(turns)])
        lines = [Line(fact, index.BRIGHT) for fact in facts] + self._extras + [None] * 4
        page = Page(report.heading(self._summary), lines, (), self._offers + self._extras)
        page.style = index.TITLE if self._is_won_here else index.PLAIN_TITLE
        page.left = _BESIDE_FACE
        return page

    def show(self) -> None:
        super().show()
        summary, canvas = self._summary, self.parts.canvas
        _, face, colour = summary.people[summary.seat if self._is_drawn else summary.outcome]
        canvas.portrait(face, colour, NEUTRAL if self._is_drawn else GLAD, 0, 0, 2)
        report.draw_figures(canvas.art, summary)
        tune = DRAWN if self._is_drawn else WIN if self._is_won_here else LOSE
        self.parts.cues.play(tune, index.PLAYER_COLOURS[colour])

    def press(self, key: int, time: int) -> None:
        if not self._leaving_ticks:
            super().press(key, time)

    def update(self, now: int) -> None:
        if self._leaving_ticks:
            self._leaving_ticks -= 1
            if not self._leaving_ticks or self.parts.session.lobby.ready[self._summary.seat]:
                self.leave("play")

    def _main_offers(self) -> "list[Offer]":
        summary, series = self._summary, self._summary.series
        menu = Offer(B, "menu", lambda: seating.ask_to_give_up(self))
        if summary.tops_ladder or series.champ != NOBODY:
            return [Offer(A, "go on", lambda: self.leave("crown"))]
        if series.is_decided:
            return [
                Offer(A, "go on", lambda: self.leave("on" if series.is_championship else "crown"))
            ]
        return [Offer(A, "next game" if series.is_under_way() else "play again", self._play), menu]

    def _play(self) -> None:
        """Get ready at once for a plain rematch. Otherwise go to the ready screen."""
        summary, lobby = self._summary, self.parts.session.lobby
        rules = dict(lobby.rules, head_start=lobby.head_start())
        is_same = rules == summary.match.rules and lobby.series is summary.series
        if is_same and not (lobby.series.is_championship or summary.opponent.trouble):
            summary.opponent.agree(READY, self.parts.device.now())
            self._leaving_ticks = _AGREEING_TICKS
        else:
            self.leave("play")
