"""The page engine, with pages of the tests' own on a console's screen."""

import pytest

from firmware.draw.layout import HEIGHT, LINE_HEIGHT, MARGIN, ROWS, ROWS_Y, WIDTH
from firmware.hosted.page_touch import scroll
from firmware.input.pad import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B
from firmware.pages.engine import PageScreen
from firmware.pages.page import NO_KEY, OPENS, Offer, Page, Row, setting
from sim.scripted.reader import read_screen
from tests import words
from tests.helpers import solo

NAMES = ["Row " + letter for letter in "ABCDEFGHIJKL"]
ROOM = ROWS - 1  # the last line gives the chosen row's meaning


class Sample(PageScreen):
    def __init__(self, rows=(), offers=(), guard_ticks=0):
        self.console = solo()[1]
        super().__init__(self.console.loop.stage.parts)
        self.guard_ticks = guard_ticks
        self.describe = lambda: Page("SAMPLE", (), list(rows), offers)
        self.show()
        self.draw(0)

    def tap(self, *keys):
        for key in keys:
            self.front().press(key, 0)
            self.front().draw(0)
        return self.console.read()

    def read_in(self, box):
        """The text that the box touches, once every pixel outside it is painted over."""
        x, y, width, height = box
        assert 0 <= x < x + width <= WIDTH
        assert 0 <= y < y + height <= HEIGHT
        shown = bytes(self.console.parts.panel.pixels)
        pixels = bytearray(shown[2 * y * WIDTH + 2 * MARGIN - 2 :][:2] * WIDTH * HEIGHT)
        for row in range(y, y + height):
            start = 2 * (row * WIDTH + x)
            pixels[start : start + 2 * width] = shown[start : start + 2 * width]
        return read_screen(pixels).lines


def listing(count):
    return Sample([Row(name, "", "About " + name[-1]) for name in NAMES[:count]])


def offer(key, said, done):
    return Offer(key, said, lambda: done.append(said))


def test_the_cursor_moves_and_wraps_and_its_rows_meaning_is_shown():
    page = listing(3)
    for key, letter in zip((DOWN, DOWN, DOWN, UP, UP), "BCACB", strict=True):
        reading = page.tap(key)
        assert (reading.chosen, reading.lines[-1]) == ("Row " + letter, "About " + letter)


def test_the_cursor_stays_on_a_list_that_shrinks():
    rows = [Row(name) for name in NAMES[:3]]
    page = Sample(rows)
    page.tap(UP)
    del rows[1:]
    assert page.tap(SELECT).chosen == NAMES[0]


def test_a_long_list_scrolls_to_keep_the_cursor_and_the_next_row_in_sight():
    page = listing(len(NAMES))
    for at in range(1, len(NAMES)):
        reading = page.tap(DOWN)
        first = NAMES.index(reading.lines[0])
        assert list(reading.lines[:-1]) == NAMES[first : first + ROOM]
        assert reading.chosen == NAMES[at]
        assert set(NAMES[at : at + 2]) <= set(reading.lines)
    assert page.tap(DOWN).lines[0] == NAMES[0]


def test_a_list_that_was_scrolled_by_hand_follows_the_cursor_again_once_it_moves():
    page = listing(len(NAMES))
    scroll(page, 1)
    assert page.tap(UP, UP).chosen == NAMES[-1]


@pytest.mark.parametrize(("count", "has_bar"), [(ROOM, False), (ROOM + 1, True)])
def test_only_a_list_with_rows_out_of_sight_has_a_scroll_bar(count, has_bar):
    def right_margin(page):
        end = 2 * (ROWS_Y + LINE_HEIGHT + 1) * WIDTH
        return bytes(page.console.parts.panel.pixels[end - 2 * MARGIN : end])

    assert (right_margin(listing(count)) != right_margin(listing(2))) == has_bar


def test_left_right_and_a_step_a_setting_and_no_other_row():
    steps = []
    page = Sample([setting("Sound", "Loud", "", steps.append), Row("Other", "Fixed")])
    assert page.tap(RIGHT, LEFT, A).chosen == words.CHOICE.format("Sound", "Loud")
    assert page.tap(DOWN, RIGHT, LEFT, A).chosen == "Other Fixed"
    assert steps == [1, -1, 1]


def test_right_chooses_only_a_row_that_opens_a_page():
    done = []
    rows = [
        Row("More", OPENS, "", lambda: done.append(1)),
        Row("Go", "", "", lambda: done.append(2)),
    ]
    Sample(rows).tap(RIGHT, DOWN, RIGHT)
    assert done == [1]


def test_the_footer_says_what_each_key_does_and_the_chosen_row_has_first_call_on_a():
    done = []
    rows = Row("Plain"), Row("Door", "", "", lambda: done.append("open"), verb="open")
    page = Sample(rows, [offer(A, "ready", done), offer(B, "back", done), offer(LEFT, "", done)])
    assert page.tap(A, B, LEFT, SELECT).lines[-1] == "A: ready B: back"
    assert page.tap(DOWN, A, B).lines[-1] == "A: open B: back"
    assert done == ["ready", "back", "", "open", "back"]


@pytest.mark.parametrize(("other_key", "expected"), [(B, "go"), (START, "other")])
def test_start_acts_as_a_unless_it_has_an_offer_of_its_own(other_key, expected):
    done = []
    Sample((), [offer(A, "go", done), offer(other_key, "other", done)]).tap(START)
    assert done == [expected]


def test_the_box_of_a_row_holds_that_row_and_one_out_of_sight_has_none():
    page = Sample()
    page.describe = lambda: Page("SAMPLE", ("Above",), [Row(name) for name in NAMES])
    for _ in NAMES:
        in_sight = page.tap(DOWN).lines
        for row in page.page.rows:
            assert bool(row.box) == (row.name in in_sight)
            if row.box:
                assert page.read_in(row.box) == (row.name,)


@pytest.mark.parametrize("count", [1, 2, 3])
def test_the_box_of_an_offer_holds_that_offer(count):
    offers = [Offer(A, "go"), Offer(B, "back"), Offer(NO_KEY, "A remark")][:count]
    page = Sample((), offers)
    labels = [("A: go",), ("B: back",), ("A remark",)][:count]
    assert [page.read_in(each.box) for each in offers] == labels


def test_a_box_that_is_a_line_out_is_caught():
    page = listing(3)
    x, y, width, height = page.page.rows[0].box
    assert page.read_in((x, y + LINE_HEIGHT, width, height)) == (NAMES[1],)


def test_nothing_is_offered_or_done_until_the_guard_is_over():
    done = []
    page = Sample((), [offer(A, "go", done)], guard_ticks=7)
    assert not page.tap(*[A] * 6).lines
    assert not done
    page.draw(0)
    assert page.console.read().lines == ("A: go",)
    page.tap(A)
    assert done == ["go"]


@pytest.mark.parametrize(
    ("keys", "is_yes"),
    [
        ((DOWN, A), True),
        ((DOWN, DOWN, A), True),
        ((A,), False),
        ((UP, A), False),
        ((DOWN, UP, A), False),
        *(((DOWN, key), False) for key in (B, START, SELECT, LEFT, RIGHT)),
    ],
)
def test_a_question_takes_down_and_a_for_yes_and_any_other_button_for_no(keys, is_yes):
    done, page = [], listing(3)
    page.ask("SURE?", "It cannot", "be undone.", "Yes, do it", lambda: done.append("yes"))
    page.front().show()
    page.front().draw(0)
    assert (page.tap().heading, page.tap().chosen) == ("SURE?", words.NO)
    page.tap(*keys)
    assert page.front() is page
    assert (bool(done), page.cursor, page.way) == (is_yes, 0, "")
