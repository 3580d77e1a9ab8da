"""A session's phases, what a step can change, and how a game can end."""

from micropython import const

NOBODY = const(-1)  # in place of a seat

# Phases
LOBBY = const(0)  # before and between games
SHUFFLING = const(1)
RUNNING = const(2)
PAUSED = const(3)

# An outcome is the winner's seat, or one of these.
TIE = const(2)
UNFINISHED = const(3)
OUTCOME_NAMES = ("seat0", "seat1", "tie", "unfinished")

# Events, as bits
COUNTED = const(1)  # the countdown shows a new number
STARTED = const(2)  # the countdown ended
JUDGED = const(4)  # the match's `verdicts` has news
UNLOCKED = const(8)  # a lockout ended
PROMPTED = const(16)  # the match's `prompt` moved on
DEALT = const(32)
ENDED = const(64)
COMMANDED = const(128)  # someone did something other than play a card
