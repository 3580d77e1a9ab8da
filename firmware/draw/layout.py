"""Where things are on the screen, in pixels. The firmware, the painter and the reader share it."""

WIDTH = 160
HEIGHT = 128

# A page
HEADING_Y = 1
ROWS_Y = 23
ROWS = 7
LINE_HEIGHT = 13
FOOTER_Y = 115
MARGIN = 5
CAPTION_YS = (3, 16)  # in the lesson

# The table
PILE_SIZE = CARD_SIZE = (30, 40)
FOOT_HEIGHT = 9  # of a card in our row: the part that shows its arrow
FAR_CARD_SIZE = (24, 28)
PILES_AT = ((47, 32), (83, 32))
ROW_AT = ((11, 81), (47, 87), (83, 75), (119, 81))  # left, down, up, right
FAR_ROW_AT = ((26, 1), (54, 1), (82, 1), (110, 1))
MESSAGE_AT = (123, 35)
DIGITS_AT = ((13, 54), (24, 54), (13, 34), (24, 34))
