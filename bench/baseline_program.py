"""The same table drawn the usual way, with sprites and a label. It goes on a drive as code.py.

It has no rules, link or sound: A moves the first card to the right pile. Buttons are scanned
as in the game, so only the drawing differs.
"""

import time

import bitmaptools
import board
import displayio
import keypad
import terminalio
from adafruit_display_text.label import Label

NEAR_CARDS = ((47, 32), (83, 32), (11, 81), (47, 87), (83, 75), (119, 81))
FAR_CARDS = ((26, 1), (54, 1), (82, 1), (110, 1))
RIGHT_PILE, FIRST_CARD = 1, 2
KEY_A = 1

palette = displayio.Palette(3)
palette[0], palette[1], palette[2] = 0xF8F8F0, 0x182030, 0x106040
group = displayio.Group()


def add_cards(width: int, height: int, places: "tuple[tuple[int, int], ...]") -> None:
    sheet = displayio.Bitmap(10 * width, height, 3)
    for card in range(10):
        left = card * width + 3
        bitmaptools.fill_region(sheet, left, 3, left + 2 * card + 2, height - 3, 1)
    for x, y in places:
        group.append(
            displayio.TileGrid(
                sheet, pixel_shader=palette, tile_width=width, tile_height=height, x=x, y=y
            )
        )


felt = displayio.Bitmap(16, 16, 3)
felt.fill(2)
group.append(displayio.TileGrid(felt, pixel_shader=palette, width=10, height=8))
add_cards(30, 40, NEAR_CARDS)
add_cards(24, 28, FAR_CARDS)
cards = [layer for layer in group if isinstance(layer, displayio.TileGrid)][1:]
count = Label(terminalio.FONT, text="99", x=12, y=62, scale=2)
group.append(count)

keys = keypad.ShiftRegisterKeys(
    clock=board.BUTTON_CLOCK,
    data=board.BUTTON_OUT,
    latch=board.BUTTON_LATCH,
    key_count=8,
    value_when_pressed=True,
    interval=0.001,
    debounce_threshold=1,
)
board.DISPLAY.auto_refresh = False
board.DISPLAY.root_group = group
board.DISPLAY.refresh()
print("ready")

played = 0
while True:
    event = keys.events.get()
    if event and event.pressed and event.key_number == KEY_A:
        played += 1
        cards[RIGHT_PILE][0] = played % 10
        cards[FIRST_CARD][0] = (played + 1) % 10
        count.text = str(99 - played)
    board.DISPLAY.refresh()
    time.sleep(0.01)
