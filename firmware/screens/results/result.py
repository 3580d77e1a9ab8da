"""The end of a game: it is scored, and the players see how it went and choose what comes next."""

from micropython import const

from firmware.draw import index
from firmware.draw.canvas import GLAD, NEUTRAL
from firmware.game.commands import READY
from firmware.game.events import NOBODY, TIE, UNFINISHED
from firmware.input.pad import DOWN, RIGHT, A, B
from firmware.opponents.levels import LEVELS
from firmware.pages.engine import PageScreen
from firmware.pages.page import Line, Offer, Page
from firmware.screen import Parts
from firmware.screens import seating
from firmware.screens.fanfares import DRAWN, LOSE, WIN
from firmware.screens.results.figures import draw_figures
from firmware.screens.results.scoring import score

_BESIDE_FACE = const(53)
_TURN_TICKS = const(160)  # for each piece of news
_AGREEING_TICKS = const(12)  # for our "ready" to be heard, since the shuffle may then come next


class Result(PageScreen):
    guard_ticks = 70
    _leaving_ticks = 0

    def __init__(self, parts: Parts) -> None:
        super().__init__(parts)
        summary = parts.seats.summary
        assert summary
        self._summary = summary
        self._news = score(summary, parts.store)
        parts.store.save(parts.device.save)
        self._is_drawn = summary.outcome == TIE or summary.outcome == UNFINISHED
        self._is_won_here = not self._is_drawn and summary.is_here[summary.outcome]
        self._goes_on = summary.series.is_championship or summary.tops_ladder
        self._offers = self._gather_offers()
        if summary.series.best_of > 1 and summary.series.is_decided:
            self._news.insert(0, "That wins the match!")
        elif summary.series.is_match_point():
            self._news.insert(0, "Match point next")
        self._news.append(f"{summary.match.clock // 100}.{summary.match.clock // 10 % 10} seconds")

    def describe(self) -> Page:
        summary, ours = self._summary, self._summary.seat
        people, wins = summary.people, summary.series.last_score
        lines = (
            Line(
                f"{people[ours][0]} {wins[ours]}-{wins[1 - ours]} {people[1 - ours][0]}",
                index.BRIGHT,
            ),
            self._ending(),
            Line(self._news[self.ticks // _TURN_TICKS % len(self._news)], index.BRIGHT),
        )
        page = Page(self._heading(), lines + (None,) * 4, (), self._offers)
        page.style = index.TITLE if self._is_won_here else index.PLAIN_TITLE
        page.left = _BESIDE_FACE
        return page

    def show(self) -> None:
        super().show()
        summary, canvas = self._summary, self.parts.canvas
        _, face, colour = summary.people[summary.seat if self._is_drawn else summary.outcome]
        canvas.portrait(face, colour, NEUTRAL if self._is_drawn else GLAD, 0, 0, 2)
        draw_figures(canvas.art, summary)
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

    def _heading(self) -> str:
        summary = self._summary
        if self._is_drawn:
            return "A TIE" if summary.outcome == TIE else "NO GAME"
        if not summary.opponent.knows_you(summary.lobby):
            return summary.people[summary.outcome][0].upper() + "!"
        return "YOU WIN!" if self._is_won_here else "YOU LOSE"

    def _ending(self) -> str:
        summary = self._summary
        fewer, more = sorted(summary.match.table.cards_left)
        if summary.outcome == UNFINISHED:
            return "It was given up"
        if summary.quit_by != NOBODY:
            return summary.people[summary.quit_by][0] + " quit"
        if fewer:
            return f"Stuck, {fewer} left to {more}"
        return f"Out first, by {more}" if more else "Both out at once"

    def _gather_offers(self) -> "list[Offer]":
        """Those that the footer has no room for take turns with the news."""
        summary, above = self._summary, self._summary.opponent.level + 1
        offers = [Offer(A, "go on", self._go_on)]
        if not self._goes_on:
            offers = [Offer(A, "play again", self._go_on), Offer(B, "menu", self.leave)]
        is_open = above < len(LEVELS) and self.parts.store.player().has_opened(above)
        if self._is_won_here and summary.opponent.has_levels and is_open:
            offers.append(Offer(RIGHT, "", self._try_next_level))
            self._news.append("Right: try " + LEVELS[above][0])
        if summary.quit_by == NOBODY and all(summary.match.table.cards_left) and not self._goes_on:
            offers.append(Offer(DOWN, "", self._play_it_out))
            self._news.append("Down: play it out")
        return offers

    def _go_on(self) -> None:
        """Nobody is made ready for rules unseen, nor in a championship, which may be given up."""
        summary, lobby = self._summary, self.parts.session.lobby
        rules = dict(lobby.rules, head_start=lobby.head_start())
        is_same = rules == summary.match.rules and lobby is summary.lobby
        if summary.tops_ladder or summary.series.champ != NOBODY:
            self.leave("crown")
        elif self._goes_on and summary.series.is_decided:
            self.leave("on")
        elif is_same and not (self._goes_on or summary.opponent.trouble):
            summary.opponent.agree(READY, self.parts.device.now())
            self._leaving_ticks = _AGREEING_TICKS
        else:
            self.leave("play")

    def _try_next_level(self) -> None:
        self.parts.store.player().choose_level(self._summary.opponent.level + 1)
        self.parts.seats.play_computer(self._summary.opponent.level + 1)
        self.leave("play")

    def _play_it_out(self) -> None:
        if not self.parts.session.lobby.rules["play_out"]:
            seating.step_rule(self.parts, "play_out", 1)
        self.leave("play")
