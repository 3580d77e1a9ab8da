"""Where things are on the table, in pixels."""

from firmware.draw import index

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


def of_the_spots() -> "list[tuple[int, int, int]]":
    """Each spot's sheet, x and y, in the order of the names in spots.py."""
    (width, height), (left, top) = CARD_SIZE, BANNER_AT
    return (
        [(index.PILE, x, y + CAP_HEIGHT) for x, y in PILES_AT]
        + [(index.NEAR_CAP, x, y + height - CAP_HEIGHT) for x, y in PILES_AT]
        + [(index.FAR_CAP, x, y) for x, y in PILES_AT]
        + [(index.NEAR_CARD, x, y) for x, y in ROW_AT]
        + [(index.FAR_CARD, x, y) for x, y in FAR_ROW_AT]
        + [(index.FOOT, x, y + height - FOOT_HEIGHT) for x, y in ROW_AT]
        + [(index.LEFT_EDGE, left, top), (index.RIGHT_EDGE, PILES_AT[1][0] + width, top)]
        + [(index.GAP, PILES_AT[0][0] + width, top)]
        + [(index.MESSAGE,) + MESSAGE_AT, (index.METER,) + METER_AT]
        + [(index.PACK, x, y) for x, y in PACKS_AT]
        + [(index.DEPTH, x, y + PACK_SIZE[1]) for x, y in PACKS_AT]
        + [(index.DIGIT, x + dx, y + dy) for x, y in PACKS_AT for dx, dy in DIGITS_AT]
        + [(index.PORTRAIT,) + PORTRAIT_AT]
        + [(index.BANNER, left, top + strip * height // 4) for strip in range(4)]
    )
