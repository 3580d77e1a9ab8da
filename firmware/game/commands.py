"""All that a player can do to a session, as one small number a tick.

The low seven bits are the action. Above them is its age: the milliseconds from the press to
the tick, which decide a contested pile. docs/protocol.md lists the numbers. A command may
arrive late, so each action has one meaning, and is ignored in a phase where it has none.
"""

from micropython import const

from firmware.ticks import elapsed

NOTHING = const(0)
READY = const(1)
NOT_READY = const(2)
PAUSE = const(3)
RESUME = const(4)
QUIT = const(5)  # gives up the game
HOLD = const(6)  # the link was lost: count down, or get ready, again
END_SERIES = const(7)  # gives up a match or a championship, or clears the running score
PLAY = const(8)  # plus the move

# These actions carry a value in place of an age.
FAVOUR = const(16)  # its value is the seat that gets one more card of head start
SET_RULE = const(32)  # plus the rule's index. Its value is the index of the rule's new setting.
INTRODUCE = const(64)  # plus a field of a player's profile: see roster.py

ACTION_MASK = const(0x7F)
AGE_SHIFT = const(7)
_AGE_MAX_MS = const(127)
_OUTBOX_SIZE = const(32)  # room for a profile and every rule, or a long stall's presses
_SLOTS = const(4)
_DRAW_MS = const(4)  # from stepping a card's play to showing the next card in its slot
_READ_LATE_MS = const(1000)  # no press takes longer to become an action


class Outbox:
    """One player's actions, waiting for a tick each."""

    def __init__(self) -> None:
        self._actions = bytearray(_OUTBOX_SIZE)
        self._times = [0] * _OUTBOX_SIZE
        self._landed_at: list[int | None] = [None] * _SLOTS
        self._first = 0
        self.clear()

    def put(self, action: int, time: int) -> None:
        """A second play of a card that is on its way is dropped, or it would play the next."""
        # The last place is kept for HOLD, because a lost link cannot resume without it.
        if self.count >= _OUTBOX_SIZE - (action != HOLD):
            return
        if PLAY <= action < FAVOUR:
            slot = action - PLAY >> 1
            landed_at = self._landed_at[slot]
            # A press made before the slot's new card was drawn was meant for the old card.
            was_flying = (
                landed_at is not None and -_DRAW_MS <= elapsed(landed_at, time) < _READ_LATE_MS
            )
            if was_flying or self.flying >> slot & 1:
                return
            self.flying |= 1 << slot
        index = (self._first + self.count) % _OUTBOX_SIZE
        self._actions[index] = action
        self._times[index] = time
        self.count += 1

    def take(self, now: int) -> int:
        """The oldest action as a command, or NOTHING."""
        if not self.count:
            return NOTHING
        index = self._first
        self._first = (index + 1) % _OUTBOX_SIZE
        self.count -= 1
        action, value = self._actions[index], self._times[index]
        if action < FAVOUR:
            value = max(0, min(elapsed(now, value), _AGE_MAX_MS))
        return action | value << AGE_SHIFT

    def settle(self, command: int, now: "int | None" = None) -> None:
        """The session is about to be given this command. Say when, if older presses may follow."""
        slot = (command & ACTION_MASK) - PLAY >> 1
        if 0 <= slot < _SLOTS:
            self.flying &= ~(1 << slot)
            self._landed_at[slot] = now

    def clear(self) -> None:
        self.count = 0
        self.flying = 0  # a bit for each slot whose card is on its way
