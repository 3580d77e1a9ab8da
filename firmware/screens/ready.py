"""Before each game: the house rules, who plays, and who is ready."""

from micropython import const

from firmware.draw.index import FAINT, FAR_NAME, NEAR_NAME
from firmware.game.commands import CHANGE_RULE, END_CHAMPIONSHIP, NOT_READY, READY
from firmware.game.house_rules import HOUSE_RULES
from firmware.input.pad import LEFT, RIGHT, START, A, B
from firmware.screens.asking import AskingScreen
from firmware.screens.names import player_name
from firmware.sound.cues import CLICK, CONFIRM

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.draw.page import Page
    from firmware.game.session import Session
    from firmware.opponents.seats import Seats
    from firmware.screens.status import Status
    from firmware.sound.cues import Cues

_RULE_ROWS = const(4)


class Ready(AskingScreen):
    choices = len(HOUSE_RULES)

    def __init__(
        self, page: "Page", cues: "Cues", session: "Session", seats: "Seats", status: "Status"
    ) -> None:
        super().__init__(page, cues)
        self._session = session
        self._seats = seats
        self._status = status

    def fill_usual(self) -> None:
        page, session, opponent = self.page, self._session, self._seats.opponent
        championship, seat = session.championship, opponent.seat
        rounds = f"ROUND {championship.round} OF {championship.players - 1}"
        page.heading(rounds if championship.is_on() else "READY?")
        page.rows([self._describe(rule) for rule in range(self.choices)], self.cursor, _RULE_ROWS)
        if opponent.shares_console and not session.games:
            page.row("One key picks, one plays", FAINT)
        elif championship.is_on():
            page.row("Next to play:", FAINT)
        else:
            score = f"Score {session.score[seat]} - {session.score[1 - seat]}"
            page.row(score if any(session.score) else opponent.describe_link(), FAINT)
        self._fill_player(seat, NEAR_NAME, "left and right", "this console")
        self._fill_player(1 - seat, FAR_NAME, "B and A, on top", "other console")
        keys = ("Waiting", "B: not ready") if session.ready[seat] else ("A: ready", "B: back")
        self._status.footer(page, self.ticks, *keys)

    def handle(self, key: int, time: int) -> None:
        opponent = self._seats.opponent
        if key == A or key == START:
            opponent.agree(READY, time)
            self.cues.play(CONFIRM)
        elif key == LEFT or key == RIGHT:
            rule, backwards = HOUSE_RULES[self.cursor][0], key == LEFT
            if rule == "players" and opponent.has_levels:
                opponent.change_level(-1 if backwards else 1)
            else:
                backwards ^= rule == "head_start" and opponent.seat == 1  # right favours you
                opponent.outbox.put(CHANGE_RULE + self.cursor * 2 + backwards, time)
            self.cues.play(CLICK)
        elif key == B:
            opponent.outbox.clear()  # a stall may have filled it, and this must get through
            opponent.agree(NOT_READY, time)
            if self._session.ready[opponent.seat]:
                return
            if self._session.championship.round > 1:
                self.ask("GIVE UP?", "The championship will", "end with no champ.", "Yes, end it")
            else:
                self.next = "menu"

    def confirmed(self, time: int) -> None:
        self._seats.opponent.outbox.put(END_CHAMPIONSHIP, time)
        self.next = "menu"

    def _describe(self, rule: int) -> "tuple[str, str]":
        key, name, values, words = HOUSE_RULES[rule]
        opponent, value = self._seats.opponent, self._session.rules[key]
        if key == "players" and opponent.has_levels:
            return "Level", f"{opponent.level + 1} {opponent.name}"
        if key == "head_start" and value:
            who = player_name(self._session, opponent, int(value < 0))
            return name, f"{who.replace('Player ', 'P')} +{abs(value)}"
        at = values.index(value)
        return name, words[min(at, len(words) - 1)].format(value)

    def _fill_player(self, seat: int, style: int, keys: str, console: str) -> None:
        session, opponent = self._session, self._seats.opponent
        name, ready = player_name(session, opponent, seat), session.ready[seat]
        if opponent.shares_console:
            self.page.row(f"{name}: {keys}", style, "")
        elif session.championship.is_on():
            self.page.row(f"{name}: {console}", style, "READY" if ready else "")
        else:
            self.page.row(name, style, "READY" if ready else "not ready")
