"""Ways through the menus, by buttons alone. Tests, benchmark and pictures share them."""

from collections.abc import Iterator, Sequence
from typing import Protocol

from firmware.game.rules import Table
from sim.console import Console
from sim.scripted.bot import ARROWS, BUTTONS, moves
from sim.scripted.reader import Reading
from sim.scripted.timeline import Thumbs, Timeline

AIM, CURSOR, ONE_TOUCH = range(3)  # the values of the controls setting
MENU = ("play", "ladder", "two", "lesson", "players", "records", "settings", "rulebook", "checkup")
ON_THE_MENU = "Learn to play"
_OPENING_MS = 12_000
_ROWS_MAX = 20


class Handheld(Thumbs, Protocol):
    def read(self) -> Reading: ...


def wait_for_text(
    timeline: Timeline, console: Handheld, text: str, ms: float = _OPENING_MS
) -> None:
    """Also waits for the screen to be fully drawn, and listening."""
    timeline.wait_for(lambda: text in console.read().text, ms)
    timeline.advance(200)


def choose(timeline: Timeline, console: Handheld, item: str) -> None:
    """From the main menu, as it first opens."""
    wait_for_text(timeline, console, ON_THE_MENU, 2 * _OPENING_MS)
    timeline.tap(console, *["down"] * MENU.index(item), "a")
    timeline.wait_for(lambda: ON_THE_MENU not in console.read().text)
    timeline.advance(200)
    if item == "lesson":
        pass_the_intro(timeline, console)


def pass_the_intro(timeline: Timeline, console: Handheld) -> None:
    timeline.tap(console, "a")
    timeline.wait_for(lambda: console.read().table)
    timeline.advance(200)


def pick(timeline: Timeline, console: Handheld, name: str, *keys: str) -> None:
    """Move to the row that starts with `name`, and tap these keys there."""
    for _ in range(_ROWS_MAX):
        if console.read().chosen.startswith(name):
            timeline.tap(console, *keys)
            return
        timeline.tap(console, "down")
    raise LookupError(f"no row is called {name!r}: {console.read()}")


def take_lesson(timeline: Timeline, console: Handheld) -> Iterator[str]:
    """With Aim as the player's own controls. Gives each step's point, once it has been made."""
    while table := console.read().table:
        point, how = console.read().lines[:2]
        slot, pile = (moves(table) or [(0, 0)])[0]
        if how.startswith("Move"):
            timeline.tap(console, *["right"] * slot, BUTTONS[pile])
        elif how.startswith("Press"):
            timeline.tap(console, ARROWS[slot])
        else:
            aim(timeline, console, ARROWS[slot], BUTTONS[pile])
        timeline.wait_for(lambda: how not in console.read().lines)  # noqa: B023 (used at once)
        timeline.advance(200)
        yield point
        timeline.wait_for(lambda: point not in console.read().lines)  # noqa: B023
        timeline.advance(300)


def meet(timeline: Timeline, consoles: Sequence[Handheld]) -> None:
    """From power-on, or the main menu, to the ready screen."""
    for console in consoles:
        item = "Play your friend" if len(consoles) > 1 else "Play"
        wait_for_text(timeline, console, item, 2 * _OPENING_MS)
    for console in consoles:
        choose(timeline, console, "play")


def deal(timeline: Timeline, consoles: Sequence[Handheld]) -> None:
    """From the ready screen to just after the first spit."""
    for console in consoles:
        timeline.tap(console, "a")
    timeline.wait_for(
        lambda: (table := consoles[0].read().table) and None not in table.piles, _OPENING_MS
    )
    timeline.advance(50)


def quit_game(timeline: Timeline, console: Handheld) -> None:
    """From the table to the result."""
    timeline.tap(console, "start")
    wait_for_text(timeline, console, "PAUSED")
    timeline.advance(400)
    timeline.tap(console, "down", "a", "down", "a")
    wait_for_text(timeline, console, "best run")
    wait_for_text(timeline, console, "A: ")


def visit_every_menu(timeline: Timeline, console: Handheld) -> None:
    for item, way_out in (
        ("lesson", "start"),
        ("ladder", "b"),
        ("players", "b"),
        ("settings", "b"),
        ("records", "b"),
        ("rulebook", "b"),
    ):
        choose(timeline, console, item)
        timeline.advance(900)
        timeline.tap(console, way_out)
    choose(timeline, console, "checkup")
    timeline.tap(console, "b", "b")
    choose(timeline, console, "two")
    deal(timeline, [console])
    quit_game(timeline, console)
    timeline.tap(console, "b")


def stack_deck(consoles: Sequence[Console], pack0: str, pack1: str, claim: int = 0) -> None:
    """Have these simulated consoles deal these packs, top first, in place of a shuffle."""
    cards = bytes(int(card) for card in pack0 + pack1)
    for console in consoles:
        console.dealer = lambda rules, random: Table(bytearray(cards), len(pack0), claim)


def by_seat(consoles: Sequence[Console]) -> list[Console]:
    return sorted(consoles, key=lambda console: console.loop.seats.opponent.seat)


def aim(timeline: Timeline, console: Thumbs, direction: str, button: str) -> None:
    """Play a card with the Aim controls."""
    console.press(direction)
    timeline.advance(30)
    console.press(button)
    timeline.advance(50)
    console.release(button)
    console.release(direction)
    timeline.advance(120)
