"""The page from a file, in Chromium, on the virtual clock and seed of tools/browser_clock.js."""

import functools

import pytest

from spit.web import build
from tests import words
from tests.spit.web import playing
from tests.spit.web.playing import deal, key_card, move, press, until
from tools.browser import DESKTOP, Tab

pytestmark = pytest.mark.browser

RAISE, RAISED = "raise ValueError('<b>planted</b>')", "ValueError: <b>planted</b>"
# As when a frame comes before any timer has, which Low Power Mode's 30 ms makes common
NO_TIMERS = "setInterval = () => 0; requestAnimationFrame = call => { window.drawFrame = call }"
SPY_ON_SOUND = """
    window.speeds = new Set();
    const set = AudioParam.prototype.setValueAtTime;
    AudioParam.prototype.setValueAtTime = function (value, time) {
        speeds.add(value);
        return set.call(this, value, time);
    };
"""


def test_a_game_has_sound_and_lights(start):
    tab, lights = start(script=SPY_ON_SOUND), set()
    assert tab.log == ["spit: menu"]

    def play():
        move(tab, key_card)
        tab.wait(48)
        lights.add(tab.page.inner_html(".lights"))

    deal(tab, lambda: press(tab, "Space"))
    until(tab, lambda: len(lights) > 2 and tab.page.evaluate("speeds.size") > 3, play)


def test_two_consoles_side_by_side_finish_a_game_and_agree(start, short_game_file):
    tab = start(file=short_game_file)
    tab.page.click("#two")
    tab.wait(2000)
    deal(tab, lambda: press(tab, "g", "Enter"))
    second = functools.partial(key_card, keys=playing.SECOND_KEYS)

    def play():
        move(tab, key_card)
        tab.wait(100)
        move(tab, second, 1)

    until(tab, lambda: tab.logged("spit: over"), play, 200)
    tab.wait(1000)
    assert tab.logged("[2] spit: over") == ["[2] " + tab.logged("spit: over")[0]]
    assert {tab.read(0).heading, tab.read(1).heading} == {words.WON, words.LOST}
    tab.page.click("#two")
    tab.wait(1000)
    press(tab, "k")
    assert tab.page.locator(".screen").count() == 1
    assert tab.read().heading == "SPIT!"


def test_a_gamepad_works_the_menu(start):
    tab = start(script="navigator.getGamepads = () => [null, window.gamepad ?? null]")

    def push(axes=(0, 0), button=None):
        buttons = [{"pressed": number == button} for number in range(16)]
        for gamepad in ({"axes": axes, "buttons": buttons}, None):
            tab.page.evaluate("gamepad => { window.gamepad = gamepad }", gamepad)
            tab.wait(100)

    push(axes=(0.2, 0.9))
    push(button=13)
    assert tab.read().chosen == "Two on one console"
    push(button=0)
    assert (tab.read().heading, tab.read().lines[-1]) == ("READY?", "A: ready B: back")


def test_it_plays_where_gamepads_are_forbidden(start):
    tab = start(script="navigator.getGamepads = () => { throw new DOMException('forbidden') }")
    press(tab, "Enter")
    assert tab.read().heading == "READY?"


def test_each_frame_is_up_to_date_when_timers_are_slowed_to_save_power(start):
    tab = start(script=NO_TIMERS)
    for key, heading in (("Enter", "READY?"), ("Escape", "SPIT!")):
        tab.page.keyboard.press(key)
        tab.wait(28)
        tab.page.evaluate("drawFrame()")
        assert tab.read().heading == heading


@pytest.fixture
def broken(browser, tmp_path, monkeypatch, runtime):
    """Opens a page that has this at the end of one of its Python files."""
    tab, files = Tab(browser, DESKTOP), build.python_files()

    def open_with(name, ending):
        files[name] += ending.encode()
        monkeypatch.setattr(build, "python_files", lambda: files)
        (tmp_path / "broken.html").write_bytes(build.page())
        tab.open((tmp_path / "broken.html").as_uri())
        return tab

    yield open_with
    tab.close()


@pytest.mark.parametrize("ending", [RAISE, f"def fail(_): {RAISE}\nLoop.poll = fail"])
def test_a_failure_in_the_firmware_is_logged_and_shown_on_the_page(broken, ending):
    name = "firmware/loop.py"
    tab = broken(name, ending)
    # As a browser does with an exception in a timer, which the virtual clock would hand to us
    tab.page.evaluate("() => { try { advance(100) } catch (error) { reportError(error) } }")
    assert RAISED in tab.page.inner_text("#failure")
    assert name in tab.page.inner_text("#failure")
    assert tab.logged("spit: error") == [f"spit: error {RAISED}"]


@pytest.mark.parametrize("ending", [RAISE, f"def set_key(*_): {RAISE}"], ids=["loading", "later"])
def test_any_other_failure_is_shown_on_the_page_as_text(broken, ending):
    tab = broken("spit/web/standins/desk.py", ending)
    tab.page.add_script_tag(content="throw new Error('from an extension')")
    press(tab, "g")
    assert RAISED in tab.page.inner_text("#failure")
    assert tab.page.is_visible("#failure")
