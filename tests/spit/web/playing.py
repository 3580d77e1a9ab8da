"""Playing the page as a person does: by its pixels, with real key and touch events."""

from firmware.draw.layout import LINE_HEIGHT, ROWS_Y, WIDTH
from firmware.screens.table import places
from sim.scripted.bot import moves

KEYS = (("a", "s", "w", "d"), ("f", "g"))  # by slot, and by pile
SECOND_KEYS = (("ArrowLeft", "ArrowDown", "ArrowUp", "ArrowRight"), ("k", "l"))
PILES = [(x + 15, y + 20) for x, y in places.PILES_AT]
CARDS = [(x + 15, y + 20) for x, y in places.ROW_AT]
FAR_CARDS = [(x + 10, y + 12) for x, y in places.FAR_ROW_AT]
LOOKS_MAX = 1000  # only so that a fault fails, and does not hang
# Headless Chromium never hides a tab.
HIDE = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def until(tab, condition, each_time=lambda: None, ms=100):
    for _ in range(LOOKS_MAX):
        if condition():
            return
        each_time()
        tab.wait(ms)
    raise AssertionError(f"stuck on {tab.read()} after {tab.log}")


def deal(tab, tap_a):
    until(tab, lambda: tab.logged("spit: deal"), tap_a)
    until(tab, lambda: (table := tab.read().table) and None not in table.piles)
    tab.wait(100)  # the counts are drawn after the piles


def press(tab, *keys):
    for key in keys:
        tab.page.keyboard.press(key)
        tab.wait(120)


def key_card(tab, slot, pile, keys=KEYS):
    tab.page.keyboard.down(keys[0][slot])
    tab.page.keyboard.press(keys[1][pile])
    tab.page.keyboard.up(keys[0][slot])


def on_screen(tab, point):
    box = tab.page.locator(".screen").bounding_box()
    return tuple(
        box[axis] + at * box["width"] / WIDTH for axis, at in zip("xy", point, strict=True)
    )


def on_button(tab, name):
    box = tab.page.locator(f"[data-button={name}]").bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def stroke(tab, *steps):
    """Each step has a point for each finger that is down. Then they all lift."""
    before = 0
    for step in (*steps, ()):
        kind = "touchEnd" if not step else "touchStart" if len(step) > before else "touchMove"
        points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(step)]
        tab.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        before = len(step)


def tap_button(tab, name):
    stroke(tab, [on_button(tab, name)])
    tab.wait(120)


def tap_row(tab, row, x=40):
    """The footer is row 7. Returns what is then on the screen."""
    stroke(tab, [on_screen(tab, (x, ROWS_Y + (row + 0.5) * LINE_HEIGHT))])
    tab.wait(1500)
    return tab.read()


def tap_card(tab, slot, pile, cards=CARDS):
    stroke(tab, [on_screen(tab, cards[slot])])
    stroke(tab, [on_screen(tab, PILES[pile])])


def flick_card(tab, slot, pile):
    """It stops well short of the pile."""
    short = [card + 0.35 * (to - card) for card, to in zip(CARDS[slot], PILES[pile], strict=True)]
    stroke(tab, [on_screen(tab, CARDS[slot])], [on_screen(tab, short)])


def hold_card(tab, slot, pile):
    card = on_screen(tab, CARDS[slot])
    stroke(tab, [card], [card, on_screen(tab, PILES[pile])])


def thumb_card(tab, slot, pile):
    arrow = on_button(tab, ("left", "down", "up", "right")[slot])
    stroke(tab, [arrow], [arrow, on_button(tab, "ba"[pile])])


def move(tab, play, console=0):
    """Play a card if one fits."""
    table = tab.read(console).table
    if choices := moves(table) if table else ():
        play(tab, *choices[0])


def reload(tab):
    tab.page.reload()
    tab.page.wait_for_selector(".screen")
    tab.wait(600)


def answer(tab, value):
    """Say "yes" or "no" to the page's question, after reading it. Returns what it asked."""
    tab.page.wait_for_selector("#question[open]")
    asked = tab.page.inner_text("#question")
    tab.wait(700)
    tab.page.click(f"#question [value={value}]")
    return asked


def go_to(tab, row):
    until(tab, lambda: tab.read().chosen.startswith(row), lambda: press(tab, "s"), ms=0)


def export(tab, row=0):
    if not tab.page.is_visible("#transfer"):
        tab.page.click("#records")
    with tab.page.expect_download() as download:
        tab.page.locator(".shelf").nth(row).get_by_text("Export").click()
    tab.page.click("#transfer [type=submit]")
    return download.value.path().read_bytes()
