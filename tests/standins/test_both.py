"""What CircuitPython 10.2.1 does, asked of both sets of stand-ins as the firmware would ask it.

Each heading names the file of CircuitPython's source that gives the expected values.
"""

from array import array

import pytest

from firmware.saves.store import SIZE
from firmware.ticks import elapsed
from tests.standins.rigs import Desktop, Page

SCAN_MS = 1
QUEUE_EVENTS = 64
BUFFER_BYTES = 256
KEYPAD_ORDER = ("b", "a", "start", "select", "right", "down", "up", "left")


@pytest.fixture(params=[Desktop, Page])
def rig(request):
    return request.param()


def now(rig):
    return rig.modules["supervisor"].ticks_ms()


# Keys: shared-module/keypad/__init__.c and EventQueue.c


@pytest.fixture
def keys(rig):
    board = rig.modules["board"]
    return rig.modules["keypad"].ShiftRegisterKeys(
        clock=board.BUTTON_CLOCK,
        data=board.BUTTON_OUT,
        latch=board.BUTTON_LATCH,
        key_count=len(KEYPAD_ORDER),
        value_when_pressed=True,
        interval=SCAN_MS / 1000,
    )


def change(rig, name, *states):
    for is_down in states:
        rig.set_key(name, is_down)
        rig.wait(10)


def drain(rig, keys):
    event, found = rig.modules["keypad"].Event(), []
    while keys.events.get_into(event):
        found.append((event.key_number, event.pressed))
    return found


def test_keys_have_their_numbers_and_come_in_order(rig, keys):
    assert not keys.events
    for name in KEYPAD_ORDER:
        change(rig, name, True, False)
    assert keys.events
    assert drain(rig, keys) == [(key, down) for key in range(8) for down in (True, False)]
    assert not keys.events


def test_only_a_change_is_an_event(rig, keys):
    change(rig, "a", False, True, True)
    assert drain(rig, keys) == [(1, True)]


def test_an_event_has_the_time_of_its_scan_and_an_empty_queue_leaves_it_alone(rig, keys):
    rig.wait(30)
    event, pressed_at = rig.modules["keypad"].Event(), now(rig)
    change(rig, "up", True)
    assert (keys.events.get_into(event), keys.events.get_into(event)) == (True, False)
    assert event.key_number == 6
    assert 0 <= elapsed(event.timestamp, pressed_at) <= SCAN_MS


@pytest.mark.parametrize("extra", [0, 1])
def test_a_full_queue_keeps_the_oldest_and_says_so_until_it_is_cleared(rig, keys, extra):
    change(rig, "b", *[True, False] * (QUEUE_EVENTS // 2))
    change(rig, "a", *[True] * extra)
    assert keys.events.overflowed == bool(extra)
    assert drain(rig, keys) == [(0, True), (0, False)] * (QUEUE_EVENTS // 2)
    assert keys.events.overflowed == bool(extra)
    keys.events.clear()
    assert not keys.events.overflowed


def test_clear_drops_what_has_happened_and_reset_reports_what_is_held(rig, keys):
    change(rig, "left", True)
    change(rig, "a", True, False)
    change(rig, "b", True)
    keys.events.clear()
    assert drain(rig, keys) == []
    keys.reset()
    assert drain(rig, keys) == [(0, True), (7, True)]


def test_a_reset_is_a_new_scan_with_its_own_time(rig, keys):
    change(rig, "a", True)
    drain(rig, keys)
    rig.wait(500)
    keys.reset()
    event = rig.modules["keypad"].Event()
    assert keys.events.get_into(event)
    assert event.timestamp == now(rig)


# The wire: ports/atmel-samd/common-hal/busio/UART.c, and utils_ringbuffer.c in its asf4


def open_uart(rig):
    board = rig.modules["board"]
    return rig.modules["busio"].UART(
        board.TX, board.RX, baudrate=115200, timeout=0, receiver_buffer_size=BUFFER_BYTES
    )


def read(uart, size):
    buffer = bytearray(size)
    count = uart.readinto(buffer)
    return None if count is None else bytes(buffer[:count])


def test_a_read_gives_what_fits_and_then_none(rig):
    uart = open_uart(rig)
    rig.send(b"\x00ab")
    rig.send(b"c\xff")
    assert [read(uart, 4) for _ in range(3)] == [b"\x00abc", b"\xff", None]


def test_a_full_buffer_loses_its_oldest_bytes(rig):
    uart, data = open_uart(rig), bytes(at % 251 for at in range(BUFFER_BYTES + 44))
    rig.send(data)
    assert read(uart, 1000) == data[-BUFFER_BYTES:]


def test_a_frame_may_be_changed_once_it_is_written_and_is_not_echoed(rig):
    uart, frame = open_uart(rig), bytearray(b"one")
    uart.write(frame)
    frame[:] = b"two"
    uart.write(frame)
    assert (rig.received(), read(uart, 8)) == (b"onetwo", None)


def test_a_reopened_uart_has_nothing_from_before(rig):
    uart = open_uart(rig)
    rig.send(b"old")
    uart.deinit()
    uart = open_uart(rig)
    rig.send(b"new")
    assert read(uart, 8) == b"new"


# Sound: shared-bindings/audiocore/RawSample.c and ports/atmel-samd/common-hal/audioio/AudioOut.c


@pytest.fixture
def speaker(rig):
    board, wave = rig.modules["board"], array("H", [1, 2, 3, 4])
    output = rig.modules["audioio"].AudioOut(board.SPEAKER, right_channel=board.A1)
    sample = rig.modules["audiocore"].RawSample(wave, channel_count=2)
    sample.sample_rate = 7040
    return output, sample, wave


def test_a_loop_sounds_until_it_is_stopped(rig, speaker):
    output, sample, _ = speaker
    assert rig.heard() is None
    output.play(sample, loop=True)
    rig.wait(1000)
    assert rig.heard() == (7040, [1, 3])
    output.stop()
    assert rig.heard() is None


def test_new_samples_are_heard_at_once_but_a_new_rate_waits_for_play(rig, speaker):
    output, sample, wave = speaker
    output.play(sample, loop=True)
    wave[0], sample.sample_rate = 9, 14080
    assert rig.heard() == (7040, [9, 3])
    output.play(sample, loop=True)
    assert rig.heard() == (14080, [9, 3])


def test_playing_once_ends_a_loop(rig, speaker):
    output, sample, _ = speaker
    output.play(sample, loop=True)
    output.play(sample)
    rig.wait(10)
    assert rig.heard() is None


# Storage: shared-bindings/nvm/ByteArray.c


def test_a_write_changes_only_its_own_bytes(rig):
    nvm, data = rig.modules["microcontroller"].nvm, bytes(at % 251 for at in range(SIZE))
    nvm[0:SIZE] = data
    nvm[2:4] = b"ab"
    assert nvm[0:SIZE] == data[:2] + b"ab" + data[4:]


def test_what_is_read_and_what_was_written_are_copies(rig):
    nvm, data = rig.modules["microcontroller"].nvm, bytearray(b"kept")
    nvm[0:4] = data
    copy = nvm[0:4]
    data[0] = copy[1] = 0
    assert (type(copy), nvm[0:4]) == (bytearray, b"kept")
