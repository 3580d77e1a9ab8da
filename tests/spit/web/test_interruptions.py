"""Whatever takes the player from a game pauses it, and whatever would end one asks first."""

import pytest

from tests import words
from tests.spit.web import playing
from tests.spit.web.playing import BLUR, answer, deal, go_to, press, reload, until

pytestmark = pytest.mark.browser


def test_a_dialog_a_lost_keyboard_and_a_hidden_page_each_pause_the_game(start):
    def show(button):
        tab.page.click(button)
        tab.page.wait_for_selector("dialog[open]")
        tab.wait(5000)
        press(tab, "Escape")

    def hide():
        tab.page.evaluate(playing.HIDE, True)
        tab.wait(5000)
        tab.page.evaluate(playing.HIDE, False)

    tab = start()
    deal(tab, lambda: press(tab, "g"))
    before = tab.read().table.cards_left
    blur = lambda: tab.page.evaluate(BLUR)  # noqa: E731
    for interrupt in (lambda: show("#help"), lambda: show("#records"), blur, hide):
        interrupt()
        tab.wait(1000)
        assert tab.read().heading == "PAUSED"
        press(tab, "Enter")
        tab.wait(300)
        assert tab.read().table.cards_left == before
    until(tab, lambda: tab.read().table.cards_left != before, ms=5000)
    reload(tab)  # nobody else is playing, so it does not ask
    assert not tab.page.is_visible("#notice")


def test_letting_go_of_cmd_frees_the_keys(start):
    tab = start()
    for key in ("s", "Meta"):
        tab.page.keyboard.down(key)
    tab.wait(100)
    assert tab.page.locator(".down").count() == 1
    tab.page.keyboard.up("Meta")
    assert tab.page.locator(".down").count() == 0


def test_putting_the_second_console_away_asks_in_a_linked_game(start):
    tab = start()
    tab.page.click("#two")
    tab.wait(2000)
    deal(tab, lambda: press(tab, "g", "l"))
    tab.page.dblclick("#two")
    assert "linked game will end" in answer(tab, "no")
    tab.wait(500)
    assert tab.read(0).heading == tab.read(1).heading == "PAUSED"
    tab.page.click("#two")
    answer(tab, "yes")
    until(tab, lambda: words.FRIEND_LEFT in tab.read().text)
    assert tab.page.locator(".screen").count() == 1


def test_a_reload_asks_in_a_championship_and_then_says_that_it_ended(start):
    tab, asked = start(), []
    go_to(tab, "Two on one")
    press(tab, "g")
    go_to(tab, words.CHAMPIONSHIP)
    press(tab, "d")
    deal(tab, lambda: press(tab, "g"))
    tab.page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.accept()))
    reload(tab)
    assert asked == ["beforeunload"]
    assert "championship ended when you reloaded" in tab.page.inner_text("#notice")
