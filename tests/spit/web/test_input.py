"""What the page does with a browser's events. tests/firmware/hosted has what gestures mean."""

import pytest

from tests import words
from tests.spit.web import playing
from tests.spit.web.playing import CARDS, PILES, SMALL_PHONE, fingers, on_screen, press, touch
from tools.browser import DESKTOP

pytestmark = pytest.mark.browser

AZERTY = "navigator.keyboard.getLayoutMap = async () => new Map([['KeyA', 'q'], ['KeyF', 'f']])"
# The layout changes at once, and the browser says so only before its next frame.
SHIFT_THE_SCREEN = "document.querySelector('.screen').style.translate = '0 -9px'"
WATCH_TOUCHES = """addEventListener("touchstart", event => {
    window.wasCancelled = event.defaultPrevented;
})"""
WATCH_SPEECH = """() => {
    window.said = [];
    for (const region of document.querySelectorAll(".screen [aria-live]")) {
        new MutationObserver(() => said.push(region.textContent))
            .observe(region, { childList: true });
    }
}"""


def key_down(tab, **event):
    """For what Playwright's American keyboard cannot do."""
    tab.page.evaluate("it => dispatchEvent(new KeyboardEvent('keydown', it))", event)
    tab.page.evaluate("it => dispatchEvent(new KeyboardEvent('keyup', it))", event)
    tab.wait(120)


def name(tab):
    tab.wait(60)
    return tab.read().heading.strip("-")


def test_nothing_that_interrupts_a_finger_plays_its_card(start, short_game_file):
    tab = start(SMALL_PHONE, file=short_game_file)
    touch(tab, "Two on one")  # so that nobody else plays
    touch(tab, "[Ready]")
    playing.deal(tab, lambda: None)
    before = tab.read().table
    slot, pile = playing.moves(before)[0]

    def turn():
        tab.page.set_viewport_size({"width": 667, "height": 275})
        fingers(tab, "Move", on_screen(tab, PILES[pile]))

    def shift():
        tab.page.evaluate(SHIFT_THE_SCREEN)
        fingers(tab, "Move", on_screen(tab, PILES[pile]))

    def drag(then):
        fingers(tab, "Start", on_screen(tab, CARDS[slot]))
        tab.wait(600)  # a long press
        then()
        tab.wait(100)

    def lift_after(upset):
        fingers(tab, "Move", on_screen(tab, PILES[pile]))
        tab.page.evaluate(upset)
        fingers(tab, "End")

    for interruption in (
        lambda: fingers(tab, "End"),
        lambda: (fingers(tab, "Move", on_screen(tab, PILES[pile])), fingers(tab, "Cancel")),
        lambda: lift_after("screen.orientation.dispatchEvent(new Event('change'))"),
        lambda: (turn(), fingers(tab, "End")),
        lambda: (shift(), fingers(tab, "End")),
    ):
        drag(interruption)
        assert (tab.read().table.cards_left, tab.read().table.styles) == ((8, 8), before.styles)
    drag(lambda: lift_after("'nothing'"))
    assert tab.read().table.cards_left == (7, 8)


def test_drawn_buttons_play_raise_no_magnifier_and_are_never_left_held(start, short_game_file):
    tab = start(DESKTOP | {"has_touch": True}, script=WATCH_TOUCHES, file=short_game_file)
    if not tab.page.is_visible("[data-button=a]"):
        tab.page.click("#buttons")
    for upset in ("blur", "resize", "cancel"):
        x, y = playing.on_button(tab, "left")
        fingers(tab, "Start", (x, y))
        tab.wait(1000)
        assert (tab.page.locator(".down").count(), tab.page.evaluate("wasCancelled")) == (1, True)
        if upset == "cancel":
            fingers(tab, "Cancel")
        else:
            tab.page.evaluate("name => dispatchEvent(new Event(name))", upset)
            fingers(tab, "Move", (x + 3, y))
        tab.wait(60)
        assert tab.page.locator(".down").count() == 0
        if upset != "cancel":
            fingers(tab, "End")
    playing.tap_button(tab, "a")
    assert tab.read().lines[-1] == "A: ready B: back"
    playing.deal(tab, lambda: playing.tap_button(tab, "a"))
    playing.move(tab, playing.thumb_card)
    tab.wait(100)
    assert tab.read().table.cards_left[0] == 7


def test_the_mouse_and_its_wheel_and_then_the_players_own_keys(start):
    def click(words, **how):
        tab.page.mouse.click(*on_screen(tab, playing.place_of(tab, words)), **how)
        tab.wait(300)
        return tab.read()

    tab = start(script=AZERTY)
    assert click("Play", button="right").heading == "SPIT!"
    assert not playing.place_of(tab, words.SETTINGS)
    for _ in range(10):  # as a trackpad does
        tab.page.mouse.wheel(0, 10)
    playing.until(tab, lambda: playing.place_of(tab, words.SETTINGS))
    click("Learn")
    assert "Click the 4, then the left pile" in click("[Try it]").lines
    press(tab, "Escape")
    playing.go_to(tab, "Learn")
    press(tab, "Enter", "Enter")
    assert "Hold Q, tap F" in tab.read().lines
    assert tab.page.text_content("[data-button=left] kbd") == "Q"
    press(tab, "Escape")
    key_down(tab, code="KeyG", key="i")  # Dvorak, in a browser that does not say
    assert tab.read().lines[-1] == "I: ready F: back"
    press(tab, "k", "l")
    assert tab.read().lines[-1] == "L: ready K: back"


def test_a_real_keyboard_types_a_name_and_enter_says_yes(start):
    tab = start()
    playing.go_to(tab, "Players")
    press(tab, "Enter", "s")
    for _ in range(3):  # held, so that it repeats
        tab.page.keyboard.down("g")
        tab.wait(100)
    tab.page.keyboard.up("g")
    press(tab, "ArrowRight", "Enter", "a", "Space", "-", "s", "Backspace")
    key_down(tab, code="KeyE", key="Dead")
    key_down(tab, code="KeyE", key="é")
    key_down(tab, code="KeyO", key="ø", altKey=True)
    key_down(tab, code="KeyC", key="c", ctrlKey=True)
    key_down(tab, code="KeyF", key="ж")
    assert name(tab) == "BAEO"
    press(tab, "NumpadEnter")
    playing.go_to(tab, words.DELETE)
    press(tab, "Enter", "s", "Enter")
    assert tab.read().heading == "PLAYERS"
    assert "Baeo" not in tab.read().text


def test_a_name_on_one_console_leaves_a_game_on_the_other_its_keys(start, short_game_file):
    tab = start(file=short_game_file)
    playing.go_to(tab, "Two on one")
    press(tab, "g")
    tab.page.click("#two")
    tab.wait(2000)
    playing.deal(tab, lambda: press(tab, "g"))
    playing.until(tab, lambda: "Players" in tab.read(1).chosen, lambda: press(tab, "ArrowDown"))
    press(tab, "l", "ArrowDown", "l", "z", "d", "o")
    assert tab.read(1).heading.strip("-") == "ZO"
    assert playing.cards_left(tab) == 15


def test_a_phones_keyboard_types_a_name_through_composing_and_correcting(start):
    def compose(text):
        caret = {"selectionStart": len(text), "selectionEnd": len(text)}
        tab.devtools.send("Input.imeSetComposition", {"text": text} | caret)
        return name(tab), field.input_value()

    tab = start(SMALL_PHONE)
    field = tab.page.get_by_label("Type the name")
    assert not field.is_visible()
    touch(tab, "Players")
    touch(tab, words.NEW_PLAYER)
    playing.tap(tab, playing.NAME)
    assert field.evaluate("it => [it.matches(':focus'), getComputedStyle(it).fontSize]") == [
        True,
        "16px",  # iOS zooms in on any less
    ]
    assert [compose(text) for text in ("z", "zoe")] == [("Z", "z"), ("ZOE", "zoe")]
    tab.page.keyboard.insert_text("Zoë 🙂")  # the correction that ends the word
    assert (name(tab), field.input_value()) == ("ZOE", "ZOE")
    playing.tap(tab, (12, 55))  # the drawn A
    tab.page.keyboard.insert_text("<b>" * 1000)
    press(tab, "Backspace")
    assert name(tab) == "ZOEAB"
    press(tab, "Enter")
    assert (name(tab), tab.read().lines[-1], field.is_visible()) == (
        "ZOEAB",
        "[Change] [Back]",
        False,
    )


def test_a_screen_reader_hears_only_what_changes(start):
    tab = start()
    tab.page.evaluate(WATCH_SPEECH)
    tab.wait(2000)  # while the cards in the heading move
    press(tab, "s", "s", "Enter")
    assert tab.page.evaluate("said") == [
        "Climb the ladder, 8 computer rivals to beat",
        "Two on one console, Half of the buttons each",
        "READY?",
        "Keys, A D against F G, One key picks, the next plays",
    ]


def test_the_menu_keeps_still_while_the_system_asks_for_less_motion(start):
    def count_pictures():
        pictures = set()
        for _ in range(8):
            tab.wait(100)
            pictures.add(tab.page.evaluate("document.querySelector('.screen canvas').toDataURL()"))
        return len(pictures)

    tab = start(DESKTOP | {"reduced_motion": "reduce"})
    assert count_pictures() == 1
    tab.page.emulate_media(reduced_motion="no-preference")
    playing.until(tab, lambda: count_pictures() > 1)
