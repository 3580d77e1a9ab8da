"""Whole games on the firmware's rules, link, controls, computer, table and cues.

It runs on both CPython and MicroPython, and must itself allocate nothing during a game.
"""

import gc

from firmware.players import Players
from firmware.store import SCHEME, Store
from firmware.ui.cues import Cues
from firmware.ui.pad import Pad
from firmware.ui.screens.table import Table

from firmware.game.commands import READY
from firmware.game.deck import Random
from firmware.game.rules import NO_MOVE
from firmware.game.session import DECK, RUNNING, Session
from firmware.ticks import later

AIM, CURSOR, ONE_TOUCH = 0, 1, 2
SMALLEST_DECK = 3
ARROW_KEYS = (7, 5, 6, 4)  # keypad's numbers, by slot
STICK_X, STICK_Y = (-30000, 0, 0, 30000), (0, 30000, -30000, 0)


def allocated():
    return gc.mem_alloc() if hasattr(gc, "mem_alloc") else 0


class Console:
    """Stands in for the App, the Device and all its parts."""

    def __init__(self, seed, scheme, has_stick):
        self.random = Random(seed)
        self.time = (1 << 29) - 6000  # it wraps during the game
        self.device = self.wire = self.art = self.event = self
        self.stick = self if has_stick else None
        self.inbox, self.arrived, self.other = bytearray(64), 0, None
        self.events = self.key_number = self.pressed = self.timestamp = 0
        self.slot, self.button, self.step, self.drawn = NO_MOVE, 0, 0, 0
        self.store, self.session = Store(b""), Session()
        self.store.settings[SCHEME] = scheme
        self.players = Players(self.session, self, 1)
        self.pad = Pad(self, self.store.settings, self.press)
        self.cues = Cues(self, self, self.store.settings)
        self.screen = None

    def now(self):
        return self.time

    def entropy(self):
        return self.random.below(30000)

    def ignore(self, first=0, second=0):
        pass

    choose_port = set_level = sound = switch_off = show = recover = ignore

    def draw(self, sheet, picture, x, y):
        self.drawn = (self.drawn * 31 + sheet + picture + x + y) % 1000003

    def write(self, frame):
        other = self.other
        if other and other.arrived < 48:
            for byte in frame:
                other.inbox[other.arrived] = byte ^ (self.random.below(300) == 0)
                other.arrived += 1

    def read(self):
        count, self.arrived = self.arrived, 0
        return count

    def x(self):
        return 0 if self.slot == NO_MOVE else STICK_X[self.slot]

    def y(self):
        return 0 if self.slot == NO_MOVE else STICK_Y[self.slot]

    def next_event(self):
        waiting, self.events = self.events, 0
        return waiting

    def press(self, key, time):
        self.screen.press(key, time)

    def key(self, number, pressed):
        self.key_number, self.pressed = number, pressed
        self.timestamp, self.events = self.time, 1

    def move_thumbs(self):
        """A direction, then a button, then let go: mostly for a card that fits."""
        self.step = (self.step + 1) % 30
        if self.step == 1:
            move = self.session.table.first_move(self.players.seat)
            if move == NO_MOVE or self.random.below(8) == 0:
                move = self.random.below(8)
            self.slot, self.button = move >> 1, move & 1
        if self.slot != NO_MOVE and not self.stick and (self.step == 1 or self.step == 14):
            self.key(ARROW_KEYS[self.slot], self.step == 1)
        if self.step == 6 or self.step == 10:
            self.key(self.button, self.step == 6)
        if self.step == 14:
            self.slot = NO_MOVE

    def run_a_millisecond(self):
        players = self.players
        self.time = later(self.time, 1)
        if players.pacer.ms_to_go(self.time) > 0:
            due = self.other and players.listen()
        else:
            if self.screen:
                self.move_thumbs()
                self.pad.read(self.time)
                self.screen.update(self.time)
            due = players.begin_tick(self.time)
        if due and self.screen:
            self.screen.draw(players.events)
            if self.cues.ticks:
                self.cues.tick()


def play(consoles):
    first = consoles[0]
    while first.session.phase != RUNNING or consoles[-1].session.phase != RUNNING:
        for console in consoles:
            console.session.choices[DECK] = SMALLEST_DECK
            if not console.players.outbox.count and console.session.phase != RUNNING:
                console.players.outbox.put(READY, console.time)
                console.players.other_outbox.put(READY, console.time)
            console.run_a_millisecond()
    for console in consoles:
        console.players.other_outbox.clear()
        console.screen = Table(console)
    before = allocated()
    while first.session.phase == RUNNING:
        for console in consoles:
            console.run_a_millisecond()
    grown, session = allocated() - before, first.session
    return grown, [session.outcome, session.table.cards_left, session.match.clock, first.drawn]


def linked():
    first, second = Console(0, AIM, True), Console(9, ONE_TOUCH, False)
    first.other, second.other = second, first
    return play((first, second))


def on_one_console(two_people):
    console = Console(3, CURSOR, two_people)
    console.players.computer.set_level(4)
    console.players.play_here(two_people)
    return play((console,))


def main():
    games = [linked(), on_one_console(False), on_one_console(True)]
    return {"allocated": [game[0] for game in games], "results": [game[1] for game in games]}
