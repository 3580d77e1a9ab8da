"""Where things are on the table, in pixels."""

CARD_SIZE = (30, 40)
FAR_CARD_SIZE = (24, 28)
PACK_SIZE = (22, 24)
CAP_HEIGHT = 5  # of each end of a pile: the part that shows who played it
FOOT_HEIGHT = 9  # of a card in our row: the part that shows its arrow
EDGE_WIDTH = 3  # beside a pile: the cards below
DIGIT_SIZE = (9, 14)

PILES_AT = ((47, 32), (83, 32))
LABELS_AT = ((35, 46), (116, 46))
ROW_AT = ((11, 81), (47, 87), (83, 75), (119, 81))  # left, down, up, right
FAR_ROW_AT = ((28, 1), (54, 1), (80, 1), (106, 1))
PACKS_AT = ((7, 47), (135, 1))  # ours, theirs
PORTRAIT_AT = (1, 2)
NAME_AT = (0, 30)
NAME_WIDTH = 43
MESSAGE_AT = (124, 33)
METER_AT = (126, 69)
BANNER_AT = (44, 32)  # it covers the piles and their edges, exactly
CAPTION_YS = (3, 16)  # in the lesson
