"""Whole visits to the window by mouse alone and by keyboard alone, and two at one keyboard."""

import re

import pygame

from firmware.draw.layout import FOOTER_Y
from firmware.routes import ROUTES
from sim.scripted.bot import moves
from sim.window.scene import BACK_TOOL
from tests.firmware.hosted.hands import CARDS, FAR_CARDS, PILES
from tests.helpers import QUICK_WIN, screen
from tests.sim.desk import Desk
from tools import tour

DIRECTIONS, BUTTONS = "ASWD", "FG"  # by slot, and by pile


def click_card(desk, slot, pile):
    desk.click(*CARDS[slot], 100)
    desk.click(*PILES[pile], 100)


def hold_and_tap(desk, direction, button):
    desk.key(pygame.KEYDOWN, direction)
    desk.window.advance(40)
    desk.hit(button, ms=20)
    desk.key(pygame.KEYUP, direction)
    desk.window.advance(120)


def take_lesson(desk, follow):
    """Returns all that it said to do. `follow` is given those words, and a card that fits."""
    said = []
    while table := desk.console.read().table:
        point, how = desk.console.read().lines[:2]
        said.append(how)
        follow(how, *(moves(table) or [(0, 0)])[0])
        desk.wait_for(lambda: point not in desk.console.read().lines)  # noqa: B023 (used at once)
    desk.wait_for_text("WELL DONE!")
    desk.window.advance(600)
    return said


def wait_for_the_spit(desk):
    desk.wait_for(lambda: (table := desk.console.read().table) and None not in table.piles)


def test_by_mouse_alone():
    desk = Desk()
    desk.click_words("Learn to play")
    desk.click(30, FOOTER_Y + 6)
    said = take_lesson(desk, lambda how, slot, pile: click_card(desk, slot, pile))
    assert said[0] == "Click the 4, then the left pile"
    for words in ("[Menu]", "Players", "New player"):
        desk.click_words(words)
    for row, column in ((3, 2), (2, 0), (4, 4), (2, 0), (5, 9)):  # M A Y A, and OK
        desk.click_row(row, 12 + 15 * column)
    tour.stack_deck([desk.console], *QUICK_WIN)
    for words in ("[Back]", "[Back]", "Play", "[Ready]"):
        desk.click_words(words)
    wait_for_the_spit(desk)
    for slot in range(4):
        click_card(desk, slot, 0)
    desk.wait_for_text("YOU WIN!")
    desk.close()

    desk = Desk()
    desk.click_words("Records")
    reading = desk.console.read()
    assert (reading.heading, reading.lines[0]) == ("MAYA", "All games 1-0")


def test_by_keyboard_alone():
    def follow(how, slot, pile):
        """It presses the very keys that are named."""
        if named := re.fullmatch(r"Hold (\w), tap (\w)", how):
            hold_and_tap(desk, *named.groups())
        elif named := re.fullmatch(r"Move to the \d, tap (\w)", how):
            desk.hit(*"D" * slot, named[1])
        elif named := re.fullmatch(r"Press (\w)", how):
            desk.hit(named[1])
        else:
            hold_and_tap(desk, DIRECTIONS[slot], BUTTONS[pile])

    desk = Desk()
    desk.pick("Learn to play")
    desk.hit("Space")
    said = take_lesson(desk, follow)
    assert (said[0], said[-1]) == ("Hold A, tap F", "Press D")
    desk.hit("Esc")
    desk.pick("Players")
    desk.pick("New player")
    desk.hit("M", "A", "Space", "Y", "Q", "Backspace", "-")
    desk.hit("0", text="à")  # as in France
    desk.hit("Enter", "Esc", "Esc")
    tour.stack_deck([desk.console], *QUICK_WIN)
    desk.hit("Enter", "Enter")
    wait_for_the_spit(desk)
    for direction in DIRECTIONS:
        hold_and_tap(desk, direction, "F")
    desk.wait_for_text("YOU WIN!")
    desk.close()

    desk = Desk()
    desk.pick("Records")
    reading = desk.console.read()
    assert (reading.heading, reading.lines[0]) == ("MAYA", "All games 1-0")


def footers(desk):
    return [console.read().lines[-1] for console in desk.consoles]


def test_offers_name_each_consoles_own_keys_or_what_it_last_used():
    desk = Desk(2)
    desk.wait_for_text("Play your friend")
    desk.hit("G", "L")
    assert [footer[:8] for footer in footers(desk)] == ["G: ready", "L: ready"]
    desk.hit("F12", *["TAB"] * 5, "J", "Esc")
    assert [footer[:8] for footer in footers(desk)] == ["J: ready", "L: ready"]
    desk.click(80, 5, index=1)
    desk.post(pygame.CONTROLLERBUTTONDOWN, instance_id=7, button=pygame.CONTROLLER_BUTTON_BACK)
    desk.window.advance(300)
    assert [footer[:7] for footer in footers(desk)] == ["A: read", "[Ready]"]


def test_a_lone_console_names_the_set_of_keys_that_is_being_played_with():
    desk = Desk()
    desk.hit("Enter", "Backspace")
    assert footers(desk) == ["G: ready F: back"]
    desk.hit("Down", "Up")  # with F and G, perhaps
    assert footers(desk) == ["G: ready F: back"]
    desk.hit("K", "L")
    assert footers(desk) == ["L: ready K: back"]


def test_the_second_console_offers_only_keys_that_reach_it():
    desk = Desk(2)
    desk.wait_for_text("Play your friend")
    desk.hit("G", "L", "G", "L")
    wait_for_the_spit(desk)
    desk.hit("Enter", "Down", "Down", "Down", "Down")
    assert footers(desk) == ["G: choose E: resume", "L: choose K: resume"]
    desk.hit("F2")
    desk.wait_for_text("LINK LOST")
    assert footers(desk) == ["E: leave", "Enter: leave"]


def start_naming(desk, index=0):
    desk.click_words("Players", index)
    desk.click_words("New player", index)


def test_typing_leaves_the_other_player_their_arrows_and_in_a_game_all_their_keys():
    desk = Desk(2)
    first, second = desk.consoles
    start_naming(desk)
    desk.hit(*"KLAW", "Down", "Backspace")
    assert (first.read().heading.strip("-"), second.read().chosen) == ("KLA", "Climb the ladder")
    desk.click_words("Learn to play", 1)
    desk.click(30, FOOTER_Y + 6, index=1)
    hold_and_tap(desk, "Left", "K")
    desk.hit("S")
    assert (first.read().heading.strip("-"), second.read().table.piles[0]) == ("KLAS", 4)


def test_the_key_that_opens_the_naming_is_not_typed_when_it_repeats():
    desk = Desk()
    desk.pick("Players")
    desk.hit("S")
    desk.key(pygame.KEYDOWN, "G")
    desk.window.advance(500)
    desk.post(pygame.TEXTINPUT, text="g")
    desk.key(pygame.KEYUP, "G")
    desk.hit("O")
    assert desk.console.read().heading.strip("-") == "O"


def test_the_wheel_scrolls_and_a_right_click_leaves_every_screen():
    desk = Desk()
    for button, top, marked in (
        (pygame.BUTTON_WHEELDOWN, "Climb the ladder", "Climb the ladder"),
        (pygame.BUTTON_WHEELUP, "Play", "Play"),
        (pygame.BUTTON_WHEELUP, "Play", "Play"),
    ):
        desk.click(80, 60, button=button)
        assert (desk.console.read().lines[0], desk.console.read().chosen) == (top, marked)
    for name, _, _, entry in ROUTES:
        if entry:
            desk.click_words(entry[0])
            assert screen(desk.console) == name
            desk.click(-20, 60, button=pygame.BUTTON_RIGHT)  # beside the screen
            assert screen(desk.console) == "menu"


def test_the_mouse_can_undo_whatever_it_does_on_the_bar():
    desk = Desk(2)
    before = desk.window.overview()
    for tool in list(desk.window._scene.tools):
        desk.click_tool(tool)
        assert desk.window.overview() != before
        if tool in desk.window._scene.tools:
            desk.click_tool(tool)
        else:
            desk.mouse(pygame.MOUSEBUTTONDOWN, (1, 1), pygame.BUTTON_RIGHT)
        assert desk.window.overview() == before


def test_in_full_screen_two_on_one_console_drag_their_cards_and_the_mouse_pauses():
    desk = Desk()
    desk.click_tool(pygame.K_F11)
    tour.stack_deck([desk.console], "44443", "44443")
    desk.click_words("Two")
    desk.click_words("[Ready]")
    wait_for_the_spit(desk)
    desk.mouse(pygame.MOUSEBUTTONDOWN, desk.on_screen(*FAR_CARDS[0]))
    desk.mouse(pygame.MOUSEMOTION, desk.on_screen(*PILES[1]))
    desk.window.advance(200)
    desk.mouse(pygame.MOUSEBUTTONUP, desk.on_screen(*PILES[1]))
    desk.window.advance(500)
    table = desk.console.read().table
    assert (tuple(table.piles), tuple(table.cards_left)) == ((3, 4), (4, 3))
    desk.click_tool(BACK_TOOL)
    assert desk.console.read().heading == "PAUSED"


def test_a_click_that_uncovers_the_window_is_not_lost():
    desk = Desk()
    pygame.event.post(pygame.Event(pygame.WINDOWEXPOSED))
    desk.click_words("Learn to play")
    assert desk.console.read().heading == "THE IDEA"
