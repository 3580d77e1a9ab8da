"""A newcomer learns, takes a name, wins and comes back, with only one kind of input."""

import itertools

import pytest

from sim.scripted.bot import moves
from tests import words
from tests.spit.web import playing
from tests.spit.web.playing import press, until
from tools.browser import DESKTOP

pytestmark = pytest.mark.browser


class ByTouch:
    device = playing.SMALL_PHONE
    lesson_says = "Touch the 4, then the left pile"

    def __init__(self, tab):
        self.tab = tab
        self._gestures = itertools.cycle((playing.tap_card, playing.flick_card, playing.hold_card))

    def choose(self, row):
        playing.touch(self.tab, row)

    def go_on(self, offer):
        playing.touch(self.tab, f"[{offer}")

    def back(self, offer="Back"):
        self.go_on(offer)

    def type_name(self, name):
        playing.tap(self.tab, playing.NAME)
        for letter in name:
            self.tab.page.keyboard.insert_text(letter)  # as a phone does, with no key events
        self.tab.wait(60)

    def play(self, tab, slot, pile):
        next(self._gestures)(tab, slot, pile)


class ByKeyboard:
    device = DESKTOP
    lesson_says = "Hold A, tap F"
    play = staticmethod(playing.key_card)

    def __init__(self, tab):
        self.tab = tab

    def choose(self, row):
        playing.go_to(self.tab, row)
        press(self.tab, "Enter")

    def go_on(self, offer):
        press(self.tab, "Enter")

    def back(self, offer="Back"):
        press(self.tab, "Escape")

    def type_name(self, name):
        press(self.tab, *name)


@pytest.mark.parametrize("kind", [ByTouch, ByKeyboard])
def test_the_lesson_a_name_a_win_and_the_records_after_a_reload(start, tmp_path, kind):
    tab = start(kind.device)
    player = kind(tab)

    def look(name):
        tab.page.screenshot(path=tmp_path / f"{name}.png")
        return tab.read()

    def learn():
        reading = tab.read()
        slot, pile = (moves(reading.table) or [(0, 0)])[0]
        if "Move to" in reading.text:  # the step about the Cursor controls
            press(tab, *"d" * ((slot - reading.table.styles.index("marked")) % 4), "fg"[pile])
        else:
            player.play(tab, slot, pile)

    player.choose("Learn")
    player.go_on("Try it")
    assert kind.lesson_says in look("lesson").lines
    until(tab, lambda: tab.read().heading == words.LESSON_DONE, learn, 700)
    tab.wait(1000)
    look("lesson-done")
    player.back("Menu")

    player.choose("Players")
    player.choose(words.NEW_PLAYER)
    player.type_name("maya")
    assert look("name").heading == "MAYA--"
    player.go_on("Save")
    look("profile")
    player.back()
    player.back()

    player.choose("Play")
    look("ready")
    player.go_on("Ready")
    playing.deal(tab, lambda: None)
    look("table")
    until(tab, lambda: tab.logged("spit: over"), lambda: playing.move(tab, player.play), 300)
    tab.wait(2000)
    assert look("result").heading == words.WON
    assert "Maya 1-0 Dozy" in tab.page.locator(".screen [aria-live]").first.text_content()

    playing.reload(tab)
    player.choose("Records")
    assert (look("records").heading, tab.read().lines[0]) == ("MAYA", "All games 1-0")
