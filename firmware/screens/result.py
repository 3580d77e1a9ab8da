"""Who won and why."""

from micropython import const

from firmware.draw import index
from firmware.draw.layout import ROWS_Y
from firmware.game.commands import READY
from firmware.game.events import NOBODY, TIE, UNFINISHED
from firmware.input.pad import START, A, B
from firmware.screens.names import GUESTS
from firmware.screens.screen import TextScreen
from firmware.sound import tunes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.draw.page import Page
    from firmware.game.session import Session
    from firmware.opponents.seats import Seats
    from firmware.saves.scoring import Scorecard
    from firmware.sound.cues import Cues

_CONFETTI_TICKS = const(12)


class Result(TextScreen):
    guard_ticks = 120

    def __init__(
        self, page: "Page", cues: "Cues", session: "Session", seats: "Seats", scorecard: "Scorecard"
    ) -> None:
        super().__init__(page, cues)
        self._session = session
        self._seats = seats
        self._card = card = scorecard
        self._by_name = card.is_championship or card.opponent.shares_console  # "you" is unclear
        self._goes_on = card.is_championship and not card.crowned
        at_home = card.outcome == card.seat or card.opponent.shares_console
        self._won = card.crowned or (at_home and not card.is_drawn())
        if self._won:
            cues.play(tunes.CHAMP if card.crowned else tunes.WIN)
        else:
            cues.play(tunes.DRAWN if card.is_drawn() else tunes.LOSE)

    def fill(self) -> None:
        page, card = self.page, self._card
        page.heading(self._heading(), index.TITLE if self._won else index.PLAIN_TITLE)
        page.row()
        for line in self._explain():
            page.row(line)
        left, spitter = card.match.table.cards_left, card.match.spat_for_both
        page.row(f"Cards left: {left[card.seat]} to {left[1 - card.seat]}", index.FAINT)
        page.row("" if spitter == NOBODY else card.names[spitter] + " spat for both.", index.FAINT)
        self._fill_time()
        page.row(self._what_next())
        if self.ticks < self.guard_ticks:
            page.footer("")
        elif self._goes_on:
            page.footer("A: next game")
        else:
            page.footer("A: play again", "B: menu")

    def draw(self, events: int) -> None:
        super().draw(events)
        if self._won and self.ticks % _CONFETTI_TICKS == 1:
            frame = self.ticks // _CONFETTI_TICKS % index.SHEETS[index.CONFETTI][4]
            self.page.art.draw(index.CONFETTI, frame, 0, ROWS_Y + 2)

    def handle(self, key: int, time: int) -> None:
        if key == B and not self._goes_on:
            self.next = "menu"
        elif key == A or key == START:
            # Nobody is made ready for new rules unseen, or before the console changes hands.
            opponent, card = self._seats.opponent, self._card
            unchanged = card.match.rules == self._session.rules and not opponent.trouble
            if unchanged and not card.is_championship:
                opponent.agree(READY, time)
            self.next = "ready"

    def _heading(self) -> str:
        card = self._card
        if card.is_drawn():
            return "A TIE" if card.outcome == TIE else "NO RESULT"
        if self._by_name:
            return "CHAMPION!" if card.crowned else card.names[card.outcome].upper() + " WINS"
        return "YOU WIN!" if self._won else "YOU LOSE"

    def _explain(self) -> "tuple[str, str]":
        card = self._card
        outcome, left = card.outcome, card.match.table.cards_left
        if outcome == UNFINISHED:
            return "The game was given up.", "It counts for nobody."
        if card.quit_by != NOBODY:
            return card.names[card.quit_by] + " quit the game.", ""
        if outcome == TIE and left[0]:
            return "Nothing more fits, and", "the counts are equal."
        if outcome == TIE:
            return "Both played their last", "card at the same moment."
        if left[outcome]:
            return "Nothing more fits.", card.names[outcome] + " had fewer cards."
        return card.names[outcome] + " played", "every card first."

    def _fill_time(self) -> None:
        card = self._card
        time, run = f"{card.tenths() // 10}.{card.tenths() % 10} s", card.match.best_runs[card.seat]
        if card.is_best_time:
            self.page.row(f"Best time yet: {time}!", index.BRIGHT)
        elif card.is_longest_run:
            self.page.row(f"Longest run yet: {run}!", index.BRIGHT)
        else:
            self.page.row(time if self._by_name else f"{time}, best run {run}", index.FAINT)

    def _what_next(self) -> str:
        card = self._card
        if card.crowned:
            return f"{card.names[card.outcome]} is the champ of {card.match.rules['players']}!"
        if card.outcome == TIE or (card.outcome == UNFINISHED and card.is_championship):
            return "Play it again!"
        if card.is_championship:
            return f"{GUESTS[card.next_player]} replaces {card.names[1 - card.outcome]}"
        return f"Score {card.score[card.seat]} - {card.score[1 - card.seat]}"
