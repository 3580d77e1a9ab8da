"""Each probe on a tiny program with a known answer."""

import pytest

from bench.emulator import MS, SECOND, Rect


def during(console, span):
    return console.probes.report(span.start, span.start + span.duration)


def run_and_report(console, duration):
    start = console.cpu.now
    console.run(duration)
    return console.probes.report(start, start + duration)


@pytest.mark.parametrize(
    ("statement", "count", "size", "kept"),
    [
        ("x = i + 1", 0, 0, 0),  # negative control
        ("x = (i, i)", 10, 160, 160),
        ("x = bytearray(100)", 20, 1280, 1280),
        ("grown.extend(block)", 10, 320, 320),  # grows in place
        ("keys.events.get()", 10, 160, 0),  # frees its unused event
    ],
)
def test_allocations_match_mem_alloc(boot, statement, count, size, kept):
    program = f"""
def main():
    block = bytes(32)
    grown = bytearray(16384)
    grown.extend(block)  # moves it to where there is room
    before = gc.mem_alloc()
    led.value = True
    for i in range(10):
        {statement}
    led.value = False
    print(gc.mem_alloc() - before)
gc.collect()
main()
"""
    console = boot(program)
    console.run(100 * MS)
    report = during(console, console.spans[0])
    assert (report.allocations, report.allocated_bytes, report.collections) == (count, size, 0)
    assert report.allocated_bytes - report.freed_bytes == int(console.lines[0]) == kept


def test_compiling_matches_mem_alloc(boot):
    program = """
def main():
    gc.collect()
    gc.disable()
    before = gc.mem_alloc()
    led.value = True
    exec("x = {n: str(n) * n for n in range(12)}", {})
    led.value = False
    print(gc.mem_alloc() - before)
main()
"""
    console = boot(program)
    console.run(100 * MS)
    report = during(console, console.spans[0])
    assert report.freed_bytes > 0
    assert report.allocated_bytes - report.freed_bytes == int(console.lines[0])


def test_collections_asked_for_and_automatic(boot):
    program = """
led.value = True
for i in range(3):
    gc.collect()
led.value = False
led.value = True
drops, last = 0, gc.mem_alloc()
for i in range(300):
    bytearray(200)
    drops += gc.mem_alloc() < last + 200
    last = gc.mem_alloc()
led.value = False
print(drops)
"""
    console = boot(program)
    console.run(SECOND)
    asked, automatic = (during(console, span).collections for span in console.spans)
    assert asked == 3
    assert automatic == int(console.lines[0]) > 0


@pytest.mark.parametrize(
    ("body", "load", "longest", "p99"),
    [
        ("time.sleep(0.02)", 0, 0, 0),  # negative control
        ("spin(5); time.sleep(0.015)", 0.25, 5, 5),
        ("spin(30 if n == 50 else 4); time.sleep(0.004)", 0.5, 30, 4),
        ("pass", 1, 1000, 1000),
    ],
)
def test_load_and_busy_stretches(boot, body, load, longest, p99):
    console = boot(f"for n in range(10**6):\n    {body}")
    console.run(20 * MS)
    report = run_and_report(console, SECOND)
    assert report.cpu_load == pytest.approx(load, abs=0.04)
    assert report.longest_busy_ms == pytest.approx(longest, abs=1.1)
    assert report.p99_busy_ms == pytest.approx(p99, abs=1.1)


def test_auto_refresh_inside_a_sleep_is_busy(boot):
    console = boot("display.root_group.scale = 3\ndisplay.auto_refresh = True")
    report = run_and_report(console, 200 * MS)
    assert report.pixels_sent >= 24 * 24
    assert report.longest_busy_ms > 2


def test_screen_writes_and_latency(boot):
    program = """
while True:
    event = keys.events.get()
    if event and event.pressed:
        time.sleep(0.05)
        palette[0] = 0xFF0000
        square[0] = 0
        display.refresh()
    time.sleep(0.001)
"""
    console = boot(program)
    screen, square = console.screen, Rect(16, 32, 8, 8)
    for changes in (True, False):  # the second press draws red over red
        pressed = console.cpu.now
        console.press("a")
        assert run_and_report(console, 100 * MS).pixels_sent == 64
        console.release("a")
        assert run_and_report(console, 100 * MS).pixels_sent == 0
        assert (screen.writes[-1].rect, screen.writes[-1].changed) == (square, changes)
        latency = screen.latency(pressed, Rect(23, 39, 1, 1))
        assert latency == (pytest.approx(54 * MS, abs=4 * MS) if changes else None)
        assert screen.latency(pressed, Rect(24, 32, 8, 8)) is None
        assert screen.latency(pressed, Rect(16, 40, 8, 8)) is None
