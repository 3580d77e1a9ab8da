"""What the loop and the screens ask of whoever is across the table."""

from firmware.game.commands import NOTHING, Outbox
from firmware.ticks import TICK_MS, Metronome

# Trouble
CUT_OFF = "cut off"  # for now
GONE = "gone"  # for good


class Opponent:
    name = ""
    shares_console = False
    has_levels = False  # in place of a championship
    level = 0
    quit_cost = "nobody wins."
    other_outbox: Outbox  # theirs, if they are on this console

    def __init__(self, metronome: Metronome) -> None:
        self.metronome = metronome
        self.seat = 0  # ours: its row is at the bottom of this screen
        self.outbox = Outbox()  # ours
        self.commands = [NOTHING, NOTHING]  # by seat, once `receive` has said so
        self.nap_ms = TICK_MS  # the longest that the loop may sleep
        self.ticks_early = False  # a play need not wait for its tick
        self.is_awaited = False  # `receive` may have news at any moment
        self.is_slow = False
        self.trouble = ""

    def send(self, now: int) -> bool:
        """Start a tick with our next command. Returns whether to draw even with no step."""
        raise NotImplementedError

    def receive(self) -> bool:
        """Whether both of a tick's commands are in."""
        raise NotImplementedError

    def agree(self, action: int, time: int) -> None:
        """Get ready or quit, on behalf of everyone at this console."""
        self.outbox.put(action, time)

    def describe(self) -> "tuple[str, str, str]":
        """The first row of the ready screen: its name, its value, and what that means."""
        raise NotImplementedError

    def disagrees(self) -> bool:
        """Whether it has another idea of the cards, so that the game counts for nobody."""
        return False
