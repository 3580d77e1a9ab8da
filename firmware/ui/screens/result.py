"""Who won and why. Opening it also logs the game and enters it in the records."""

from micropython import const

from firmware import scoring
from firmware.game.commands import READY
from firmware.game.match import NOBODY
from firmware.game.rules import OUTCOME_NAMES, TIE, UNFINISHED
from firmware.players import NEIGHBOUR
from firmware.ui import names, tunes
from firmware.ui.art import CONFETTI, SHEETS, TROPHY
from firmware.ui.colours import GOLD, GREY, WHITE
from firmware.ui.pad import START, A, B
from firmware.ui.page import ROWS_Y
from firmware.ui.screen import TextScreen
from firmware.ui.text import seconds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App

_CONFETTI_TICKS = const(12)
_BESIDE_TROPHY = " " * 8


class Result(TextScreen):
    guard_ticks = 120

    def __init__(self, app: "App") -> None:
        """The words are chosen now, because the session is wiped if the friend leaves."""
        super().__init__(app)
        session, players = app.session, app.players
        app.result_due = False
        outcome, left = session.outcome, session.table.cards_left
        app.device.log(f"over outcome={OUTCOME_NAMES[outcome]} left={left[0]},{left[1]}")
        self._rules = bytes(session.choices)
        self._championship = session.championship.is_on()
        self._crowned = session.championship.crowned
        self._won = outcome == players.seat or (outcome < TIE and players.opponent == NEIGHBOUR)
        self._heading = self._choose_heading()
        broken = scoring.enter(app.store, session, players)
        self._rows = self._explain() + [self._describe_time(broken), self._what_next()]
        app.save()
        if self._crowned:
            self._rows = self._crown()
        if self._crowned or self._won:
            app.cues.play(tunes.CHAMP if self._crowned else tunes.WIN)
        else:
            app.cues.play(tunes.LOSE if outcome < TIE else tunes.TIE)
        if not self._championship or outcome >= TIE:
            players.swap_sides()

    def fill(self) -> None:
        page = self.page
        page.heading(*self._heading)
        page.row()
        for text, colour in self._rows:
            page.row(text, colour)
        keys = "A: next game" if self._in_championship() else "A: play again     B: menu"
        page.footer(keys if self.ticks >= self.guard_ticks else "")

    def draw(self, events: int) -> None:
        super().draw(events)
        if (self._won or self._crowned) and self.ticks % _CONFETTI_TICKS == 1:
            frame = self.ticks // _CONFETTI_TICKS % SHEETS[CONFETTI][2]
            self.app.art.draw(CONFETTI, frame, 0, ROWS_Y)

    def handle(self, key: int, time: int) -> None:
        app, players = self.app, self.app.players
        if key == B and not self._in_championship():
            app.go("menu")
        elif key == A or key == START:
            # Nobody is made ready for new rules unseen, or before the console changes hands.
            unchanged = self._rules == bytes(app.session.choices) and not players.link.parted
            if unchanged and not self._championship:
                players.outbox.put(READY, time)
            app.go("ready")

    def _in_championship(self) -> bool:
        return self._championship and not self._crowned

    def _player(self, seat: int) -> "tuple[str, int]":
        return names.player(self.app, seat, last_game=True)

    def _choose_heading(self) -> "tuple[str, int]":
        outcome = self.app.session.outcome
        if outcome >= TIE:
            return "A TIE" if outcome == TIE else "NO RESULT", WHITE
        name, colour = self._player(outcome)
        if names.by_name(self.app):
            return name.upper() + " WINS", colour
        return ("YOU WIN!", GOLD) if self._won else ("YOU LOSE", colour)

    def _explain(self) -> "list[tuple[str, int]]":
        session, seat = self.app.session, self.app.players.seat
        outcome, left = session.outcome, session.table.cards_left
        if outcome == UNFINISHED:
            why = ("The game was given up.", "It counts for nobody.")
        elif session.given_up:
            why = (self._player(1 - outcome)[0] + " quit the game.", "")
        elif outcome == TIE:
            why = ("Nothing more fits, and", "the counts are equal.")
            why = why if left[0] else ("Both played their last", "card at the same moment.")
        elif left[outcome]:
            why = ("Nothing more fits.", self._player(outcome)[0] + " had fewer cards.")
        else:
            why = (self._player(outcome)[0] + " played", "every card first.")
        spitter = session.match.spat_for_both
        note = "" if spitter == NOBODY else self._player(spitter)[0] + " spat for both."
        counts = f"Cards left: {left[seat]} to {left[1 - seat]}"
        return [(why[0], WHITE), (why[1], WHITE), (counts, GREY), (note, GREY)]

    def _describe_time(self, broken: int) -> "tuple[str, int]":
        session = self.app.session
        time = seconds(scoring.tenths(session))
        run = session.match.best_runs[self.app.players.seat]
        if broken == scoring.BEST_TIME:
            return f"Best time yet: {time}!", GOLD
        if broken == scoring.LONGEST_RUN:
            return f"Longest run yet: {run}!", GOLD
        return time if names.by_name(self.app) else f"{time}, best run {run}", GREY

    def _what_next(self) -> "tuple[str, int]":
        session, seat = self.app.session, self.app.players.seat
        if session.outcome == TIE or (session.outcome == UNFINISHED and self._championship):
            return "Play it again!", GOLD
        if self._championship:
            loser = 1 - session.outcome
            name, colour = names.player(self.app, loser)
            return f"{name} replaces {self._player(loser)[0]}", colour
        return f"Score {session.score[seat]} - {session.score[1 - seat]}", WHITE

    def _crown(self) -> "list[tuple[str, int]]":
        session = self.app.session
        name, colour = self._player(session.outcome)
        self._heading = "CHAMPION!", colour
        self.page.pictures += ((TROPHY, 0, 8, 42), (TROPHY, 1, 8, 74))
        left = session.table.cards_left
        lines = (
            (name.upper(), colour),
            ("is the champ", WHITE),
            (f"of {session.championship.players} players!", WHITE),
            ("", GREY),
            (f"Beat {self._player(1 - session.outcome)[0]}", GREY),
            ("who quit" if session.given_up else f"{min(left)} cards to {max(left)}", GREY),
        )
        return [(_BESIDE_TROPHY + text, ink) for text, ink in lines]
