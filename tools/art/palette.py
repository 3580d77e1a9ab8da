"""Every colour, as 0xRRGGBB. After a change, `python -m tools.paint` repaints the art."""

# Pages
NIGHT = 0x082820
BAND = 0x104838  # behind headings and footers
WHITE = 0xF8F8F0
GREY = 0x98B8A8
GOLD = 0xF8D030
GREEN = 0x58E070
RED = 0xF86050

# The table
FELT = 0x106040
FELT_LIGHT = 0x187850
FELT_SHADE = 0x084830
FELT_LINE = 0x288058
INK = 0x101820
SLATE = 0x687078
ALARM = 0xC02020
BLUE = 0x48B8F8
ORANGE = 0xF89830
CARD_PAPERS = (
    WHITE,
    0xF8E070,
    0xA0A0A8,
    0xD0F8D0,
    0xC8E8F8,
)  # plain, marked, locked, hinted, lifted
# fmt: off
NUMERALS = (  # neighbours differ, and so do 6 and 9
    0x182030, 0xC81828, 0x1048C0, 0x087830, 0xB04800,
    0x7020B0, 0x006878, 0xC01070, 0x584018, 0xA01010,
)
# fmt: on
PLAYER_COLOURS = (0x3898F8, 0xF87828, 0xE890B0, 0x28F080, 0x7038F0, 0xF8D818, 0xC02010, 0x686888)
COLOUR_NAMES = ("Blue", "Orange", "Pink", "Green", "Purple", "Yellow", "Red", "Slate")
TEST_COLOURS = (0xF80000, 0x00FC00, 0x0000F8, 0xF8FCF8, 0x000000)  # as the check-up has them

# Faces and emblems
BRONZE = 0xC09010
WOOD = 0x805028
CREAM = 0xF8E8B8
PEACH = 0xF8C8A0
TAN = 0xD89860
COCOA = 0xB07040
UMBER = 0x583420
RUST = 0xD86020
PINK = 0xF890A8
VIOLET = 0x9868E0
COBALT = 0x3068D0
LEAF = 0x38A850
SILVER = 0xB8C0D0
CHARCOAL = 0x404860
