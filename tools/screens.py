"""Reaches every screen through the buttons. The golden tests compare these with tests/golden."""

from collections.abc import Callable, Iterator
from contextlib import closing
from typing import Any

from PIL import Image

from firmware.draw import index
from firmware.draw.art import Art
from firmware.game import roster
from firmware.saves import player as record
from firmware.saves.store import NEWS, RESTORED, Store
from sim.console import Console
from sim.hardware.cable import Plug
from sim.hardware.panel import Panel, to_image
from sim.scripted.bot import ARROWS
from sim.simulation import Simulation
from tools import tour

Shots = Iterator[tuple[str, Image.Image]]

# Seat 0 can go out with left, down, up and right on the left pile. Seat 1 can never play.
QUICK_WIN = ("45673", "00000")


def family(*people: tuple[str, int, int]) -> Store:
    """A store with these players, each a name, a face and a colour."""
    store = Store(b"")
    for number, (name, face, colour) in enumerate(people):
        card = store.player(number).data
        card[: len(name)] = name.upper().encode()
        card[roster.FACE], card[roster.COLOUR] = face, colour
        card[record.IS_KEPT] = 1
    return store


def linked(*packs: str) -> tuple[Simulation, Console, Console]:
    """At the ready screen, in seat order."""
    simulation = Simulation()
    simulation.consoles[0].saved = family(("Zuri", 8, 4), ("Gran", 11, 2)).to_bytes()
    simulation.consoles[1].saved = family(("Max", 1, 1), ("Mei", 3, 3)).to_bytes()
    tour.meet(simulation, simulation.consoles)
    if packs:
        tour.stack_deck(simulation.consoles, packs[0], packs[1])
    first, second = tour.by_seat(simulation.consoles)
    return simulation, first, second


def win_quickly(simulation: Simulation, console: Console) -> None:
    for direction in ARROWS:
        tour.aim(simulation, console, direction, "b")
    tour.wait_for_text(simulation, console, "A: ")


def show_title(panel: Any, cards: int) -> None:
    """As it is while the game loads, which takes a simulated console no time."""
    with closing(Art(panel)) as art:
        art.show(index.SPLASH, 0, 0, 0)
        for card in range(cards):
            art.show(index.TITLE_CARD, card, 32 * card, 56)


def menus() -> Shots:
    panel = Panel()
    show_title(panel, 3)
    yield "title", to_image(panel.pixels)
    simulation = Simulation(1)
    console, store = simulation.consoles[0], family(("Zuri", 8, 4), ("Gran", 11, 2))
    player = store.player()
    for which, value in enumerate((34, 21, 14, 9, 3, 2, 6, 2, 5, 48)):
        player.set(record.WINS + 2 * which, value)
    for level, stars in enumerate((7, 7, 3, 1)):
        player.set(record.LADDER + level * record.LADDER_ROW, 7 - level)
        player.data[record.LADDER + level * record.LADDER_ROW + record.STARS] = stars
    console.saved = store.to_bytes()
    simulation.advance(1000)
    yield "menu", console.image()
    for item in ("ladder", "records", "settings", "rulebook", "checkup", "play"):
        tour.choose(simulation, console, item)
        yield item if item != "play" else "ready-computer", console.image()
        simulation.tap(console, "b", "b")
    tour.choose(simulation, console, "players")
    for name, keys in (("players", ()), ("profile", ("a",)), ("naming", ("a", "right", "down"))):
        simulation.tap(console, *keys)
        yield name, console.image()
    simulation.tap(console, "start", "b", "b")
    tour.choose(simulation, console, "two")
    yield "ready-two", console.image()
    tour.deal(simulation, [console])
    simulation.tap(console, "left", "b", "b")
    yield "table-two", console.image()
    tour.quit_game(simulation, console)
    yield "result-none", console.image()


def lesson() -> Shots:
    simulation = Simulation(1)
    console = simulation.consoles[0]
    tour.pick(simulation, console, "Learn", "a")
    yield "primer", console.image()
    tour.pass_the_intro(simulation, console)
    yield "lesson", console.image()
    for point in tour.take_lesson(simulation, console):
        if point.startswith(("Race", "Try", "Nothing")):
            yield "lesson-" + point.split()[0].lower(), console.image()
    tour.wait_for_text(simulation, console, "A: play")
    yield "graduation", console.image()


def game() -> Shots:
    simulation, first, second = linked("4671329058" * 3, "4069928815" * 3)
    simulation.tap(first, "a")
    yield "ready", first.image()
    simulation.tap(second, "a")
    simulation.advance(60)
    yield "shuffle", first.image()
    simulation.advance(1200)
    yield "table-countdown", first.image()
    simulation.advance(1350)
    yield "table-call", first.image()
    simulation.advance(700)
    tour.aim(simulation, second, "down", "a")
    tour.aim(simulation, first, "left", "b")
    first.press("right")
    simulation.advance(100)
    yield "table", first.image()
    first.release("right")
    tour.aim(simulation, second, "left", "b")
    yield "table-beaten", second.image()
    tour.aim(simulation, first, "up", "b")
    simulation.advance(150)
    yield "table-fumble", first.image()
    simulation.tap(second, "start")
    simulation.advance(600)
    yield "pause", first.image()
    simulation.tap(first, "down", "a")
    yield "question", first.image()
    simulation.tap(first, "down", "a")
    tour.wait_for_text(simulation, second, "A: ")
    yield "result-quit", second.image()


def endings() -> Shots:
    simulation, first, second = linked(*QUICK_WIN)
    tour.deal(simulation, [first, second])
    simulation.advance(6200)
    yield "table-hint", first.image()
    for direction in ARROWS[:3]:
        tour.aim(simulation, first, direction, "b")
    yield "table-run", first.image()
    win_quickly(simulation, first)
    yield "result-win", first.image()
    yield "result-lose", second.image()
    for name, packs in (("tie", ("11115", "11115")), ("blocked", ("41115", "1111555"))):
        tour.stack_deck([first, second], *packs)
        tour.deal(simulation, [first, second])
        if name == "blocked":
            tour.aim(simulation, first, "left", "b")
            simulation.advance(600)
            yield "table-one-pack", first.image()
        tour.wait_for_text(simulation, first, "A: ")
        yield "result-" + name, first.image()


def match() -> Shots:
    simulation = Simulation(1)
    console, store = simulation.consoles[0], family(("Zuri", 8, 4))
    store.data[NEWS] = RESTORED
    console.saved = store.to_bytes()
    tour.wait_for_text(simulation, console, "A: go on")
    yield "records-restored", console.image()
    simulation.tap(console, "a")
    tour.choose(simulation, console, "play")
    tour.pick(simulation, console, "Match", "right")
    tour.stack_deck([console], *QUICK_WIN)
    for name in ("result-first-game", "result-last-game"):
        tour.deal(simulation, [console])
        win_quickly(simulation, console)
        yield name, console.image()
    simulation.tap(console, "a")
    tour.wait_for_text(simulation, console, "A: ")
    yield "match-over", console.image()


def championship() -> Shots:
    simulation, first, second = linked(*QUICK_WIN)
    tour.pick(simulation, first, "Championship", "right")
    tour.pick(simulation, first, "Who plays", "a", "down", "down", "right")
    yield "lineup", first.image()
    simulation.tap(first, "a")
    tour.deal(simulation, [first, second])
    win_quickly(simulation, first)
    yield "result-round", second.image()
    simulation.tap(second, "a")
    yield "standings", second.image()
    simulation.tap(first, "a", "a", "a")
    simulation.tap(second, "a")
    yield "ready-championship", second.image()
    simulation.tap(second, "b")
    yield "abandon", second.image()
    simulation.tap(second, "b")
    tour.deal(simulation, [second])
    win_quickly(simulation, first)
    simulation.tap(first, "a")
    tour.wait_for_text(simulation, first, "A: ")
    yield "champion", first.image()


def cable() -> Shots:
    simulation, first, second = linked()
    tour.deal(simulation, [first, second])
    simulation.cable.plugged = False
    simulation.advance(600)
    yield "cable", first.image()
    simulation.cable.plugged = True
    second.restart()
    tour.wait_for_text(simulation, first, "A: menu")
    yield "notice", first.image()
    wire = simulation.cable.wires[0]
    simulation = Simulation(1)
    simulation.consoles[0].parts.ports["feather"] = Plug(wire, wire)
    tour.wait_for_text(simulation, simulation.consoles[0], "looped", 20_000)
    yield "menu-looped", simulation.consoles[0].image()


def _lose_a_file(events: int) -> None:
    raise ImportError("no module named 'firmware.screens.records'")


def _go_wrong(events: int) -> None:
    """Compiled by itself, so that the line on the screen does not move when this file changes."""
    exec(compile("bytes(-1)", "firmware/loop.py", "exec"))


def trouble() -> Shots:
    for name in ("too-old", "missing-file", "error"):
        simulation = Simulation(1)
        console = simulation.consoles[0]
        console.parts.release = "9.2.9" if name == "too-old" else "10.2.1"
        simulation.advance(500)
        if name != "too-old":
            console.loop.stage.draw = _lose_a_file if name == "missing-file" else _go_wrong
            simulation.advance(500)
        yield name, console.image()


TOURS: tuple[Callable[[], Shots], ...] = (
    menus,
    lesson,
    game,
    endings,
    match,
    championship,
    cable,
    trouble,
)
