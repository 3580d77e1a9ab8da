"""Colours as 0xRRGGBB, shared by the text, the lights and the painted art."""

from micropython import const

BACKGROUND = const(0x082820)
BAND = const(0x104838)  # behind headings and footers
WHITE = const(0xF8F8F0)
GREY = const(0x98B8A8)
GOLD = const(0xF8D030)
GREEN = const(0x58E070)
RED = const(0xF86050)
NEAR = const(0x48B8F8)  # the player at the bottom of the screen
FAR = const(0xF89830)

# Championship players
PLAYERS = (
    ("Red", RED),
    ("Blue", 0x58A0F8),
    ("Green", GREEN),
    ("Yellow", 0xF8F040),
    ("Purple", 0xB880F8),
    ("Orange", FAR),
    ("Pink", 0xF898D0),
    ("White", WHITE),
)
