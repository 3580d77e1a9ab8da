"""Plays whole games through the buttons, with their worst moments, and measures them."""

import random
from collections import Counter
from dataclasses import replace

from bench import ways
from bench.emulator import MS, Rect
from bench.figures import Figure
from bench.rig import Handheld, Rig, Setup
from firmware.draw import index
from firmware.screens.table import places, spots
from sim.scripted.bot import ARROWS, BUTTONS, moves
from sim.scripted.reader import TableReading, read_spot, read_table
from sim.scripted.timeline import Script
from tools.tour import ONE_TOUCH

PILES = [Rect(x, y, *index.SHEETS[sheet][2:4]) for sheet, x, y in places.of_the_spots()[:2]]
_GAMES_MAX = 6  # more than one only if a worst moment has yet to happen
_CARD_MS = (250, 700)  # quicker than a person, so the load is higher than in real play
_GIVE_UP_MS = 150


def drawn_at_ms(console: Handheld, pile: int) -> float:
    """When the last pixels were sent to a pile."""
    area = PILES[pile]
    for write in reversed(console.machine.screen.writes):
        x, y, width, height = write.rect
        if area.x - width < x < area.x + area.width and area.y - height < y < area.y + area.height:
            return write.end / MS
    raise ValueError("that pile has never been drawn")


class Game:
    """One script moves both players' thumbs, so that it can have them press together."""

    def __init__(self, rig: Rig, one_touch: bool) -> None:
        self._rig = rig
        self._consoles = rig.consoles
        self._one_touch = one_touch
        self._rng = random.Random(1)
        self.latencies_ms: list[float] = []
        self.moments: Counter[str] = Counter()
        self.window_ms = (0.0, 0.0)  # first spit, last card

    def watch(self) -> Script:
        """From the first spit."""
        first, message = self._consoles[0], ""
        start_ms = drawn_at_ms(first, 0)
        while (table := read_table(first.pixels)) and table.message not in ways.ENDINGS:
            self.moments["spits"] += table.message == ways.SPIT != message
            message = table.message or message
            yield 20
        self.window_ms = (start_ms, max(drawn_at_ms(first, pile) for pile in (0, 1)))

    def play(self) -> Script:
        rng = self._rng
        while all(tables := [read_table(console.pixels) for console in self._consoles]):
            options = [moves(table) if table else [] for table in tables]
            able = [number for number, choices in enumerate(options) if choices]
            table = tables[0]
            if not table or not able or table.message in ways.ENDINGS:
                yield 20
            elif not self.moments["hints"] and able == [0] and not moves(_from_the_top(table)):
                yield from self._wait_for_hint()
            elif not self.moments["fumbles"] and 0 in able and not self._one_touch:
                yield from self._fumble(table)
            else:
                players = able if rng.random() < 0.4 else [rng.choice(able)]
                yield from self._play_together({n: rng.choice(options[n]) for n in players})
                yield rng.uniform(*_CARD_MS) / len(self._consoles)

    def _wait_for_hint(self) -> Script:
        yield 6500
        table = read_table(self._consoles[0].pixels)
        self.moments["hints"] += bool(table and "hinted" in table.styles)

    def _fumble(self, table: TableReading) -> Script:
        console = self._consoles[0]
        slot, pile = next((s, p) for s in range(4) for p in (0, 1) if (s, p) not in moves(table))
        for key in (ARROWS[slot], BUTTONS[pile]):
            console.press(key)
            yield 70
        for key in (ARROWS[slot], BUTTONS[pile]):
            console.release(key)
        after = read_table(console.pixels)
        self.moments["fumbles"] += bool(after and after.message == ways.FUMBLE)
        yield 100

    def _play_together(self, plays: dict[int, tuple[int, int]]) -> Script:
        consoles = self._consoles
        if not self._one_touch:
            for player, (slot, _) in plays.items():
                consoles[player].press(ARROWS[slot])
            yield 70 + 10 * self._rng.random()
        before = {player: read_table(consoles[player].pixels) for player in plays}
        timers = []
        landed: list[float] = []
        for player, (slot, pile) in plays.items():
            table = before[player]
            if table and (slot, pile) in moves(table):
                consoles[player].press(ARROWS[slot] if self._one_touch else BUTTONS[pile])
                own = int("seat=1" in consoles[player].logged("spit: deal")[-1][1])
                target = own if self._one_touch and (slot, own) in moves(table) else pile
                timers.append(self._time(player, table, slot, target, landed))
        for timer in timers:
            self._rig.start(timer)
        yield 60
        for player, (slot, pile) in plays.items():
            consoles[player].release(BUTTONS[pile])
            consoles[player].release(ARROWS[slot])
        self.moments["both on one tick"] += len(landed) == 2 and abs(landed[0] - landed[1]) < 5

    def _time(
        self, player: int, table: TableReading, slot: int, target: int, landed: list[float]
    ) -> Script:
        """From now until the card is whole on a pile, on every screen."""
        pressed_ms, card = self._rig.now_ms, table.row[slot] or 0
        waiting = dict(enumerate(self._consoles))
        shown_ms = pressed_ms
        while waiting and self._rig.now_ms < pressed_ms + _GIVE_UP_MS:
            yield 2
            for number, console in list(waiting.items()):
                if read_spot(console.pixels, spots.PILES + target) == card:
                    shown_ms = max(shown_ms, drawn_at_ms(console, target))
                    del waiting[number]
        after = read_table(self._consoles[player].pixels)
        if not waiting:
            self.latencies_ms.append(shown_ms - pressed_ms)
            landed.append(shown_ms)
        elif after and after.row[slot] != card:  # it was played, but not seen
            self.latencies_ms.append(_GIVE_UP_MS)


def _from_the_top(table: TableReading) -> TableReading:
    return replace(table, row=table.far_row, styles=())


def _own_count_of_bytes(rig: Rig, walk: ways.Walk) -> int:
    """What the check-up screen says that the last game allocated."""
    console = rig.consoles[0]
    walk.back_to_the_menu([console])
    walk.choose(ways.CHECK_UP)
    rig.wait_for(lambda: ways.GAME_BYTES.search(console.read().text))
    return int(ways.GAME_BYTES.findall(console.read().text)[0])


def measure(setup: Setup, games_max: int = _GAMES_MAX) -> list[Figure]:
    rig, linked = Rig(setup), setup.consoles > 1
    first, walk = rig.consoles[0], ways.Walk(rig, rig.consoles, rig.cable)
    rig.wait_for_menus()
    walk.meet()
    one_touch = setup.scheme == ONE_TOUCH
    game, reports, rates, heaps = Game(rig, one_touch), [], [], []
    wanted = [] if one_touch else ["spits", "hints", "fumbles"] + ["both on one tick"] * linked
    for _ in range(games_max):
        walk.deal(rig.consoles)
        for console in rig.consoles:
            console.machine.probes.watch_allocations()
        rig.wait_for(lambda: ways.has_spat(rig.consoles[:1]))
        heaps += [console.machine.probes.heap for console in rig.consoles]
        rig.finish(game.watch(), game.play())
        start_ms, end_ms = game.window_ms
        window = round((start_ms - 10) * MS), round((end_ms + 10) * MS)
        reports += [console.machine.probes.report(*window) for console in rig.consoles]
        walk.see_the_result()
        # The result screen gives the game's length as counted in ticks.
        rig.wait_for(lambda: ways.GAME_SECONDS.search(first.read().text), 15_000)
        counted = ways.GAME_SECONDS.findall(first.read().text)[0]
        rates.append(100_000 * float(counted) / (end_ms - start_ms))
        if all(game.moments[name] for name in wanted):
            break
    latencies = game.latencies_ms
    latency = f"Press to card, worst of {len(latencies)}"
    # One-touch's budget is for a game alone: its 25 ms wait, and the usual 10. A linked game adds
    # the link's time, and has the same figure as an aim.
    latency_max_ms = 35 if one_touch else 20 if linked else 10
    free, block = map(min, zip(*heaps, strict=True))
    return [
        Figure("Tick rate", max(rates, key=lambda rate: abs(rate - 100)), "Hz", 97, 103),
        Figure("Allocations in play", sum(report.allocations for report in reports), most=0),
        Figure("Collections in play", sum(report.collections for report in reports), most=0),
        Figure("Bytes allocated, by the check-up", _own_count_of_bytes(rig, walk), "B", 0, 0),
        Figure("Longest busy stretch", max(r.longest_busy_ms for r in reports), "ms", most=9.999),
        Figure("CPU load", 100 * max(r.cpu_load for r in reports), "%", most=45 if linked else 25),
        Figure(latency, max(latencies), "ms", most=latency_max_ms, is_aim=one_touch and linked),
        Figure("Press to card, mean", sum(latencies) / len(latencies), "ms"),
        Figure("Free heap in play", free / 1024, "KB"),
        Figure("Largest block in play", block / 1024, "KB"),
        *(Figure(f"Covered: {name}", game.moments[name], least=1) for name in wanted),
    ]
