"""The table as nineteen spots, each showing one picture. Only those that change are sent."""

from micropython import const

from firmware.game.rules import EMPTY, SLOTS
from firmware.ui import art
from firmware.ui.art import STRIP_HEIGHT, STRIPS, Art

NEAR = const(0)  # sides of the table
FAR = const(1)
NEUTRAL = const(2)  # owns a card that was spat

# Card styles. Three frames of sliding in follow the last.
PLAIN = const(0)
MARKED = const(1)
LOCKED = const(2)
HINTED = const(3)
SLIDING = const(4)
NO_ARROW = const(4)
PICTURES_A_STYLE = const(11)  # ten numbers and EMPTY

# Messages
QUIET = const(0)
COUNT_READY = const(0)  # these three plus the count, 1 to 3
COUNT_STUCK = const(3)
COUNT_ONE_PACK = const(6)
SPIT = const(10)
FUMBLE = const(11)
BEATEN = const(12)
NO_FIT = const(13)
YOUR_MOVE = const(14)
THEIR_MOVE = const(15)
HOLD_ARROW = const(16)
SLOW_LINK = const(17)
ALL_OUT = const(18)
NO_MOVES = const(19)
RUN = const(17)  # plus its length
RUN_MIN = const(3)
RUN_MAX = const(9)

# Spots, in the order that they are drawn.
PILES = const(0)
FACES = const(2)
FAR_CARDS = const(6)
FEET = const(10)
MESSAGE = const(14)
DIGITS = const(15)
_ROW = ((11, 81), (47, 87), (83, 75), (119, 81))  # left, down, up, right
SPOTS = (  # sheet, x, y
    [(art.PILE, 47, 32), (art.PILE, 83, 32)]
    + [(art.FACE, x, y) for x, y in _ROW]
    + [(art.FAR_CARD, 26 + 28 * slot, 1) for slot in range(SLOTS)]
    + [(art.FOOT, x, y + 31) for x, y in _ROW]
    + [(art.MESSAGE, 123, 35)]
    + [(art.DIGIT, x, y) for y in (54, 34) for x in (13, 24)]
)

PIXELS_A_TICK = const(2600)  # both piles, or two cards and a little more: about 3 ms
_STRIPS_A_TICK = const(2)
_SLIDE_FRAME_TICKS = const(2)
_SLIDE_TICKS = const(3 * _SLIDE_FRAME_TICKS)
_UNDRAWN = const(255)


class TableView:
    def __init__(self, pictures: Art, first_strip: int = 0) -> None:
        """It wipes in over the first few ticks, from `first_strip` down."""
        self._art = pictures
        self._strip = first_strip
        self._wanted = bytearray([_UNDRAWN] * len(SPOTS))
        self._shown = bytearray(self._wanted)
        self._sizes = [art.SHEETS[sheet][0] * art.SHEETS[sheet][1] for sheet, _, _ in SPOTS]
        self._resting = bytearray(2 * SLOTS)  # the rows' pictures, once their cards are still
        self._slides = bytearray(2 * SLOTS)  # ticks left
        self._sliding = 0  # ticks until all cards are still

    def show_pile(self, pile: int, card: int, owner: int) -> None:
        """Drawn at once, since both players are waiting to see it. That is enough for a tick."""
        self._wanted[pile] = picture = owner * PICTURES_A_STYLE + card
        if picture != self._shown[pile] and self._strip == STRIPS:
            self._draw(pile)

    def slide(self, side: int, slot: int) -> None:
        self._slides[side * SLOTS + slot] = self._sliding = _SLIDE_TICKS + 1

    def set_card(self, side: int, slot: int, card: int, style: int, arrow: bool) -> None:
        if side == NEAR:
            foot = SLIDING if card == EMPTY else style
            self._wanted[FEET + slot] = foot * (NO_ARROW + 1) + (slot if arrow else NO_ARROW)
        index = side * SLOTS + slot
        self._resting[index] = self._wanted[FACES + index] = style * PICTURES_A_STYLE + card

    def set_count(self, side: int, count: int) -> None:
        first = side * PICTURES_A_STYLE
        self._wanted[DIGITS + 2 * side] = first + (count // 10 or EMPTY)
        self._wanted[DIGITS + 2 * side + 1] = first + count % 10

    def set_message(self, message: int) -> None:
        self._wanted[MESSAGE] = message

    def flush(self) -> None:
        """Draw as much as this tick has time for."""
        if self._sliding:
            self._slide_cards()
        if self._strip < STRIPS:
            for _ in range(_STRIPS_A_TICK):
                self._art.draw(art.FELT, self._strip, 0, self._strip * STRIP_HEIGHT)
                self._strip += 1
        elif self._wanted != self._shown:
            self._draw_changes()

    def _slide_cards(self) -> None:
        self._sliding -= 1
        for index in range(2 * SLOTS):
            if self._slides[index]:
                self._slides[index] = ticks = self._slides[index] - 1
                picture = self._resting[index]
                if ticks:
                    frame = (_SLIDE_TICKS - ticks) // _SLIDE_FRAME_TICKS
                    picture = (SLIDING + frame) * PICTURES_A_STYLE + picture % PICTURES_A_STYLE
                self._wanted[FACES + index] = picture

    def _draw_changes(self) -> None:
        shown = self._shown
        pixels = spot = 0
        for picture in self._wanted:
            if picture != shown[spot] and pixels + self._sizes[spot] <= PIXELS_A_TICK:
                self._draw(spot)
                pixels += self._sizes[spot]
            spot += 1  # noqa: SIM113 (enumerate allocates)

    def _draw(self, spot: int) -> None:
        sheet, x, y = SPOTS[spot]
        self._shown[spot] = picture = self._wanted[spot]
        self._art.draw(sheet, picture, x, y)
