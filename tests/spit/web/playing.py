"""Playing the page as a person does: by its pixels, with real key and touch events."""

from firmware.draw.layout import FOOTER_Y, LINE_HEIGHT, ROWS, ROWS_Y, WIDTH
from firmware.screens.table import places
from sim.scripted.bot import moves
from sim.scripted.reader import _read_line
from tools.browser import _READ_PIXELS, PHONE

SMALL_PHONE = PHONE | {"viewport": {"width": 375, "height": 553}}
KEYS = (("a", "s", "w", "d"), ("f", "g"))  # by slot, and by pile
SECOND_KEYS = (("ArrowLeft", "ArrowDown", "ArrowUp", "ArrowRight"), ("k", "l"))
PILES = [(x + 15, y + 20) for x, y in places.PILES_AT]
CARDS = [(x + 15, y + 20) for x, y in places.ROW_AT]
NAME = (WIDTH / 2, 10)  # on the naming screen
LOOKS_MAX = 1000  # only so that a fault fails, and does not hang
# Headless Chromium never takes the focus away, or hides a tab.
BLUR = "dispatchEvent(new Event('blur'))"
HIDE = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def until(tab, condition, each_time=lambda: None, ms=100):
    """Returns what the condition gave."""
    for _ in range(LOOKS_MAX):
        if found := condition():
            return found
        each_time()
        tab.wait(ms)
    raise AssertionError(f"stuck on {tab.read()} after {tab.log}")


def deal(tab, tap_a):
    until(tab, lambda: tab.logged("spit: deal"), tap_a)
    until(tab, lambda: (table := tab.read().table) and None not in table.piles)
    tab.wait(100)  # the counts are drawn after the piles


def cards_left(tab):
    """Both players' together, or 0 when the table is not showing."""
    return sum(table.cards_left) if (table := tab.read().table) else 0


def press(tab, *keys):
    for key in keys:
        tab.page.keyboard.press(key)
        tab.wait(120)


def key_card(tab, slot, pile, keys=KEYS):
    tab.page.keyboard.down(keys[0][slot])
    tab.page.keyboard.press(keys[1][pile])
    tab.page.keyboard.up(keys[0][slot])


def on_screen(tab, point):
    box = tab.page.evaluate("document.querySelector('.screen canvas').getBoundingClientRect()")
    return tuple(
        box[axis] + at * box["width"] / WIDTH for axis, at in zip("xy", point, strict=True)
    )


def on_button(tab, name):
    box = tab.page.locator(f"[data-button={name}]").bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def fingers(tab, kind, *points):
    """`kind` is "Start", "Move", "End" or "Cancel". The points are of the fingers then down."""
    points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
    tab.devtools.send("Input.dispatchTouchEvent", {"type": "touch" + kind, "touchPoints": points})


def stroke(tab, *steps):
    """Each step has a point for each finger that is down. Then they all lift."""
    before = 0
    for step in (*steps, ()):
        fingers(tab, "End" if not step else "Start" if len(step) > before else "Move", *step)
        before = len(step)


def tap_button(tab, name):
    stroke(tab, [on_button(tab, name)])
    tab.wait(120)


def place_of(tab, words):
    """Where a row or an offer is in the screen's pixels, or None."""
    pixels = tab.page.evaluate(_READ_PIXELS, 0).encode("latin-1")
    for y in (*range(ROWS_Y, ROWS_Y + ROWS * LINE_HEIGHT, LINE_HEIGHT), FOOTER_Y):
        line = _read_line(pixels, y, 0)
        if line.startswith(words) or (y == FOOTER_Y and words in line):
            return (30 if line.startswith(words) else 140), y + LINE_HEIGHT / 2
    return None


def tap(tab, point):
    stroke(tab, [on_screen(tab, point)])
    tab.wait(60)


def swipe_up(tab):
    stroke(tab, [on_screen(tab, (50, 90))], [on_screen(tab, (50, 60))])


def touch(tab, words):
    """Swipes to them, or waits for them, if need be. Returns what is then on the screen."""
    until(tab, lambda: place_of(tab, words), lambda: swipe_up(tab))
    tap(tab, place_of(tab, words))
    return tab.read()


def tap_card(tab, slot, pile):
    stroke(tab, [on_screen(tab, CARDS[slot])])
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
    """The page saves at its next frame, and on the virtual clock `wait` sees that save through."""
    tab.wait(20)
    tab.page.reload()
    tab.page.wait_for_selector(".screen")
    tab.wait(600)


def answer(tab, value):
    """Say "yes" or "no" to the page's question, after reading it. Returns what it asked."""
    tab.page.wait_for_selector("#question[open]")
    asked = tab.page.inner_text("#question")
    tab.wait(700)
    tab.page.click(f"#question [value={value}]")
    tab.wait(0)  # the page acts on it with its next frame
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
