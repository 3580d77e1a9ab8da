"""Opponents on this console, whose commands need no wire."""

from firmware.game.commands import ACTION_MASK, NOTHING, SET_RULE, Outbox
from firmware.game.lobby import Lobby
from firmware.opponents.opponent import Opponent
from firmware.ticks import TICK_MS, Metronome


class Local(Opponent):
    def __init__(self, now: int) -> None:
        super().__init__(Metronome(now))
        self.other_outbox = Outbox()
        self._is_complete = False

    def send(self, now: int) -> bool:
        to_go_ms = self.metronome.ms_to_go(now)
        # An early tick takes the place of the next one, so the game keeps its speed.
        if to_go_ms <= 0 or (self.outbox.count and to_go_ms <= TICK_MS):
            ours, theirs = self.outbox, self.other_outbox
            self.commands[self.seat] = command = ours.take(now) if ours.count else NOTHING
            if command & ACTION_MASK < SET_RULE:  # an introduction is many, and need not wait
                self.metronome.beat(now)
            self.commands[1 - self.seat] = theirs.take(now) if theirs.count else self._think()
            if ours.flying or theirs.flying:
                ours.settle(self.commands[self.seat])
                theirs.settle(self.commands[1 - self.seat])
            self._is_complete = True
        return False

    def receive(self) -> bool:
        complete, self._is_complete = self._is_complete, False
        return complete

    def _think(self) -> int:
        return NOTHING


class Neighbour(Local):
    """Someone on the other half of this console. Their keys fill `other_outbox`."""

    def is_here(self, seat: int) -> bool:
        return seat >= 0

    def knows_you(self, lobby: Lobby) -> bool:
        return False

    def agree(self, action: int, time: int) -> None:
        self.outbox.put(action, time)
        self.other_outbox.put(action, time)

    def describe(self) -> "tuple[str, str, str]":
        return "Keys", "< > and B A", "One key picks, the next plays"
