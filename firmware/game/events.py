"""A session's phases, what a step can change, and how a game can end."""

from micropython import const

# A seat is one of the two sides of the table, 0 or 1. Linked consoles agree on who has which.
NOBODY = const(-1)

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
JUDGED = const(4)  # a move was judged: see the match's `verdicts`
UNLOCKED = const(8)  # a lockout, the wait after a wrong card, ended
PROMPTED = const(16)  # the only player who can move was nudged, or given a hint
DEALT = const(32)
ENDED = const(64)
COMMANDED = const(128)  # someone did something other than play a card
