"""Each spot of the table: its sheet, and its x and y. spots.py names them, in this order."""

from firmware.draw import index, places

_WIDTH, _HEIGHT = places.CARD_SIZE
_X, _Y = places.BANNER_AT
SPOTS = (
    [(index.PILE, x, y + places.CAP_HEIGHT) for x, y in places.PILES_AT]
    + [(index.NEAR_CAP, x, y + _HEIGHT - places.CAP_HEIGHT) for x, y in places.PILES_AT]
    + [(index.FAR_CAP, x, y) for x, y in places.PILES_AT]
    + [(index.NEAR_CARD, x, y) for x, y in places.ROW_AT]
    + [(index.FAR_CARD, x, y) for x, y in places.FAR_ROW_AT]
    + [(index.FOOT, x, y + _HEIGHT - places.FOOT_HEIGHT) for x, y in places.ROW_AT]
    + [(index.LEFT_EDGE, _X, _Y), (index.RIGHT_EDGE, places.PILES_AT[1][0] + _WIDTH, _Y)]
    + [(index.GAP, places.PILES_AT[0][0] + _WIDTH, _Y)]
    + [(index.MESSAGE,) + places.MESSAGE_AT, (index.METER,) + places.METER_AT]
    + [(index.PACK, x, y) for x, y in places.PACKS_AT]
    + [(index.DEPTH, x, y + places.PACK_SIZE[1]) for x, y in places.PACKS_AT]
    + [(index.DIGIT, x + dx, y + dy) for x, y in places.PACKS_AT for dx, dy in places.DIGITS_AT]
    + [(index.PORTRAIT,) + places.PORTRAIT_AT]
    + [(index.BANNER, _X, _Y + strip * _HEIGHT // 4) for strip in range(4)]
)
