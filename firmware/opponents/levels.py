"""The computer's opponents, one to a row. Records go by position, so add new ones at the end."""

from micropython import const

# Skills, as bits
PLANS = const(1)  # sets up its own next card
BLOCKS = const(2)  # spoils yours

LEVELS = (  # name, mean ticks a card, slips in a hundred, skills
    ("Sleepy", 250, 8, 0),
    ("Steady", 180, 6, 0),
    ("Quick", 132, 4, PLANS),
    ("Sharp", 100, 3, PLANS | BLOCKS),
    ("Demon", 73, 1, PLANS | BLOCKS),
)
