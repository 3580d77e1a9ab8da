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

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.draw.page import Page
    from firmware.game.session import Session
    from firmware.loader import Loader
    from firmware.opponents.seats import Seats
    from firmware.saves.scorecard import Scorecard
    from firmware.saves.store import Store
    from firmware.sound.cues import Cues

_TURN_TICKS = const(160)  # for each piece of news
_FOR_THE_READY_SCREEN = ("status", "asking", "agenda", "greeting", "people")
_NOTE_TICKS_MAX = const(100)


class Result(TextScreen):
    needs = "page cues session seats store scorecard loader"
    guard_ticks = 70
    clears_page = False  # summary.py has drawn most of it

    def __init__(
        self,
        page: "Page",
        cues: "Cues",
        session: "Session",
        seats: "Seats",
        store: "Store",
        card: "Scorecard",
        loader: "Loader",
    ) -> None:
        super().__init__(page, cues)
        self._session, self._seats = session, seats
        self._store, self._card = store, card
        self._loader = loader
        self._to_load = list(_FOR_THE_READY_SCREEN)
        opponent, series = card.opponent, card.series
        won = card.is_won_here()
        self._goes_on = series.is_championship or card.tops_ladder
        above = opponent.level + 1
        is_open = above < len(LEVELS) and store.player().has_opened(above)  # a guest opens none
        self._offers_level = won and opponent.has_levels and is_open
        is_stuck = card.quit_by == NOBODY and all(card.match.table.cards_left)
        self._offers_ending = is_stuck and not self._goes_on
        if series.best_of > 1 and series.is_decided:
            card.news.insert(0, "That wins the match!")
        elif series.is_match_point():
            card.news.insert(0, "Match point next")
        if self._offers_level:
            card.news.append("Right: try " + LEVELS[above][0])
        if self._offers_ending:
            card.news.append("Down: play it out")
        card.news.append(f"{card.match.clock // 100}.{card.match.clock // 10 % 10} seconds")
        tune = fanfares.WIN if won else fanfares.DRAWN if card.is_drawn() else fanfares.LOSE
        cues.play(
            tune, PLAYER_COLOURS[card.people[card.seat if card.is_drawn() else card.outcome][2]]
        )

    def update(self, now: int) -> None:
        if self._to_load and self.cues.ticks > _NOTE_TICKS_MAX:  # the fanfare is over
            self._loader.load("screens." + self._to_load.pop())

    def fill(self) -> None:
        page, news = self.page, self._card.news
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
        card, lobby = self._card, self._session.lobby
        if key == B and not self._goes_on:
            self.next = "menu"
        elif key == RIGHT and self._offers_level:
            self._store.player().choose_level(card.opponent.level + 1)
            self._seats.play_computer()
            self.next = "ready"
        elif key == DOWN and self._offers_ending:
            from firmware.screens.greeting import step_rule

            if not lobby.rules["play_out"]:
                step_rule(lobby, card.opponent, self._store, "play_out", 1)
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
