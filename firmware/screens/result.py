"""The end of a game: its summary, any news, and what to do next.

It compiles beside both the rules and the link, where there is least room. So its choices are in
sequel.py, and an owner can still add to it.
"""

from micropython import const

from firmware.draw.index import BRIGHT
from firmware.draw.layout import ROWS
from firmware.game.commands import READY
from firmware.input.pad import START, A
from firmware.screens.screen import TextScreen
from firmware.screens.sequel import Sequel
from firmware.screens.summary import BESIDE_FACE

_TURN_TICKS = const(160)  # for each piece of news
_AGREEING_TICKS = const(12)  # for our "ready" to be heard, since the shuffle may then come next


class Result(TextScreen):
    needs = "page cues session seats store scorecard"
    guard_ticks = 70

    def open(self) -> None:
        """The page is not blanked, since summary.py has drawn most of it."""
        self._sequel, self._leaving_ticks = Sequel(self.scorecard, self.store, self.seats), 0
        self._sequel.play_fanfare(self.cues)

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
        else:
            page.footer(*self._sequel.keys)

    def handle(self, key: int, time: int) -> None:
        if key != A and key != START:
            self.next = self._sequel.take_offer(key, self.session.lobby)
        elif self._sequel.is_rematch(self.session.lobby):
            self.scorecard.opponent.agree(READY, time)
            self._leaving_ticks = _AGREEING_TICKS
        else:
            self.next = self._sequel.next_screen()
