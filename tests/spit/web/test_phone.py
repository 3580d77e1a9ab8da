"""The page's layout and gestures, at the sizes that phones' browsers leave for it."""

import itertools

import pytest

from tests.spit.web import playing
from tools.browser import DESKTOP, PHONE

pytestmark = pytest.mark.browser

FINGER = 44
# A viewport's width and height, and the least width of the screen in it
SIZES = [(375, 553, 360), (667, 275, 320), (844, 330, 390), (390, 750, 375), (320, 520, 280)]
SAY_A_LOT = """async () => {
    const { notify, tell } = await import("page/dom.js");
    tell("Your friend has left. The same link brings them back.");
    notify("This browser is refusing storage, so records will not be kept. You can export them.");
}"""
# Lists each part that is smaller than `least`, off the page, covered or cut short.
FAULTS = """(parts, least) => parts.filter(part => part.checkVisibility()).flatMap(part => {
    const { left, top, right, bottom, width, height } = part.getBoundingClientRect();
    const faults = {
        small: Math.min(width, height) < least,
        outside: left < 0 || top < 0 || right > innerWidth || bottom > innerHeight,
        covered: [0.2, 0.5, 0.8].some(share => !part.contains(
            document.elementFromPoint(left + share * width, top + share * height))),
        cut: part.matches("button, #notice span")
            && (part.scrollWidth > part.clientWidth || part.scrollHeight > part.clientHeight + 1),
    };
    const name = part.id || part.dataset.button || part.className || part.textContent;
    return Object.keys(faults).filter(fault => faults[fault]).map(fault => `${name}: ${fault}`);
})"""
CONTROLS = ".screen, [data-button], nav button"


def faults(tab, selector, least=FINGER):
    return tab.page.locator(selector).evaluate_all(FAULTS, least)


def resize(tab, width, height):
    tab.page.set_viewport_size({"width": width, "height": height})
    tab.wait(20)


def tap(tab, selector):
    tab.page.tap(selector)
    tab.wait(20)


def screen_width(tab):
    return tab.page.locator(".screen").bounding_box()["width"]


@pytest.fixture
def phone(start):
    tab = start(PHONE | {"is_mobile": True})
    tab.page.evaluate("document.getElementById('invite').hidden = false")
    return tab


@pytest.mark.parametrize("has_buttons", [False, True], ids=["bare", "buttons"])
def test_the_screen_is_wide_and_every_control_fits_a_finger(phone, has_buttons):
    if has_buttons:
        tap(phone, "#buttons")
    for width, height, least in SIZES:
        resize(phone, width, height)
        assert phone.page.is_visible(".pad") == has_buttons
        assert phone.page.is_visible("#back")
        assert not faults(phone, CONTROLS), width
        phone.page.evaluate(SAY_A_LOT)
        assert not faults(phone, ".screen, #back, #dismiss"), width
        assert not faults(phone, "#status, #notice span", least=1), width
        assert screen_width(phone) >= least
        tap(phone, "#dismiss")


def test_two_consoles_fit_a_phone_and_a_desktop(phone, start):
    tap(phone, "#two")
    for width, height, _ in SIZES:
        resize(phone, width, height)
        assert not faults(phone, CONTROLS), width
    desktop = start(DESKTOP)
    for _ in range(2):
        assert desktop.page.locator(".pad").first.is_visible()
        assert not faults(desktop, "nav button") + faults(desktop, CONTROLS, least=1)
        desktop.page.click("#two")
        desktop.wait(20)


def test_the_check_of_the_layout_finds_planted_faults(phone):
    planted = """#help { min-height: 0; height: 43px } #sound { translate: 0 100px }
        #two { font-size: 30px; min-width: 0; overflow: hidden; max-width: 50px }"""
    phone.page.add_style_tag(content=planted)
    expected = {"help: small", "sound: outside", "sound: covered", "two: cut"}
    assert expected <= set(faults(phone, CONTROLS))


def test_every_dialog_can_be_closed_without_scrolling(phone):
    for (width, height, _), dialog in itertools.product(SIZES, phone.page.locator("dialog").all()):
        resize(phone, width, height)
        dialog.evaluate("dialog => dialog.showModal()")
        assert not faults(phone, "dialog footer button"), width
        close = dialog.locator("[type=submit]").first.bounding_box()
        phone.page.touchscreen.tap(close["x"] + FINGER / 2, close["y"] + FINGER / 2)
        dialog.wait_for(state="hidden")


def test_nothing_is_under_a_notch_or_the_home_bar(phone):
    resize(phone, 844, 330)
    insets = {"left": 47, "right": 47, "bottom": 21}
    phone.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    for _ in range(2):
        assert not faults(phone, CONTROLS)
        for part in phone.page.locator(CONTROLS).filter(visible=True).all():
            box = part.bounding_box()
            assert 47 <= box["x"] < box["x"] + box["width"] <= 844 - 47
            assert box["y"] + box["height"] <= 330 - 21
        tap(phone, "#buttons")


def test_the_choice_of_buttons_is_remembered(phone):
    for is_drawn in (True, False):
        tap(phone, "#buttons")
        playing.reload(phone)
        assert phone.page.is_visible(".pad") == is_drawn


def test_one_control_goes_back_or_pauses(phone):
    assert phone.page.is_disabled("#back")  # there is nothing before the menu
    assert playing.touch(phone, "Players").heading == "PLAYERS"
    tap(phone, "#back")
    phone.wait(1000)
    assert phone.read().heading == "SPIT!"
    playing.touch(phone, "Play")
    playing.deal(phone, lambda: playing.press(phone, "Space"))
    assert phone.page.inner_text("#back").strip() == "Pause"
    tap(phone, "#back")
    phone.wait(200)
    assert phone.read().heading == "PAUSED"
    assert phone.page.inner_text("#back").strip() == "Back"


def test_full_screen_is_offered_only_where_there_is_one(phone, start):
    for is_full in (True, False):
        tap(phone, "#full")
        playing.until(
            phone, lambda on=is_full: phone.page.evaluate("!!document.fullscreenElement") == on
        )
    iphone = start(PHONE, script="delete Document.prototype.fullscreenEnabled")
    assert not iphone.page.is_visible("#full")


def pinch(tab, x, y):
    """Returns how far the page is then zoomed."""
    playing.stroke(tab, *([(x - gap, y), (x + gap, y)] for gap in range(20, 140, 20)))
    tab.page.screenshot()  # which waits for a frame
    return tab.page.evaluate("visualViewport.scale")


def test_a_pinch_zooms_nothing_but_help_still_scrolls(phone):
    resize(phone, 375, 553)
    assert [pinch(phone, 187, y) for y in (20, 200, 400, 520)] == [1] * 4
    tap(phone, "#help")
    assert [pinch(phone, 187, y) for y in (3, 200)] == [1] * 2
    playing.stroke(phone, *([(187, y)] for y in range(400, 100, -50)))
    playing.until(phone, lambda: phone.page.evaluate("manual.scrollTop"))


def test_a_pinch_would_zoom_without_the_style(phone):
    phone.page.add_style_tag(content="* { touch-action: auto !important }")
    phone.page.screenshot()
    assert pinch(phone, 187, 20) > 1


def test_a_finger_raises_no_menu_and_selects_nothing(phone):
    is_stopped = """(part, type) =>
        !part.dispatchEvent(new Event(type, { bubbles: true, cancelable: true }))"""
    title = phone.page.locator("h1")
    title.dblclick()
    assert phone.page.evaluate("getSelection().toString()") == ""
    for use, is_a_finger in ((title.click, False), (title.tap, True)):
        use()
        assert title.evaluate(is_stopped, "contextmenu") == is_a_finger
        assert title.evaluate(is_stopped, "gesturestart") == is_a_finger  # Safari's pinch
    assert not phone.page.locator("#invitation input").evaluate(is_stopped, "contextmenu")


def test_a_dialog_fades_in_only_for_those_who_allow_motion(phone):
    tap(phone, "#help")
    for wish, animation in (("no-preference", "appear"), ("reduce", "none")):
        phone.page.emulate_media(reduced_motion=wish)
        assert phone.page.evaluate("getComputedStyle(manual).animationName") == animation
