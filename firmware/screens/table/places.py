"""Where things are on the table, in pixels."""

CARD_SIZE = (30, 40)
FAR_CARD_SIZE = (20, 25)
PACK_SIZE = (34, 19)  # the count, and then the cards
CAP_HEIGHT = 4  # of each end of a pile: the part that shows who played it
FOOT_HEIGHT = 7  # of a card in our row: the part that shows its arrow
EDGE_WIDTH = 5  # beside a pile: the cards below
DIGIT_SIZE = (9, 11)

PILES_AT = ((47, 32), (83, 32))
LABELS_AT = ((35, 62), (118, 62))
ROW_AT = ((11, 81), (47, 87), (83, 75), (119, 81))  # left, down, up, right
FAR_ROW_AT = ((31, 2), (54, 2), (77, 2), (100, 2))
PACKS_AT = ((0, 45), (124, 3))  # ours, theirs
DIGITS_AT = ((2, 5), (11, 5))  # within a pack
PORTRAIT_AT = (1, 2)
NAME_AT = (0, 30)
NAME_WIDTH = 42
MESSAGE_AT = (123, 32)
METER_AT = (127, 65)
BANNER_AT = (42, 32)  # it covers the piles and their edges, exactly
CAPTION_YS = (3, 16)  # in the lesson
