"""What the loop and the screens ask of whoever is across the table."""

from firmware.draw.index import COLOUR_NAMES
from firmware.game.commands import NOTHING, Outbox
from firmware.game.lobby import Lobby
from firmware.game.roster import COLOUR, FACE, name_on
from firmware.ticks import TICK_MS, Metronome

# Trouble
CUT_OFF = "cut off"  # for now
GONE = "gone"  # for good


class Opponent:
    name = ""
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

    def is_here(self, seat: int) -> bool:
        """Whether the player in this seat is a person who holds this console."""
        return seat == self.seat

    def knows_you(self, lobby: Lobby) -> bool:
        """Whether just one person plays at this console, so that "you" can mean only them."""
        return not lobby.series.is_championship

    def person(self, lobby: Lobby, slot: int) -> "tuple[str, int, int]":
        """The name, face and colour of someone in the roster."""
        profile = lobby.roster.profiles[slot]
        unnamed = COLOUR_NAMES[profile[COLOUR]]
        if self.knows_you(lobby):
            unnamed = "You" if slot == self.seat else self.name
        return name_on(profile) or unnamed, profile[FACE], profile[COLOUR]

    def why_fixed(self, lobby: Lobby, slot: int) -> str:
        """Why this console cannot choose who takes a slot of the roster, or "" if it can."""
        return ""

    def disagrees(self) -> bool:
        """Whether it has another idea of the cards, so that the game counts for nobody."""
        return False
