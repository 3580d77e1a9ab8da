"""Enter, Esc, typing, the keys' names, and the screen in words."""

import unicodedata

import pytest

from firmware.hosted.keyboard import plain_capitals
from tests import words
from tests.firmware.draw.proofs import cut_off_lines
from tests.firmware.hosted.hands import CARDS, KEYS, PILES, Hands
from tests.helpers import QUICK_WIN, front, screen, stored
from tools import tour


def open_from_the_menu(row, **choices):
    hands = Hands(by_keys=True, **choices)
    tour.pick(hands.simulation, hands.console, row)
    hands.key("enter")
    return hands


@pytest.mark.parametrize(
    ("typed", "name"),
    [("maya", "MAYA"), ("Zoë-7", "ZOE7"), ("Søß", "SOSS"), ("<b>", "B"), ("юля 🙂", "")],
)
def test_typing_gives_plain_capitals(typed, name):
    assert plain_capitals(unicodedata.normalize("NFKD", typed)) == name


@pytest.mark.parametrize(("key", "names"), [("enter", "Maximi"), ("escape", "Ann")])
def test_a_typed_name_is_saved_by_enter_and_dropped_by_esc(key, names):
    hands = open_from_the_menu("Players", kept=stored("ANN"))
    assert hands.host.keyboard.name() is None
    hands.key("enter", "enter")
    hands.host.keyboard.set_name("maximilian")
    hands.wait(100)
    assert (hands.host.keyboard.name(), hands.read().lines[-1]) == (
        "MAXIMI",
        "Enter: save Bksp: rub out",
    )
    hands.key(key)
    assert (screen(hands.console), hands.read().heading) == ("profile", names.upper())


@pytest.mark.parametrize(
    "row", ["Play", "Climb", "Learn", "Players", "Records", "Settings", "The rules", "Check-up"]
)
def test_esc_goes_back(row, monkeypatch):
    cut_off = cut_off_lines(monkeypatch)
    hands = open_from_the_menu(row)
    assert screen(hands.console) != "menu"
    hands.key("escape")
    assert (screen(hands.console), cut_off) == ("menu", set())


def test_esc_in_the_shuffle_pauses_once_the_cards_are_dealt():
    hands = open_from_the_menu("Play")
    hands.host.keyboard.enter()
    hands.simulation.wait_for(lambda: screen(hands.console) == "shuffle")
    hands.key("escape")
    hands.wait(3000)
    assert hands.read().heading == "PAUSED"


@pytest.mark.parametrize("is_swapped", [0, 1])
def test_esc_pauses_and_enter_chooses_the_highlighted_row(is_swapped):
    hands = open_from_the_menu("Play", swap_start=is_swapped)
    assert hands.read().lines[-1] == "K: ready J: back"
    hands.key("enter")
    hands.wait_for_the_spit()
    hands.key("escape")
    hands.wait(500)
    assert hands.read().lines[-1] == "K: choose Esc: resume"
    tour.pick(hands.simulation, hands.console, words.QUIT)
    hands.key("enter")
    assert front(hands.console) == "Question"
    tour.pick(hands.simulation, hands.console, words.YES)
    hands.key("enter")
    assert screen(hands.console) == "result"


@pytest.mark.parametrize(
    ("keys", "says"),
    [(KEYS, "Hold A, tap J"), (("Ф", "S", "W", "D", "<", *KEYS[5:]), "Hold left, tap B")],
)
def test_the_lesson_names_the_players_keys_where_the_lettering_can(keys, says):
    hands = open_from_the_menu("Learn")
    hands.host.use_keys(keys)
    hands.key("enter")
    assert says in hands.read().lines


def test_a_screen_is_read_aloud_with_its_row_and_a_result_whole():
    hands = open_from_the_menu("Play")
    assert hands.host.read_aloud() == ("READY?", "Opponent, Dozy, Waits for you to get ahead")
    tour.stack_deck([hands.console], *QUICK_WIN)
    hands.key("enter")
    hands.wait_for_the_spit()
    for card in CARDS:
        hands.drag(card, PILES[0])
    hands.wait(600)
    said = hands.host.read_aloud()[0]
    assert said.startswith("YOU WIN! You 1-0 Dozy. Out first, by 4.")
    assert "New ★: a win." in said
