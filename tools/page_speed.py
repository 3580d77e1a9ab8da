"""Measures the page in headless Chromium: time to the menu, ticks a second, and memory.

Run `python -m tools.page_speed [--games N] [--plant]`. With --plant, the page is made slow and
leaky, and every figure must miss its budget.
"""

import argparse
import statistics
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest import mock

from playwright.sync_api import Browser

from spit.web import build
from tools.browser import PHONE, Tab, chromium, records
from tools.tour import ONE_TOUCH

_MENU_S_MAX = {1: 2, 4: 3}  # by how many times the CPU is throttled
_TICKS_PER_S_MIN = 99.5  # 100, as near as a few seconds can show it
_GROWTH_BYTES_MAX = 1_000_000
_LOADS = 5
_TIMED_TICKS = 500

# Added to desk.py, to log each hundredth tick of a game.
_TICK_COUNTER = """
_run, _logged = run, 0
def run(ms):
    global _logged
    sent = _run(ms)
    if not _handhelds:
        return sent
    match = getattr(_handhelds[0].console.program.task.session, "match", None)
    if match and match.clock // 100 != _logged:
        _logged = match.clock // 100
        print("ticks", match.clock)
    return sent
"""
_FAULTS = """
import time
time.sleep(3)
_counted, _leak = run, []
def run(ms):
    if _handhelds and _handhelds[0].console.time % 1000 < ms:
        _leak.append(bytes(300_000))
    if ms > 4:  # only the real clock gives so much at once
        time.sleep(0.2)
    return _counted(ms)
"""
# Mashes the arrows and A, stamps each log line with the time, and finds MicroPython's memory.
_WATCH = """
    const keys = ["KeyA", "KeyS", "KeyG", "KeyW", "KeyD"];
    let step = 0;
    window.mash = () => setInterval(() => {
        const code = keys[(step >> 1) % keys.length];
        const isMenu = !/deal|ticks/.test(window.lastLine);
        const isDown = step++ % 2 === 0 && isMenu === (code === "KeyG");
        dispatchEvent(new KeyboardEvent(isDown ? "keydown" : "keyup", { code }));
    }, 60);
    const log = console.log;
    console.log = line => log(`${window.lastLine = line} ${performance.now()}`);
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...given) => {
        const made = await instantiate(...given);
        window.memory = made.instance.exports.memory;
        return made;
    };
"""


def _open(browser: Browser, url: str, slowdown: int, is_virtual: bool = False) -> Tab:
    tab = Tab(browser, PHONE, records(ONE_TOUCH, deck=40, fumbles=0), is_virtual)
    tab.page.add_init_script(_WATCH)
    tab.devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    tab.open(url)
    return tab


def _wait_for(tab: Tab, start: str, count: int, look_ms: int = 500) -> list[list[str]]:
    while len(tab.logged(start)) < count:
        if errors := tab.logged("page error") + tab.logged("spit: error"):
            raise SystemExit(errors[0])
        tab.wait(look_ms)
    return [line.split() for line in tab.logged(start)]


def _menu_s(browser: Browser, url: str, slowdown: int) -> float:
    tab = _open(browser, url, slowdown)
    ms = float(_wait_for(tab, "spit: menu", 1)[0][-1])
    tab.close()
    return ms / 1000


def _ticks_per_s(browser: Browser, url: str, slowdown: int) -> float:
    tab = _open(browser, url, slowdown)
    tab.page.evaluate("mash()")
    first, *_, last = _wait_for(tab, "ticks", 1 + _TIMED_TICKS // 100)
    tab.close()
    return 1000 * (int(last[1]) - int(first[1])) / (float(last[2]) - float(first[2]))


def _bytes_after(tab: Tab, games: int) -> int:
    """MicroPython's memory, and JavaScript's live heap."""
    _wait_for(tab, "spit: over", games, look_ms=10_000)
    tab.devtools.send("HeapProfiler.collectGarbage")
    heap = tab.devtools.send("Runtime.getHeapUsage")["usedSize"]
    return int(heap + tab.page.evaluate("memory.buffer.byteLength"))


def _report(words: str, is_met: bool) -> bool:
    print(words if is_met else f"{words}: MISSED", flush=True)
    return is_met


def _measure(browser: Browser, url: str, games: int) -> bool:
    met = []
    for slowdown, menu_s_max in _MENU_S_MAX.items():
        menu_s = statistics.median(_menu_s(browser, url, slowdown) for _ in range(_LOADS))
        met.append(_report(f"CPU / {slowdown}: menu in {menu_s:.2f} s", menu_s < menu_s_max))
        rate = _ticks_per_s(browser, url, slowdown)
        met.append(_report(f"CPU / {slowdown}: {rate:.1f} ticks/s", rate >= _TICKS_PER_S_MIN))
    tab = _open(browser, url, 1, is_virtual=True)
    tab.page.evaluate("mash()")
    warm_games = 1 + (games - 1) // 10
    warm, last = _bytes_after(tab, warm_games), _bytes_after(tab, games)
    words = f"{warm / 1e6:.1f} MB after {warm_games} games, {last / 1e6:.1f} MB after {games}"
    return _report(words, last - warm < _GROWTH_BYTES_MAX) and all(met)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--plant", action="store_true")
    options = parser.parse_args()
    files = build.python_files()
    files["spit/web/standins/desk.py"] += (_TICK_COUNTER + _FAULTS * options.plant).encode()
    with TemporaryDirectory() as folder, chromium() as browser:
        path = Path(folder, "spit.html")
        with mock.patch.object(build, "python_files", return_value=files):
            path.write_bytes(build.page())
        return 0 if _measure(browser, path.as_uri(), options.games) else 1


if __name__ == "__main__":
    sys.exit(main())
