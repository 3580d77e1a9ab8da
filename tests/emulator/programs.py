"""What the test programs share."""

PRELUDE = """
import gc, time, board, busio, digitalio, displayio, keypad, supervisor
display = board.DISPLAY
display.auto_refresh = False
led = digitalio.DigitalInOut(board.D13)
led.switch_to_output()
keys = keypad.ShiftRegisterKeys(clock=board.BUTTON_CLOCK, data=board.BUTTON_OUT,
    latch=board.BUTTON_LATCH, key_count=8, value_when_pressed=True, interval=0.005)
uart = busio.UART(board.TX, board.RX, baudrate=115200, timeout=0, receiver_buffer_size=1024)
palette = displayio.Palette(1)
palette[0] = 0xFFFFFF
square = displayio.TileGrid(displayio.Bitmap(8, 8, 1), pixel_shader=palette, x=16, y=32)
display.root_group = displayio.Group()
display.root_group.append(square)
display.refresh()
def spin(ms):
    end = supervisor.ticks_ms() + ms
    while supervisor.ticks_ms() < end:
        pass
print("ready")
time.sleep(0.003)  # the test takes over here
"""
