"""The screen and NeoPixel decoders. No ELF is needed."""

import io
import struct

from PIL import Image

from bench.emulator.parts import NeoPixels, Rect, Screen

RED, GREEN, BLUE, BLACK = b"\xf8\x00", b"\x07\xe0", b"\x00\x1f", b"\x00\x00"
BYTE_TIME = 10


def draw(screen, rect, *pieces, time=0):
    for command, first, count in ((0x2A, rect.x, rect.width), (0x2B, rect.y, rect.height)):
        screen.command(command)
        screen.data(struct.pack(">HH", first, first + count - 1), time, BYTE_TIME)
    screen.command(0x2C)
    for piece in pieces:
        screen.data(piece, time, BYTE_TIME)
        time += len(piece) * BYTE_TIME


def test_pixels_fill_the_window_however_the_bytes_are_split():
    screen, data = Screen(), RED + GREEN + BLUE + RED
    draw(screen, Rect(158, 126, 2, 2), data[:3], data[3:])
    image = Image.open(io.BytesIO(screen.png()))
    assert image.getbbox() == (158, 126, 160, 128)
    colours = [image.getpixel((x, y)) for y in (126, 127) for x in (158, 159)]
    assert colours == [(255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 0, 0)]
    assert [(write.rect, write.size) for write in screen.writes] == [(Rect(158, 126, 2, 2), 8)]


def test_a_window_off_the_screen_draws_nothing():
    screen = Screen()
    draw(screen, Rect(159, 0, 2, 1), RED * 2)
    assert not any(screen.pixels)
    assert screen.writes == []


def test_latency_ends_with_the_row_that_changed():
    screen = Screen()
    for time in (1000, 2000):  # the second changes nothing
        draw(screen, Rect(4, 8, 2, 2), BLACK * 3 + RED, time=time)
    assert screen.latency(900, Rect(5, 9, 1, 1)) == 100 + 8 * BYTE_TIME
    assert screen.latency(900, Rect(4, 8, 1, 2)) is None
    assert screen.latency(900, Rect(4, 8, 2, 1)) is None
    assert screen.latency(1500) is None


def test_neopixels_take_green_first_and_start_again_after_a_gap():
    pixels, instructions = NeoPixels(), 0
    for frame in (bytes(range(1, 7)), bytes((200, 100, 50))):
        instructions += 1000
        for bit in "".join(f"{byte:08b}" for byte in frame):
            pixels.edge(True, instructions)
            pixels.edge(False, instructions + (70 if bit == "1" else 25))
            instructions += 100
    assert pixels.colors[:3] == [(100, 200, 50), (5, 4, 6), (0, 0, 0)]
