"""The window as a player uses it: the mouse, the menu keys, other keys and other sizes."""

import pygame
import pytest

from firmware.screens.table import places
from sim.window.scene import Overview, Scene
from spit import Simulation
from tests.sim.desk import Desk
from tools import tour
from tools.tour import AIM, CURSOR, ONE_TOUCH


def test_clicks_choose_rows_letters_values_and_footers():
    desk = Desk()
    assert desk.click_row(6).chosen == "Play"  # that row only explains
    assert desk.click_row(4).heading == "PLAYERS"
    desk.click_row(1)  # a new one
    before = desk.console.read().heading.strip("-")
    for row, column in ((4, 5), (5, 3), (2, 1)):
        desk.click_row(row, 12 + 15 * column, 1200)
    assert desk.console.read().heading.strip("-") == before + "Z7B"
    desk.click_row(5, 147, 1500)  # OK
    assert desk.click_row(4).chosen == "Head start < 1 >"
    assert desk.click_row(4, 74).chosen == "Head start < 0 >"
    assert desk.click_row(5).heading == "DELETE?"
    assert desk.click_row(1).chosen == "No, go back"  # words, and no choice
    desk.click_row(5)
    assert desk.click_row(7, 140).heading == "PLAYERS"


@pytest.mark.parametrize("scheme", [AIM, CURSOR, ONE_TOUCH])
def test_a_card_and_then_a_pile_plays_it(scheme):
    desk = Desk()
    tour.choose(desk.simulation, desk.console, "settings")
    desk.hit(*["Enter"] * scheme, "Esc")
    tour.stack_deck([desk.console], "11615999", "11113999")
    desk.hit("Space")
    tour.deal(desk.simulation, [desk.console])
    pile = desk.console.read().table.piles.index(5)
    for x, y in (places.ROW_AT[2], places.PILES_AT[pile]):
        desk.click(x + 15, y + 20, 250)
    assert desk.console.read().table.piles[pile] == 6
    desk.hit("Esc")
    assert (desk.console.read().heading, desk.console.held) == ("PAUSED", set())


def test_the_cursor_keeps_its_card_when_the_player_takes_to_other_keys():
    desk = Desk()
    tour.choose(desk.simulation, desk.console, "settings")
    desk.hit(*["Enter"] * CURSOR, "Esc")
    tour.stack_deck([desk.console], "11615999", "11113999")
    desk.hit("Enter")
    tour.deal(desk.simulation, [desk.console])
    pile = desk.console.read().table.piles.index(5)
    desk.hit("D", "Right", "KL"[pile])
    assert desk.console.read().table.piles[pile] == 6


def test_drawn_buttons_enter_space_and_the_delay_key():
    desk = Desk(2)
    first, second = desk.simulation.consoles
    desk.hit("Enter")
    assert (first.read().heading, second.read().heading) == ("SPIT!", "READY?")
    desk.mouse(pygame.MOUSEBUTTONDOWN, desk.window._scene.buttons[1, "select"].center)
    assert (first.held, second.held) == (set(), {"select"})
    desk.mouse(pygame.MOUSEBUTTONUP, (0, 0))
    desk.hit("Esc")
    assert (second.read().heading, second.held) == ("SPIT!", set())
    delays = []
    for _ in range(4):
        desk.hit("F10")
        delays += {(wire.delay_us, wire.jitter_us) for wire in desk.simulation.cable.wires}
    assert delays == [(25_000, 0), (80_000, 15_000), (200_000, 0), (0, 0)]


def test_changed_keys_swap_and_are_remembered():
    Desk().hit("F12", "TAB", "LCTRL", "J", "W", "Esc")
    desk = Desk()
    for place, button in (("J", "left"), ("W", "down"), ("S", "up"), ("A", None)):
        fields = {"key": 0, "scancode": getattr(pygame, f"KSCAN_{place}"), "mod": 0}
        desk.post(pygame.KEYDOWN, **fields)
        assert desk.console.held == {button} - {None}
        desk.post(pygame.KEYUP, **fields)


@pytest.mark.parametrize(
    ("consoles", "alone", "share"), [(1, False, 0.29), (2, False, 0.4), (2, True, 0.69)]
)
def test_the_screens_fill_a_large_window_and_fit_a_tiny_one(consoles, alone, share):
    pygame.display.init()
    for size in ((1, 1), (200, 900), (1920, 1080)):
        surface = pygame.Surface(size, depth=32)
        scene = Scene(surface, Simulation(consoles).consoles)
        scene.draw(Overview(screens_alone=alone))
        screens = [scene.canvas.rect(screen) for screen in scene.screens]
        assert all(surface.get_rect().inflate(2, 2).contains(screen) for screen in screens)
    assert sum(screen.width * screen.height for screen in screens) > share * 1920 * 1080
