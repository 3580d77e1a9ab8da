"""The ladder, one opponent to a row. Records go by position, so add new ones at the end."""

from micropython import const

# Ways of playing, as bits
PLANS = const(1)  # sets up its own next card
BLOCKS = const(2)  # spoils yours
WAITS = const(4)  # dawdles unless it is behind
HOARDS = const(8)  # thinks for long, and then plays a run at once
OPEN_LEVELS = const(6)  # each later one is opened by beating the last

LEVELS = (  # name, mean ticks a card, slips in a hundred, ways, and what it is like
    ("Dozy", 260, 10, WAITS, "Waits for you to catch up"),
    ("Sleepy", 250, 8, 0, "Slow, and often slips"),
    ("Steady", 180, 6, 0, "Plays the first card it sees"),
    ("Quick", 132, 4, PLANS, "Sets up its next card"),
    ("Sharp", 100, 3, PLANS | BLOCKS, "Blocks your best move"),
    ("Demon", 73, 1, PLANS | BLOCKS, "Fast, and blocks you too"),
    ("Magpie", 62, 1, PLANS | HOARDS, "Saves up for sudden runs"),
    ("Comet", 38, 4, PLANS | BLOCKS, "Rushes, and sometimes slips"),
)
