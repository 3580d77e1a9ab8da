"""The end of a game: its summary, any news, and what to do next."""

from micropython import const

from firmware.draw.index import BRIGHT, PLAYER_COLOURS
from firmware.draw.layout import ROWS
from firmware.game.commands import READY
from firmware.input.pad import DOWN, RIGHT, START, A, B
from firmware.screens.screen import TextScreen
from firmware.screens.sequel import Sequel
from firmware.screens.summary import BESIDE_FACE, is_drawn, is_won_here, starring
from firmware.sound.fanfares import DRAWN, LOSE, WIN

_TURN_TICKS = const(160)  # for each piece of news
_AGREEING_TICKS = const(12)  # for our "ready" to be heard, since the shuffle may then come next


class Result(TextScreen):
    needs = "page cues session seats store scorecard"
    guard_ticks = 70

    def open(self) -> None:
        """The page is not blanked, since summary.py has drawn most of it."""
        card = self.scorecard
        self._sequel, self._leaving_ticks = Sequel(card, self.store), 0
        tune = DRAWN if is_drawn(card) else WIN if is_won_here(card) else LOSE
        self.cues.play(tune, PLAYER_COLOURS[starring(card)[2]])

    def takes_presses(self) -> bool:
        return not (self.next or self._leaving_ticks)

    def update(self, now: int) -> None:
        if self._leaving_ticks:
            self._leaving_ticks -= 1
            if not self._leaving_ticks or self.session.lobby.ready[self.scorecard.seat]:
                self.next = "ready"

    def fill(self) -> None:
        page, news = self.page, self._sequel.news
        page.count, page.left = 2, BESIDE_FACE
        page.row(news[self.ticks // _TURN_TICKS % len(news)], BRIGHT)
        page.count = ROWS
        if self.ticks < self.guard_ticks:
            page.footer("")
        elif self._sequel.goes_on:
            page.footer("A: go on")
        else:
            page.footer("A: play again", "B: menu")

    def handle(self, key: int, time: int) -> None:
        card, lobby = self.scorecard, self.session.lobby
        if key == B and not self._sequel.goes_on:
            self.next = "menu"
        elif key == RIGHT and self._sequel.offers_level:
            self.store.player().choose_level(card.opponent.level + 1)
            self.seats.play_computer()
            self.next = "ready"
        elif key == DOWN and self._sequel.offers_ending:
            from firmware.screens.greeting import step_rule

            if not lobby.rules["play_out"]:
                step_rule(lobby, card.opponent, self.store, "play_out", 1)
            self.next = "ready"
        elif key == A or key == START:
            if self._sequel.is_rematch(lobby):
                card.opponent.agree(READY, time)
                self._leaving_ticks = _AGREEING_TICKS
            else:
                self.next = self._sequel.next_screen()
