"""The clocks, controls, battery and link port, as a program sees them."""

import os

import pytest

from bench.emulator import MS, SECOND, Cable, Terminal, run_together


@pytest.mark.parametrize("error", [0, 0.025, -0.025])
def test_clock_error_moves_timers_but_not_baud(boot, error):
    program = """
for wait in (lambda: time.sleep(0.5), lambda: spin(500)):
    led.value = True
    wait()
    led.value = False
uart.write(b"ab")
"""
    console = boot(program, clock_error=error)
    times = []
    console.on_uart = lambda _byte, time: times.append(time)
    console.run(1100 * MS)
    assert [span.duration / MS for span in console.spans] == pytest.approx(
        [500 / (1 + error)] * 2, abs=1.5
    )
    assert times[1] - times[0] == pytest.approx(10 * SECOND / 115200, rel=0.002)


def test_noise_only_while_unplugged(boot):
    program = """
while True:
    uart.reset_input_buffer()
    time.sleep(0.2)
    print(uart.in_waiting)
"""
    noisy, quiet = boot(program, noise=500), boot(program)
    cable = Cable(noisy, quiet)
    run_together([noisy, quiet], 410 * MS)
    assert noisy.lines[-1] == "0"
    cable.plugged = False
    run_together([noisy, quiet], 400 * MS)
    assert 60 < int(noisy.lines[-1]) < 140
    assert set(quiet.lines) == {"0"}


def test_directions(boot):
    program = """
import analogio
names = ("JOYSTICK_X", "JOYSTICK_Y")
axes = [analogio.AnalogIn(getattr(board, name)) for name in names if hasattr(board, name)]
while True:
    while event := keys.events.get():
        if event.pressed:
            print("key", event.key_number)
    values = [axis.value for axis in axes]
    if any(abs(value - 0x8000) > 99 for value in values):
        print("stick", *(round(value / 0x8000) - 1 for value in values))
    time.sleep(0.01)
"""
    console = boot(program)
    console.run(200 * MS)
    stick = {"right": "1 0", "down": "0 1", "up": "0 -1", "left": "-1 0"}
    for number, direction in enumerate(stick, 4):
        console.press(direction)
        console.run(50 * MS)
        console.release(direction)
        console.run(50 * MS)
        assert set(console.lines) == {
            f"stick {stick[direction]}" if console.board.has_stick else f"key {number}"
        }
        console.lines.clear()


def test_terminal(boot):
    console = boot("time.sleep(0.02)\nuart.write(uart.read(8).upper())")
    with open(
        os.open(Terminal(console).path, os.O_RDWR | os.O_NOCTTY | os.O_NONBLOCK), "r+b", 0
    ) as port:
        port.write(b"ping\n")
        console.run(50 * MS)
        assert port.read(8) == b"PING\n"


def test_buttons_have_their_key_numbers(boot):
    program = """
while True:
    if event := keys.events.get():
        print(event.key_number, event.pressed)
    time.sleep(0.001)
"""
    console = boot(program)
    for action in (console.press, console.release):
        for button in ("b", "a", "start", "select"):
            action(button)
            console.run(20 * MS)
    assert console.lines == [f"{key} {down}" for down in (True, False) for key in range(4)]


def test_an_input_follows_its_pull(boot):
    program = """
for name in ("D2", "D5"):  # ports B and A
    pin = digitalio.DigitalInOut(getattr(board, name))
    for pull in (digitalio.Pull.UP, digitalio.Pull.DOWN):
        pin.switch_to_input(pull)
        print(pin.value)
"""
    console = boot(program)
    console.run(50 * MS)
    assert console.lines == ["True", "False"] * 2


def test_a_reload_claims_its_pins_again(boot):
    """The firmware frees pins through WRCONFIG, and takes a configured pin to be in use."""
    program = """
for pin in (board.A4, board.D5, board.D2, board.D3):
    digitalio.DigitalInOut(pin).switch_to_input(digitalio.Pull.UP)
print("claimed")
supervisor.reload()
"""
    console = boot(program)
    console.run(SECOND)
    assert console.lines.count("claimed") >= 2, console.lines
    assert console.chip.resets == 0


def test_stick_reads_are_logged_until_forgotten(boot):
    program = """
import analogio
battery = analogio.AnalogIn(board.A6)
x, y = analogio.AnalogIn(board.JOYSTICK_X), analogio.AnalogIn(board.JOYSTICK_Y)
for source in (x, battery, y):
    led.value = True
    source.value
    led.value = False
    time.sleep(0.01)
"""
    console = boot(program)
    if not console.board.has_stick:
        pytest.skip("a PyBadge has no stick")
    console.run(100 * MS)
    reads = [
        sum(0 < time - span.start < span.duration for time in console.stick_reads)
        for span in console.spans
    ]
    assert reads == [2, 0, 2]  # the firmware converts twice for each value
    assert len(console.stick_reads) == 4
    console.forget_history()
    assert console.stick_reads == []


def test_a6_sees_half_of_the_battery(boot):
    program = """
import analogio
battery = analogio.AnalogIn(board.A6)
while True:
    print(battery.value * 3300 // 65535)
    time.sleep(0.01)
"""
    console = boot(program)
    console.run(30 * MS)
    assert int(console.lines[-1]) == pytest.approx(2000, abs=2)
    for battery_mv, pin_mv in ((3500, 1750), (0, 0), (9000, 3300)):
        console.battery_mv = battery_mv
        console.run(30 * MS)
        assert int(console.lines[-1]) == pytest.approx(pin_mv, abs=2)
