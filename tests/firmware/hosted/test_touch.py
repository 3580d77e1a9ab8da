"""Fingers on pages and on the table."""

import pytest

from firmware.draw.layout import FOOTER_Y
from firmware.game.match import FUMBLES
from firmware.saves import player, store
from sim.scripted.bot import moves
from tests import words
from tests.firmware.draw.proofs import cut_off_lines
from tests.firmware.hosted.hands import CARDS, FAR_CARDS, KEYS, PILES, Hands
from tests.helpers import front, screen, stored
from tools import tour

EITHER_PILE = "44443" + "1" * 9, "66665" + "1" * 9  # a 4 fits both, and a 6 the right


def at_the_table(item="Play", packs=EITHER_PILE, **choices):
    hands = Hands(**choices)
    tour.stack_deck([hands.console], *packs)
    hands.touch(item)
    hands.touch("[Ready]")
    hands.wait_for_the_spit()
    return hands


def match(hands):
    return hands.console.loop.session.match


def data(hands):
    return hands.console.loop.stage.parts.store.data


def test_a_row_acts_when_the_finger_lifts_and_a_swipe_only_scrolls():
    hands = Hands()
    hands.drag(hands.find("Records"), (70, 40))
    assert screen(hands.console) == "menu"
    at = hands.find("Settings")
    hands.do("down", at)
    hands.wait(500)
    assert screen(hands.console) == "menu"
    hands.do("up", at)
    hands.wait(20)
    assert screen(hands.console) == "settings"


def test_a_swipe_and_its_opposite_leave_ready_on_offer():
    hands = Hands()
    hands.touch("Play")
    hands.drag((70, 90), (70, 75))
    assert hands.read().chosen.startswith("Who plays")
    hands.drag((70, 75), (70, 90))
    assert hands.find("[Ready]")


@pytest.mark.parametrize(
    ("way", "marked"),
    [
        ([], "Check-up"),
        (["Settings"], words.ERASE),  # a list that fits
        (["Settings", words.ERASE], "No, go back"),
        (["Players", "New player"], "A"),
    ],
)
def test_scrolling_takes_the_mark_to_the_end_of_a_list_but_never_to_yes(way, marked):
    hands = Hands()
    for row in way:
        hands.touch(row)
    hands.host.pointer.scroll(50)
    hands.wait(100)
    page = hands.host.stage.front
    assert page.page.rows[page.cursor].name == marked


def test_a_list_stays_still_under_a_finger_and_a_value_steps_both_ways():
    hands = Hands()
    hands.touch("Play")
    y = hands.find("Match")[1]
    for x, value in ((70, "Best of 3"), (145, "Best of 5"), (100, "Best of 3")):
        hands.tap((x, y))
        assert (hands.read().chosen, hands.find("Match")[1]) == (f"Match < {value} >", y)


def test_the_last_row_of_records_stays_on_the_page_and_its_offers_can_be_touched():
    hands = Hands(stored("ANN", "BOB"))
    hands.touch("Records")
    hands.touch("Comet")
    assert hands.read().chosen.startswith("Comet")
    hands.touch("[Next player]")
    assert hands.read().heading == "BOB"
    hands.touch("[Back]")
    assert screen(hands.console) == "menu"


def test_on_the_ladder_a_first_touch_shows_and_a_second_starts():
    hands = Hands()
    hands.touch("Climb")
    at = hands.find("Sharp")
    hands.tap(at)
    assert (screen(hands.console), hands.read().chosen[:5]) == ("ladder", "Sharp")
    assert hands.find("[Back]")
    hands.tap(at)
    assert "Sharp" in hands.read().lines[0]


@pytest.mark.parametrize("gap_ms", [0, 30, 200, 1000])
def test_no_repeated_touch_erases_records_and_a_touch_on_yes_does(gap_ms):
    hands = Hands(records={player.WINS: 3})
    hands.touch("Settings")
    at = hands.find(words.ERASE)
    for _ in range(5):
        hands.tap(at, gap_ms)
    hands.wait(200)
    kept = hands.console.loop.stage.parts.store.player()
    assert (front(hands.console), kept.get(player.WINS)) == ("Question", 3)
    hands.touch(words.YES)
    assert kept.get(player.WINS) == 0


@pytest.mark.parametrize("gap_ms", [0, 1000])
def test_taps_on_the_letters_are_never_dropped(gap_ms):
    hands = Hands()
    hands.touch("Players")
    hands.touch("New player")
    cells = {row.name: row.box for row in hands.console.loop.stage.screen.page.rows}
    for letter in "JAKE":
        hands.tap((cells[letter][0] + 7, cells[letter][1] + 6), gap_ms)
    hands.wait(100)
    hands.tap((20, FOOTER_Y + 6))  # blank, though the buttons have "A: add" there
    hands.touch("[Save]")
    assert (screen(hands.console), hands.read().heading) == ("profile", "JAKE")


@pytest.mark.parametrize("scheme", range(3))
@pytest.mark.parametrize("pile", range(2))
def test_a_card_and_then_a_pile_make_that_play_under_any_scheme(scheme, pile):
    hands = at_the_table(scheme=scheme)
    hands.tap(CARDS[2])
    assert hands.read().table.styles == ("plain", "plain", "marked", "plain")
    hands.do("down", PILES[pile])
    hands.wait(25)
    assert hands.read().table.piles == ((4, 5), (3, 4))[pile]


@pytest.mark.parametrize("scheme", range(3))
def test_a_wrong_pile_is_a_fumble_as_with_a_button(scheme):
    hands = at_the_table(packs=("22223", "99995"), scheme=scheme)
    hands.drag(CARDS[0], PILES[1])
    assert (hands.read().table.message, match(hands).tallies[FUMBLES]) == ("WRONG CARD", 1)


@pytest.mark.parametrize(("slot", "pile"), [(0, 1), (3, 0), (0, 0), (1, 1)])
@pytest.mark.parametrize("way", [0.4, 0.6, 1.3])
def test_a_flick_goes_where_it_points(slot, pile, way):
    hands = at_the_table()
    start = CARDS[slot][0], CARDS[slot][1] - 12
    hands.drag(start, [at + way * (to - at) for at, to in zip(start, PILES[pile], strict=True)])
    assert hands.read().table.piles == ((4, 5), (3, 4))[pile]


def test_the_table_shows_arrows_as_soon_as_the_player_takes_to_the_buttons():
    hands = at_the_table()
    feet = (0, 114, 160, 128)
    by_touch = hands.console.image().crop(feet).tobytes()
    hands.host.use_buttons()
    hands.wait(100)
    assert hands.console.image().crop(feet).tobytes() != by_touch
    hands.host.use_pointer("Touch")
    hands.wait(100)
    assert hands.console.image().crop(feet).tobytes() == by_touch
    hands.drag(CARDS[0], PILES[0])
    assert hands.read().table.piles == (4, 5)


def test_a_card_that_is_set_down_on_a_pile_goes_there_whichever_it_points_at():
    hands = at_the_table()
    hands.drag(CARDS[0], (75, 70), rest_ms=200)
    assert hands.read().table.piles == (4, 5)


def test_a_cancelled_finger_and_a_sideways_one_play_nothing():
    hands = at_the_table()
    hands.do("down", CARDS[0])
    hands.host.pointer.cancel()
    hands.do("up", PILES[0])
    hands.drag(CARDS[0], CARDS[1])
    assert hands.read().table.piles == (3, 5)


def test_with_two_on_one_console_only_a_drag_plays_and_only_its_own_card():
    hands = at_the_table("Two")
    hands.do("down", FAR_CARDS[0], finger=1)
    for at in (*PILES, *PILES, CARDS[0], PILES[1]):
        hands.tap(at)
    assert (hands.read().table.piles, match(hands).lockouts) == ((3, 5), [0, 0])
    hands.drag(CARDS[1], PILES[0])
    hands.do("up", PILES[1], finger=1)
    hands.wait(100)
    assert (hands.read().table.piles, match(hands).owners) == ((4, 6), [0, 1])


def test_on_one_console_a_finger_and_the_other_players_keys_leave_each_other_alone():
    hands = at_the_table("Two")
    hands.do("down", FAR_CARDS[0])
    hands.host.use_keys(KEYS)
    hands.simulation.tap(hands.console, "left")
    hands.host.use_pointer("Touch")
    hands.do("up", PILES[1])
    hands.wait(100)
    table = hands.read().table
    assert (table.piles, table.styles) == ((3, 6), ("plain", "marked", "plain", "plain"))


@pytest.mark.parametrize("touch_lead_ms", [-8, 8])
def test_a_touch_and_a_button_race_fairly_on_one_console(touch_lead_ms):
    hands = at_the_table("Two", packs=("44441", "66665"))
    hands.do("down", CARDS[0])
    hands.console.parts.contacts.clear()
    acts = [lambda: hands.do("up", PILES[1]), lambda: hands.console.press("a")]
    hands.simulation.wait_for(lambda: hands.console.wake_us - hands.console.time_us < 2000)
    for act in acts if touch_lead_ms > 0 else acts[::-1]:
        hands.console.parts.clock.now_us = max(
            hands.console.parts.clock.now_us, hands.console.time_us
        )
        act()
        hands.wait(8)
    hands.wait(100)
    assert match(hands).owners[1] == (touch_lead_ms < 0)


def test_the_lesson_speaks_of_touch_and_can_be_finished_by_it(monkeypatch):
    cut_off, said = cut_off_lines(monkeypatch), set()
    hands = Hands()
    hands.touch("Learn")
    hands.touch("[Try it]")
    for _ in range(200):
        if not (table := hands.read().table):
            break
        said.update(hands.read().lines)
        slot, pile = (moves(table) or [(0, 0)])[0]
        hands.tap(CARDS[slot])
        hands.tap(PILES[pile], 200)
    assert hands.read().heading == words.LESSON_DONE
    assert {"Touch the 4, then the left pile", "Touch the 6, then the right pile"} <= said
    assert not [line for line in said if "tap" in line or "Start" in line]
    assert not cut_off


def test_the_lessons_offer_to_leave_can_be_touched():
    hands = Hands()
    hands.touch("Learn")
    hands.touch("[Try it]")
    while "[Leave]" not in hands.read().lines:
        slot, pile = (moves(hands.read().table) or [(0, 0)])[0]
        hands.drag(CARDS[slot], PILES[pile])
    hands.tap((80, 22))
    assert screen(hands.console) == "menu"


def test_a_wish_for_less_motion_is_honoured_and_not_stored():
    hands = Hands()
    hands.host.wants_calm = True
    hands.wait(100)
    pictures = set()
    for _ in range(20):
        pictures.add(hands.console.image().tobytes())
        hands.wait(70)
    assert (len(pictures), data(hands)[store.CALM]) == (1, 0)
