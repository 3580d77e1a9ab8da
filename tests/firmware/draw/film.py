"""Seeded linked games, with what one console showed and knew at the end of each tick."""

import copy
import random
from typing import NamedTuple

from firmware.draw.art import Art
from firmware.draw.canvas import Canvas
from firmware.game.rules import EMPTY
from firmware.saves.store import CALM
from sim.hardware.panel import Panel
from sim.scripted.bot import ARROWS, BUTTONS, moves
from tools import tour
from tools.screens import linked

REST_MS = 1000  # longer than any news lasts


class Tick(NamedTuple):
    pixels: bytes
    pixels_sent: int
    is_lit: bool
    piles: tuple
    row: tuple
    far_row: tuple
    cards_left: tuple
    countdown: int
    count: int
    is_locked: bool


class Silence:
    def play(self, *_):
        pass


def _cards(cards):
    return tuple(None if card == EMPTY else card for card in cards)


class Film:
    def __init__(self, seed, calm=False, packs=None, plant=None):
        """It starts at the first spit. `plant` is given the stage, to put a fault in."""
        self.seed, self.rng = seed, random.Random(seed)
        packs = packs or ["".join(self.rng.choices("0123456789", k=16)) for _ in range(2)]
        self.simulation, self.near, self.far = linked(*packs)
        self.stage, self.ticks, self.rests = self.near.loop.stage, [], []
        self.stage.parts.store.data[CALM] = calm
        if plant:
            plant(self.stage)
        self._draw, self.stage.draw = self.stage.draw, self._draw_and_note
        tour.deal(self.simulation, [self.near, self.far])

    def play(self, turns):
        """Mostly cards that fit, and now and then a wild one, a pause or a pulled cable."""
        simulation, rng = self.simulation, self.rng
        for turn in range(turns):
            console = rng.choice((self.near, self.far))
            if not (table := console.read().table):
                break
            fitting = moves(table) if rng.random() < 0.8 else [(rng.randrange(4), rng.randrange(2))]
            for slot, pile in fitting[:1]:
                tour.aim(simulation, console, ARROWS[slot], BUTTONS[pile])
            simulation.advance(rng.choice((0, 30, 200)))
            if turn % 30 == 10:
                simulation.tap(console, "start")
                simulation.advance(400)
                simulation.tap(console, "start")
                simulation.advance(1900)
            elif turn % 30 == 25:
                simulation.cable.plugged = False
                simulation.advance(600)
                simulation.cable.plugged = True
                simulation.advance(2200)
            if turn % 5 == 0:
                self.rest()
        return self

    def rest(self):
        """Note the screen, if it has settled, and the same game drawn on a blank panel."""
        self.simulation.advance(REST_MS)
        ticks = self.ticks[-REST_MS // 11 :]
        is_still = not any(tick.countdown or tick.is_locked for tick in ticks)
        parts = copy.copy(self.stage.parts)
        if self.stage.front.is_table and is_still and not parts.seats.summary.closing_ticks:
            panel = Panel()
            parts.canvas, parts.cues = Canvas(Art(panel), lambda: None), Silence()
            fresh = type(self.stage.screen)(parts)
            fresh.show()
            for _ in range(40):
                fresh.draw(0)
            parts.canvas.art.close()
            self.rests.append((bytes(self.near.parts.panel.pixels), bytes(panel.pixels)))

    def _draw_and_note(self, events):
        parts, screen = self.near.parts, self.stage.front
        sent = parts.panel.pixels_sent
        self._draw(events)
        if screen.is_table and self.stage.front is screen:
            summary = self.stage.parts.seats.summary
            game, seat = summary.match, summary.seat
            table, sent = game.table, parts.panel.pixels_sent - sent
            is_same = self.ticks and self.ticks[-1].pixels == parts.panel.pixels
            self.ticks.append(
                Tick(
                    self.ticks[-1].pixels if is_same else bytes(parts.panel.pixels),
                    sent,
                    any(map(any, parts.lights)),
                    _cards(table.piles),
                    _cards(table.rows[seat]),
                    _cards(table.rows[1 - seat]),
                    (table.cards_left[seat], table.cards_left[1 - seat]),
                    game.countdown,
                    game.count(),
                    bool(game.lockouts[seat]),
                )
            )
