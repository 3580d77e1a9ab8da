"""The ladder, one opponent to a row. Records go by position, so add new ones at the end."""

from micropython import const

# Ways of playing, as bits
PLANS = const(1)  # prefers a move that sets up its own next card
BLOCKS = const(2)  # prefers a move that leaves you fewer cards to play
WAITS = const(4)  # dawdles while you can play, until you are ahead
HOARDS = const(8)  # thinks for long, and then plays a run at once
LOCKED_LEVELS = (6, 7)  # counting from 0. Each is opened by beating the one before.

LEVELS = (  # name, mean ticks a card, slips in a hundred, ways, and what it is like
    ("Dozy", 220, 8, WAITS, "Waits for you to get ahead"),
    ("Sleepy", 250, 8, 0, "Slow, and sometimes slips"),
    ("Steady", 180, 6, 0, "Plays any card that fits"),
    ("Quick", 132, 4, PLANS, "Sets up its next card"),
    ("Sharp", 100, 3, PLANS | BLOCKS, "Tries to block your cards"),
    ("Demon", 73, 1, PLANS | BLOCKS, "Fast, and blocks you too"),
    ("Magpie", 50, 1, PLANS | HOARDS, "Pauses, then plays a fast run"),
    ("Comet", 30, 10, PLANS | BLOCKS, "Rushes, and slips the most"),
)
