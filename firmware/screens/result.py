"""Who won, the score, how it ended, and the figures."""

from micropython import const

from firmware.draw import index, text
from firmware.draw.layout import LINE_HEIGHT, ROWS_Y, WIDTH
from firmware.draw.portrait import CALM, GLAD, portrait
from firmware.game.commands import READY
from firmware.game.events import NOBODY, TIE, UNFINISHED
from firmware.game.match import FUMBLES, RACES_WON
from firmware.input.pad import DOWN, RIGHT, START, A, B
from firmware.opponents.levels import LEVELS
from firmware.saves.scoring import pace
from firmware.screens.greeting import step_rule
from firmware.screens.screen import TextScreen
from firmware.sound import fanfares

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.draw.page import Page
    from firmware.game.session import Session
    from firmware.opponents.seats import Seats
    from firmware.saves.scorecard import Scorecard
    from firmware.saves.store import Store
    from firmware.sound.cues import Cues

_BESIDE_FACE = const(53)
_TURN_TICKS = const(160)  # for each piece of news
_COLUMN = const(30)


class Result(TextScreen):
    guard_ticks = 120

    def __init__(
        self,
        page: "Page",
        cues: "Cues",
        session: "Session",
        seats: "Seats",
        store: "Store",
        card: "Scorecard",
    ) -> None:
        super().__init__(page, cues)
        self._session, self._seats = session, seats
        self._store, self._card = store, card
        opponent, series, game = card.opponent, card.series, card.match
        self._winner = card.people[card.seat if card.is_drawn() else card.outcome]
        self._by_name = series.is_championship or opponent.shares_console  # "you" is unclear
        self._won = not card.is_drawn() and (card.outcome == card.seat or opponent.shares_console)
        self._goes_on = series.is_championship or card.tops_ladder
        self._offers_level = self._won and opponent.has_levels and opponent.level + 1 < len(LEVELS)
        self._offers_ending = game.outcome != UNFINISHED and all(game.table.cards_left)
        tune = fanfares.WIN if self._won else fanfares.DRAWN if card.is_drawn() else fanfares.LOSE
        cues.play(tune, index.PLAYER_COLOURS[self._winner[2]])

    def fill(self) -> None:
        page, card = self.page, self._card
        ours, theirs = card.seat, 1 - card.seat
        game, score = card.match, card.series.last_score
        portrait(page, *self._winner[1:], CALM if card.is_drawn() else GLAD, 0, 0, 2)
        page.left = _BESIDE_FACE
        page.heading(self._heading(), index.TITLE if self._won else index.PLAIN_TITLE)
        names = card.people[ours][0], card.people[theirs][0]
        page.row(f"{names[0]} {score[ours]} - {score[theirs]} {names[1]}", index.BRIGHT)
        page.row(self._ending())
        news = self._news()
        page.row(news[self.ticks // _TURN_TICKS % len(news)], index.BRIGHT)
        self._figure("cards a minute", pace(game, ours), pace(game, theirs))
        self._figure("races won", game.tallies[RACES_WON + ours], game.tallies[RACES_WON + theirs])
        self._figure("fumbles", game.tallies[FUMBLES + ours], game.tallies[FUMBLES + theirs])
        self._figure("best run", game.best_runs[ours], game.best_runs[theirs])
        if self.ticks < self.guard_ticks:
            page.footer("")
        elif self._goes_on:
            page.footer("A: go on")
        else:
            page.footer("A: play again", "B: menu")

    def handle(self, key: int, time: int) -> None:
        card, lobby, opponent = self._card, self._session.lobby, self._seats.opponent
        if key == B and not self._goes_on:
            self.next = "menu"
        elif key == RIGHT and self._offers_level:
            self._store.player().choose_level(opponent.level + 1)
            self._seats.play_computer()
            self.next = "ready"
        elif key == DOWN and self._offers_ending and not self._goes_on:
            if not lobby.rules["play_out"]:
                step_rule(lobby, opponent, self._store, "play_out", 1)
            self.next = "ready"
        elif (key == A or key == START) and self._goes_on:
            is_crowned = card.tops_ladder or card.series.champ != NOBODY
            self.next = (
                "ceremony" if is_crowned else "standings" if card.series.is_decided else "ready"
            )
        elif key == A or key == START:
            # Nobody is made ready for new rules unseen.
            rules = dict(lobby.rules, head_start=lobby.head_start())
            if rules == card.match.rules and lobby is card.lobby and not opponent.trouble:
                opponent.agree(READY, time)
            self.next = "ready"

    def _heading(self) -> str:
        if self._card.is_drawn():
            return "A TIE" if self._card.outcome == TIE else "NO GAME"
        if self._by_name:
            return self._winner[0].upper() + "!"
        return "YOU WIN!" if self._won else "YOU LOSE"

    def _ending(self) -> str:
        card = self._card
        fewer, more = sorted(card.match.table.cards_left)
        if card.outcome == UNFINISHED:
            return "It was given up"
        if card.quit_by != NOBODY:
            return card.people[card.quit_by][0] + " quit"
        if fewer:
            return f"Stuck: {fewer} cards to {more}"
        return f"Out first, by {more}" if more else "Both out at once"

    def _news(self) -> "list[str]":
        card, series = self._card, self._card.series
        news = list(card.news)
        if series.best_of > 1 and series.is_decided:
            news.insert(0, "That wins the match!")
        elif series.is_match_point():
            news.insert(0, "Match point next")
        if self._offers_level:
            news.append("Right: try " + LEVELS[card.opponent.level + 1][0])
        if self._offers_ending and not self._goes_on:
            news.append("Down: play to the end")
        tenths = card.match.clock // 10
        return news + [f"{tenths // 10}.{tenths % 10} seconds"]

    def _figure(self, name: str, ours: int, theirs: int) -> None:
        """Each number stands by its player's colour."""
        page, y = self.page, ROWS_Y + self.page.count * LINE_HEIGHT
        page.count += 1
        if page.changes(name, True):
            text.write(page.art, name, index.FAINT, y, _COLUMN, WIDTH - _COLUMN, -1)
            for side, (x, bar_x) in enumerate(((4, 0), (WIDTH - _COLUMN, WIDTH - 3))):
                text.write(
                    page.art, str((ours, theirs)[side]), index.PLAIN, y, x, x + _COLUMN - 4, -1
                )
                colour = self._card.people[self._card.seat ^ side][2]
                page.art.fill(index.PLAYER_COLOURS[colour], bar_x, y, 3, LINE_HEIGHT)
