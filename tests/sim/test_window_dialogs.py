"""What the window asks, and what it does to a game meanwhile."""

import pygame
import pytest

from firmware.game.events import RUNNING
from firmware.hosted.records_file import parse_file, whose
from sim.saves import Saves
from sim.window.dialog import QUIET_MS
from sim.window.play import Window
from spit import Simulation
from tests import words
from tests.helpers import stored
from tools import tour

BOB = stored("BOB").to_bytes()


class Port:
    plugged, trouble = True, ""


class Desk:
    def __init__(self, consoles=1, has_port=False):
        """With a port, the second console stands for a friend's own machine."""
        self.simulation, saves = Simulation(consoles), Saves()
        self.consoles = self.simulation.consoles
        for number, console in enumerate(self.consoles[: consoles - has_port], 1):
            saves.attach(console, number)
        self.window = Window(self.simulation, saves, Port() if has_port else None)
        self.window.advance(500)

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, **fields))
        self.window.advance(0)

    def hit(self, name, mod=0):
        key, place = getattr(pygame, f"K_{name}"), getattr(pygame, f"KSCAN_{name.upper()}")
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            self.post(kind, key=key, scancode=place, mod=mod)

    def click(self, place):
        self.window.draw()
        scene = self.window._scene
        at = scene.canvas.point(*scene.answers[place].center)
        self.post(pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_LEFT, pos=at)

    def drop(self, path, contents):
        path.write_bytes(contents)
        self.post(pygame.DROPFILE, file=str(path))

    def deal(self):
        tour.meet(self.simulation, self.consoles)
        tour.deal(self.simulation, self.consoles)

    def words(self):
        dialog = self.window.overview().dialog
        return " ".join((dialog.heading, *dialog.paragraphs)) if dialog else ""

    def names(self):
        return [console.loop.stage.parts.store.player().name() for console in self.consoles]


@pytest.fixture(autouse=True)
def _ann_plays_here(data_folder):
    data_folder.mkdir()
    (data_folder / "console1.nvm").write_bytes(stored("ANN").to_bytes())


def test_an_export_can_be_imported(data_folder):
    desk = Desk()
    desk.hit("r", pygame.KMOD_LCTRL)
    desk.click(pygame.KSCAN_1)
    (path,) = (data_folder / "exports").iterdir()
    assert str(path) in desk.words()
    assert whose(parse_file(path.read_bytes())) == ["Ann (0 games)"]


def test_an_import_names_both_sides_and_replaces_only_the_chosen_console(tmp_path):
    desk = Desk(2)
    desk.drop(tmp_path / "bob.nvm", BOB)
    assert "In bob.nvm: Bob (0 games). On the first console: Ann (0 games)." in desk.words()
    desk.window.advance(QUIET_MS)
    desk.hit("2")
    desk.window.advance(500)
    assert desk.names() == Desk(2).names() == ["Ann", "Bob"]


def test_no_run_of_clicks_or_presses_answers_the_import_question(tmp_path):
    desk = Desk()
    desk.drop(tmp_path / "bob.nvm", BOB)
    for answer in [lambda: desk.hit("1")] * 4 + [lambda: desk.click(pygame.KSCAN_1)] * 4:
        desk.window.advance(400)
        answer()
    assert desk.words().startswith("Replace")
    desk.hit("ESCAPE")
    assert (desk.words(), Desk().names()) == ("", ["Ann"])


def test_a_bad_file_is_named_with_its_cause_and_changes_nothing(tmp_path):
    desk = Desk()
    desk.drop(tmp_path / "bob.nvm", BOB[:-1])
    assert "bob.nvm is damaged" in desk.words()
    desk.window.offer_import(tmp_path / "gone.nvm")
    assert "gone.nvm cannot be read" in desk.words()
    assert Desk().names() == ["Ann"]


COVERS = {
    "help": lambda desk, _: desk.hit("F1"),
    "keys": lambda desk, _: desk.hit("F12"),
    "import": lambda desk, folder: desk.drop(folder / "bob.nvm", BOB),
    "focus": lambda desk, _: desk.post(pygame.WINDOWFOCUSLOST),
}


@pytest.mark.parametrize("cover", COVERS)
def test_what_covers_a_game_or_takes_the_keyboard_pauses_it_for_a_friend_too(cover, tmp_path):
    desk = Desk(2, has_port=True)
    desk.deal()
    assert desk.consoles[1].loop.stage.parts.session.phase == RUNNING
    COVERS[cover](desk, tmp_path)
    desk.window.advance(600)
    assert [console.read().heading for console in desk.consoles] == ["PAUSED"] * 2


def test_no_press_reaches_a_game_behind_the_help():
    desk = Desk()
    desk.hit("F1")
    desk.post(pygame.KEYDOWN, key=pygame.K_g, scancode=pygame.KSCAN_G, mod=0)
    assert not desk.consoles[0].held


def test_closing_in_a_game_with_another_machine_asks_and_the_friend_is_told():
    desk = Desk(2, has_port=True)
    desk.deal()
    for _ in range(2):
        desk.post(pygame.QUIT)
    assert (desk.window.is_open, "for your friend too" in desk.words()) == (True, True)
    desk.window.advance(QUIET_MS)
    desk.hit("1")
    desk.window.run()
    desk.consoles[0].wake_us = float("inf")  # its program has ended
    tour.wait_for_text(desk.simulation, desk.consoles[1], words.FRIEND_LEFT, 1000)


@pytest.mark.parametrize("is_championship", [False, True])
def test_closing_on_the_windows_own_consoles_asks_only_in_a_championship(is_championship):
    kept = stored("ANN", rules={"players": 3} if is_championship else {})
    (Saves().folder / "console1.nvm").write_bytes(kept.to_bytes())
    desk = Desk(2)
    desk.deal()
    desk.post(pygame.QUIT)
    assert desk.window.is_open == ("ends the championship" in desk.words()) == is_championship
