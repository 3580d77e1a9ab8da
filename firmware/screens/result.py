"""The end of a game: its summary, any news, and what to do next."""

from micropython import const

from firmware.draw.index import BRIGHT, PLAYER_COLOURS
from firmware.draw.layout import ROWS
from firmware.game.commands import READY
from firmware.game.events import NOBODY
from firmware.input.pad import DOWN, RIGHT, START, A, B
from firmware.opponents.levels import LEVELS
from firmware.screens.screen import TextScreen
from firmware.screens.summary import BESIDE_FACE
from firmware.sound import fanfares

_TURN_TICKS = const(160)  # for each piece of news
_AGREEING_TICKS = const(12)  # for our "ready" to be heard, since the shuffle may then come next


class Result(TextScreen):
    needs = "page cues session seats store scorecard"
    guard_ticks = 70

    def open(self) -> None:
        """The page is not blanked, since summary.py has drawn most of it."""
        card = self.scorecard
        won, above = card.is_won_here(), card.opponent.level + 1
        self._leaving_ticks = 0
        self._goes_on = card.series.is_championship or card.tops_ladder
        # A guest's win opens no level.
        is_open = above < len(LEVELS) and self.store.player().has_opened(above)
        self._offers_level = won and card.opponent.has_levels and is_open
        is_stuck = card.quit_by == NOBODY and all(card.match.table.cards_left)
        self._offers_ending = is_stuck and not self._goes_on
        self._add_news()
        tune = fanfares.WIN if won else fanfares.DRAWN if card.is_drawn() else fanfares.LOSE
        self.cues.play(tune, PLAYER_COLOURS[card.starring()[2]])

    def _add_news(self) -> None:
        card = self.scorecard
        if card.series.best_of > 1 and card.series.is_decided:
            card.news.insert(0, "That wins the match!")
        elif card.series.is_match_point():
            card.news.insert(0, "Match point next")
        if self._offers_level:
            card.news.append("Right: try " + LEVELS[card.opponent.level + 1][0])
        if self._offers_ending:
            card.news.append("Down: play it out")
        card.news.append(f"{card.match.clock // 100}.{card.match.clock // 10 % 10} seconds")

    def takes_presses(self) -> bool:
        return not (self.next or self._leaving_ticks)

    def update(self, now: int) -> None:
        if self._leaving_ticks:
            self._leaving_ticks -= 1
            if not self._leaving_ticks or self.session.lobby.ready[self.scorecard.seat]:
                self.next = "ready"

    def fill(self) -> None:
        page, news = self.page, self.scorecard.news
        page.count, page.left = 2, BESIDE_FACE
        page.row(news[self.ticks // _TURN_TICKS % len(news)], BRIGHT)
        page.count = ROWS
        if self.ticks < self.guard_ticks:
            page.footer("")
        elif self._goes_on:
            page.footer("A: go on")
        else:
            page.footer("A: play again", "B: menu")

    def handle(self, key: int, time: int) -> None:
        card, lobby = self.scorecard, self.session.lobby
        if key == B and not self._goes_on:
            self.next = "menu"
        elif key == RIGHT and self._offers_level:
            self.store.player().choose_level(card.opponent.level + 1)
            self.seats.play_computer()
            self.next = "ready"
        elif key == DOWN and self._offers_ending:
            from firmware.screens.greeting import step_rule

            if not lobby.rules["play_out"]:
                step_rule(lobby, card.opponent, self.store, "play_out", 1)
            self.next = "ready"
        elif key == A or key == START:
            self.next = "ready"
            rules = dict(lobby.rules, head_start=lobby.head_start())
            if card.tops_ladder or card.series.champ != NOBODY:
                self.next = "ceremony"
            elif self._goes_on:  # by way of the ready screen, where it can be given up
                self.next = "standings" if card.series.is_decided else "ready"
            elif rules == card.match.rules and lobby is card.lobby and not card.opponent.trouble:
                card.opponent.agree(READY, time)  # but nobody is made ready for new rules unseen
                self.next, self._leaving_ticks = "", _AGREEING_TICKS
