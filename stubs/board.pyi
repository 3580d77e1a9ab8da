# The pins that the game uses. The published stub has none until a board is chosen.
from busdisplay import BusDisplay
from microcontroller import Pin

board_id: str
DISPLAY: BusDisplay
A6: Pin
BUTTON_CLOCK: Pin
BUTTON_LATCH: Pin
BUTTON_OUT: Pin
D2: Pin
D3: Pin
JOYSTICK_X: Pin
JOYSTICK_Y: Pin
NEOPIXEL: Pin
RX: Pin
SPEAKER: Pin
SPEAKER_ENABLE: Pin
TX: Pin
