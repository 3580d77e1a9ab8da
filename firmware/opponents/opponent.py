"""What the loop and the screens ask of whoever is across the table, and the simplest answers."""

from firmware.draw.index import COLOUR_NAMES
from firmware.game.commands import ACTION_MASK, NOTHING, SET_RULE, Outbox
from firmware.game.lobby import Lobby
from firmware.game.roster import COLOUR, FACE, name_on
from firmware.ticks import TICK_MS, Metronome

# The values of `trouble`, which is "" while the opponent can play
CUT_OFF = "cut off"  # the link is lost, but may come back
GONE = "gone"  # there is no partner any more


class Opponent:
    name = ""
    has_levels = False  # the ready screen offers a level in place of a championship
    level = 0
    quit_cost = "nobody wins."
    other_outbox: Outbox  # the opponent's actions, if they play on this console

    def __init__(self, metronome: Metronome) -> None:
        self.metronome = metronome
        self.seat = 0  # this console's seat, whose row is at the bottom of the screen
        self.outbox = Outbox()  # the actions of this console's seat
        self.commands = [NOTHING, NOTHING]  # by seat, valid once `receive` returns True
        self.nap_ms = TICK_MS  # the longest that the loop may sleep
        self.ticks_early = False  # if True, playing a card starts the next tick at once
        self.is_awaited = False  # if True, the loop calls `receive` between ticks as well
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
        """The name, value and meaning of the ready screen's row about this opponent."""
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
        """Whether the two consoles' games differ, so that this one counts for nobody."""
        return False


class Local(Opponent):
    """An opponent on this console, whose commands need no wire."""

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
            # Rules and profiles come as many commands in a row, so these use up no time.
            if command & ACTION_MASK < SET_RULE:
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
