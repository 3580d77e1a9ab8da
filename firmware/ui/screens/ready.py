"""Before each game: the house rules, who plays, and who is ready."""

from micropython import const

from firmware.game.commands import CHANGE_RULE, NOT_READY, QUIT, READY
from firmware.game.computer import LEVELS
from firmware.game.session import DECK, FUMBLES, HEAD_START, PLAYERS
from firmware.players import COMPUTER, NEIGHBOUR
from firmware.store import LEVEL
from firmware.ui import cues, names, status
from firmware.ui.colours import GREY
from firmware.ui.pad import LEFT, RIGHT, START, A, B
from firmware.ui.screen import TextScreen

# Once cards are dealt there is no time to import these.
from firmware.ui.screens import cable, pause, table  # noqa: F401
from firmware.ui.text import spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App

_LEVEL_ROW = const(-1)  # takes the place of PLAYERS against the computer
_RULES = (FUMBLES, DECK, HEAD_START, PLAYERS)


class Ready(TextScreen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.choices = len(_RULES)
        app.players.computer.set_level(app.store.settings[LEVEL])

    def fill(self) -> None:
        app, page = self.app, self.page
        session = app.session
        championship, seat = session.championship, app.players.seat
        if championship.is_on():
            page.heading(f"ROUND {championship.round} OF {championship.players - 1}")
        else:
            page.heading("READY?")
        for index in range(self.choices):
            page.option(*self._describe(self._rule(index)), chosen=index == self.cursor)
        if app.players.opponent == NEIGHBOUR and not session.games:
            page.row("One key picks, one plays", GREY)
        elif championship.is_on():
            page.row("Next to play:", GREY)
        elif session.score[0] or session.score[1]:
            page.row(f"Score {session.score[seat]} - {session.score[1 - seat]}", GREY)
        else:
            page.row()
        self._fill_player(seat, "left and right", "this console")
        self._fill_player(1 - seat, "B and A, on top", "other console")
        keys = (
            spread("Waiting", "B: not ready")
            if session.ready[seat]
            else spread("A: ready", "B: back")
        )
        status.footer(app, self.ticks, keys)

    def handle(self, key: int, time: int) -> None:
        app, players = self.app, self.app.players
        if key == A or key == START:
            players.outbox.put(READY, time)
            if players.opponent == NEIGHBOUR:
                players.other_outbox.put(READY, time)
            app.cues.play(cues.CONFIRM)
        elif key == LEFT or key == RIGHT:
            self._change(self._rule(self.cursor), key == LEFT, time)
        elif key == B:
            players.outbox.put(NOT_READY, time)
            if app.session.ready[players.seat]:
                return
            if app.session.championship.round > 1:
                self.ask("GIVE UP?", "The championship will", "end with no champ.", "Yes, end it")
            else:
                app.go("menu")

    def confirmed(self, time: int) -> None:
        self.app.players.outbox.put(QUIT, time)
        self.app.go("menu")

    def _rule(self, index: int) -> int:
        rule = _RULES[index]
        return _LEVEL_ROW if rule == PLAYERS and self.app.players.opponent == COMPUTER else rule

    def _describe(self, rule: int) -> "tuple[str, str]":
        app = self.app
        if rule == _LEVEL_ROW:
            level = app.store.settings[LEVEL]
            return "Level", f"{level + 1} {LEVELS[level][0]}"
        value = app.session.rule(rule)
        if rule == FUMBLES:
            return "Mash mode", "Off" if value else "On"
        if rule == DECK:
            return "Deck", f"{value} cards"
        if rule == PLAYERS:
            return "Championship", f"{value} play" if value > 2 else "Off"
        name, _ = names.player(app, int(value < 0))
        return "Head start", f"{name.replace('Player ', 'P')} +{abs(value)}" if value else "None"

    def _change(self, rule: int, backwards: bool, time: int) -> None:
        app = self.app
        if rule == _LEVEL_ROW:
            app.store.change(LEVEL, -1 if backwards else 1)
            app.players.computer.set_level(app.store.settings[LEVEL])
        else:
            if rule == HEAD_START and app.players.seat:  # so that right always favours you
                backwards = not backwards
            app.players.outbox.put(CHANGE_RULE + rule * 2 + backwards, time)
        app.cues.play(cues.MOVE)

    def _fill_player(self, seat: int, keys: str, console: str) -> None:
        app = self.app
        name, colour = names.player(app, seat)
        ready = app.session.ready[seat]
        if app.players.opponent == NEIGHBOUR:
            self.page.row(spread(f"{name}: {keys}", ""), colour)
        elif app.session.championship.is_on():
            self.page.row(spread(f"[{'*' if ready else ' '}] {name}: {console}", ""), colour)
        else:
            self.page.row(spread(" " + name, "READY " if ready else "not ready "), colour)
