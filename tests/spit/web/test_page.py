"""The page from a file, in Chromium, on the virtual clock and seed of tools/browser_clock.js."""

import dataclasses
import functools
import itertools

import pytest

from sim.scripted.bot import moves
from spit.web import build
from tests import words
from tests.spit.web import playing
from tests.spit.web.playing import deal, key_card, move, press, tap_button, tap_row, until
from tools.browser import DESKTOP, PHONE, Tab, records
from tools.tour import AIM, CURSOR, ONE_TOUCH

pytestmark = pytest.mark.browser

MOVE_MS = 400  # enough for a marker to get to any card
RAISE, RAISED = "raise ValueError('<b>planted</b>')", "ValueError: <b>planted</b>"
SPY_ON_SOUND = """
    window.speeds = new Set();
    const set = AudioParam.prototype.setValueAtTime;
    AudioParam.prototype.setValueAtTime = function (value, time) {
        speeds.add(value);
        return set.call(this, value, time);
    };
"""


def finish(tab, each_move):
    until(tab, lambda: tab.logged("spit: over"), each_move, MOVE_MS)
    tab.wait(1000)


def test_a_game_by_keys_has_sound_and_lights_and_its_record_outlasts_a_reload(start, page_file):
    def look_at_records():
        press(tab, *"sssss", "g")
        return tab.read().text

    tab = start(nvm=records(deck=40), script=SPY_ON_SOUND)
    assert tab.log == ["spit: menu"]
    blank = look_at_records()
    press(tab, "Escape")
    deal(tab, lambda: press(tab, "Space"))
    press(tab, "Escape")
    assert tab.read().heading == "PAUSED"
    tab.wait(500)
    press(tab, "Enter")
    lights = set()

    def play():
        move(tab, key_card)
        tab.wait(48)
        lights.add(tab.page.inner_html(".lights"))

    finish(tab, play)
    assert tab.read().heading == words.WON
    assert len(lights) > 2
    assert tab.page.evaluate("speeds.size") > 5
    press(tab, "f")
    after = look_at_records()
    assert after != blank
    tab.open(page_file.as_uri())
    tab.wait(600)
    assert look_at_records() == after


@pytest.mark.parametrize("scheme", [AIM, CURSOR, ONE_TOUCH], ids=["aim", "cursor", "one-touch"])
def test_a_game_by_touch_on_a_phone(start, scheme):
    tab = start(PHONE, records(scheme, deck=40))
    gestures = [playing.tap_card, playing.flick_card, playing.hold_card]
    gestures += [playing.thumb_card] * (scheme == AIM)
    turns, landed = itertools.cycle(gestures), set()

    def play(tab, slot, pile):
        gesture, before = next(turns), tab.read().table
        gesture(tab, slot, pile)
        tab.wait(MOVE_MS)
        after = tab.read().table
        assert not after or "locked" not in after.styles
        if after and after.cards_left[1] == before.cards_left[1]:  # the computer kept out of it
            assert after.cards_left[0] == before.cards_left[0] - 1, gesture
            assert after.piles[pile] == before.row[slot] or scheme == ONE_TOUCH
            landed.add(gesture)

    deal(tab, lambda: tap_button(tab, "a"))
    finish(tab, lambda: move(tab, play))
    assert tab.read().heading in (words.WON, words.LOST, words.TIED)
    assert landed == set(gestures)


def test_touches_choose_rows_letters_values_and_offers_on_a_phone(start):
    tab = start(PHONE)
    assert tap_row(tab, 6).chosen == "Play"  # that row only explains
    assert tap_row(tab, 4).heading == "PLAYERS"
    before = tap_row(tab, 1).heading.strip("-")  # a new one
    for row, x in ((4, 87), (5, 57), (2, 1)):  # the last is in the margin
        tap_row(tab, row, x)
    assert tab.read().heading.strip("-") == before + "Z7A"
    tap_row(tab, 5, 147)  # OK
    assert tap_row(tab, 4).chosen == "Head start < 1 >"
    assert tap_row(tab, 4, 74).chosen == "Head start < 0 >"
    assert tap_row(tab, 5).heading == "DELETE?"
    assert tap_row(tab, 1).chosen == "No, go back"  # words, and no choice
    assert tap_row(tab, 7, 20).heading == "DELETE?"  # the offer is in the other half
    assert tap_row(tab, 5).heading == before + "Z7A"  # a second touch of Delete is a no
    assert tap_row(tab, 7, 140).heading == "PLAYERS"
    assert tap_row(tab, 7, 140).heading == "SPIT!"
    assert tap_row(tab, 5).heading == before + "Z7A"  # Records, which scrolls up on the way


def test_two_on_one_console_each_touch_their_own_row(start):
    tab = start(PHONE, records(deck=40))
    tap_row(tab, 2)
    deal(tab, lambda: tap_row(tab, 7))
    for side, cards in enumerate((playing.CARDS, playing.FAR_CARDS)):

        def own_moves(side=side):
            table = tab.read().table
            return moves(dataclasses.replace(table, row=table.far_row) if side else table)

        until(tab, own_moves, ms=MOVE_MS)
        before = tab.read().table.cards_left[side]
        playing.tap_card(tab, *own_moves()[-1], cards)
        tab.wait(MOVE_MS + 100)
        assert tab.read().table.cards_left[side] == before - 1


def test_the_lesson_takes_touches(start):
    tab = start(PHONE)
    assert tap_row(tab, 3).heading == "THE IDEA"
    before = tap_row(tab, 7).table
    move(tab, playing.flick_card)
    tab.wait(MOVE_MS)
    assert tab.read().table.piles != before.piles


def test_two_consoles_side_by_side_finish_a_game_and_agree(start):
    tab = start(nvm=records(deck=40))
    tab.page.click("#two")
    tab.wait(2000)
    deal(tab, lambda: press(tab, "g", "l"))
    second = functools.partial(key_card, keys=playing.SECOND_KEYS)
    finish(tab, lambda: (move(tab, key_card), tab.wait(100), move(tab, second, 1)))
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
    assert tab.read().heading == "READY?"


@pytest.mark.parametrize("size", [(320, 520), (390, 750), (844, 340), (1280, 720)], ids=str)
def test_everything_fits_and_no_control_covers_another(start, size):
    tab = start(PHONE | {"viewport": {"width": size[0], "height": size[1]}})
    tab.page.evaluate("document.getElementById('invite').hidden = false")
    for _ in range(2):
        for part in tab.page.locator(".screen, [data-button], nav button").all():
            box = part.bounding_box()
            assert 0 <= box["x"] < box["x"] + box["width"] <= size[0]
            assert 0 <= box["y"] < box["y"] + box["height"] <= size[1]
            middle = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
            assert part.evaluate(
                "(it, at) => it.contains(document.elementFromPoint(...at))", middle
            )
        tab.page.click("#two")
        tab.wait(20)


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
