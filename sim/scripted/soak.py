"""The real link and rules of two consoles, on a cable that a seed mistreats.

Faults come first. Then they stop, and the game must finish the same on both.
"""

import random
from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from firmware.game import commands
from firmware.game.deck import deal
from firmware.game.events import ENDED, LOBBY, PAUSED, SHUFFLING
from firmware.game.house_rules import HOUSE_RULES
from firmware.game.roster import OWNER, PEOPLE, SLOT
from firmware.game.rules import MOVES, NO_MOVE
from firmware.game.session import Session
from firmware.loop import Loop
from firmware.opponents.friend import Friend
from firmware.opponents.seats import Seats
from sim.hardware.cable import BYTE_US, Cable, Damage, Port
from sim.hardware.parts import Clock

if TYPE_CHECKING:
    from firmware.game.deck import Dealer

FAULTS = ("lost", "changed", "inserted", "late", "unplugged", "one_wire", "delayed", "stalled")

_POLL_US = 150
_RATE_MAX = 0.01
_BURST_RATE_MAX = 0.3
_DELAYS_MS = (20, 80, 80, 400)  # at most
_JITTERS_MS = (0, 15, 60)
_STALL_MAX_MS = 1500
_FAULTY_MS = (3_000, 25_000)
_FINISH_MS = 120_000
_SLICE_MS = 50
_FINGERPRINT = 1


def _wishes(rng: random.Random) -> list[tuple[int, int]]:
    """Actions and values for the lobby: someone's profile, holding any bytes, and house rules."""
    wishes = [(commands.INTRODUCE + SLOT, rng.randrange(PEOPLE) // rng.choice((1, 4)))]
    for field in sorted(rng.sample(range(OWNER), 3)):
        wishes.append((commands.INTRODUCE + field, rng.randrange(rng.choice((11, 128)))))
    wishes.append((commands.INTRODUCE + OWNER, rng.randrange(PEOPLE + 1)))
    for rule in rng.sample(range(len(HOUSE_RULES)), 3):
        wishes.append((commands.SET_RULE + rule, rng.randrange(len(HOUSE_RULES[rule][1]))))
    return wishes


class Endpoint:
    """The firmware's loop, with a quick, careless player in place of its stage."""

    longest_ms = 0

    def __init__(self, port: Port, rng: random.Random, clock_error: float = 0) -> None:
        self.port = port
        self.clock = Clock(error=clock_error, _reading_ms=-rng.uniform(0, 20_000))  # it will wrap
        self.wake_us = rng.uniform(0, 300_000)
        self.inbox = bytearray(64)
        self.pressed: list[int] = []
        self.steps: list[tuple[int, ...]] = []
        self.ending: tuple[object, ...] = ()
        self.is_playing = True
        self.dealer: Dealer = deal
        self._rng = rng
        self._unread = b""
        self._wishes = _wishes(rng)
        self.session = Session(lambda rules, random: self.dealer(rules, random))
        parts: Any = self  # it has all that the loop asks of a Device, its Wire and a Stage
        self.wire, self.now = parts, self.clock.ticks_ms
        self.parts = self.device = parts
        self.friend = Friend(self.session, parts, _FINGERPRINT)
        self.seats = Seats(self.session, parts, self.friend)
        self._loop = Loop(parts, self._observe)

    def entropy(self) -> int:
        return self._rng.getrandbits(21)

    def choose_port(self) -> None:
        """There is only one."""

    def read(self) -> int:
        data = (self._unread + self.port.take(self.clock.now_us))[-256:]
        count = min(len(data), len(self.inbox))
        self.inbox[:count], self._unread = data[:count], data[count:]
        return count

    def write(self, frame: bytearray) -> None:
        self.port.send(bytes(frame), self.clock.now_us)
        self.clock.spend_us((len(frame) - 1) * BYTE_US)

    def run(self) -> None:
        clock = self.clock
        clock.now_us = self.wake_us
        sleep_ms = self._loop.poll()
        self.wake_us = clock.now_us + _POLL_US + 1000 * sleep_ms / (1 + clock.error)

    def is_touched(self) -> bool:
        """This player acts only on a tick."""
        return False

    def take_presses(self, now: int) -> None:
        if self.friend.is_linked and self.is_playing and self._rng.random() < 0.1:
            self._act(now)

    def draw(self, events: int) -> None:
        """There is no screen."""

    def press(self, action: int, time: int) -> None:
        """Some actions carry a value in place of the `time`."""
        outbox, waiting = self.friend.outbox, self.friend.outbox.count
        outbox.put(action, time)
        if outbox.count > waiting:  # and not a second press on a card that is on its way
            self.pressed.append(action)

    def _observe(self, session: Session, commands: list[int]) -> None:
        self.steps.append(tuple(commands))
        if session.events & ENDED:  # soon afterwards, the session forgets the game
            self.ending = _state(session)

    def _act(self, now: int) -> None:
        session, rng = self.session, self._rng
        if self._wishes:
            self.press(*self._wishes.pop(0))
            return
        if session.phase in (LOBBY, SHUFFLING):
            action = (
                commands.NOTHING if session.games or session.phase == SHUFFLING else commands.READY
            )
        elif session.phase == PAUSED:
            action = commands.RESUME
        elif rng.random() < 0.003:
            action = commands.PAUSE
        elif rng.random() < 0.02:
            action = commands.PLAY + rng.randrange(MOVES)
        else:
            move = session.match.table.first_move(self.friend.seat)
            action = commands.NOTHING if move == NO_MOVE else commands.PLAY + move
        if action:
            self.press(action, (now - rng.randrange(10)) % (1 << 29))


class Pair:
    def __init__(self, seed: int) -> None:
        self.rng = rng = random.Random(seed)
        self.cable = Cable(rng)
        self.ends = [Endpoint(plug, rng, rng.uniform(-0.025, 0.025)) for plug in self.cable.plugs]
        self.now_us = 0.0

    def advance(self, ms: float) -> None:
        self.now_us += 1000 * ms
        first, second = self.ends
        while (end := first if first.wake_us <= second.wake_us else second).wake_us < self.now_us:
            end.run()

    def is_over(self) -> bool:
        return all(end.session.games for end in self.ends)

    def finish(self) -> str:
        """Play on until both have a result. Returns "hang", "desync", or "" if all is well."""
        for _ in range(_FINISH_MS // _SLICE_MS):
            if any(end.friend.parted for end in self.ends):
                return "desync"
            if self.is_over():
                return "" if self._agree() else "desync"
            self.advance(_SLICE_MS)
        return "hang"

    def _agree(self) -> bool:
        first, second = self.ends
        steps = first.steps[: len(second.steps)]
        if steps != second.steps[: len(steps)] or first.ending != second.ending:
            return False
        for end in self.ends:
            own = (step[end.friend.seat] & commands.ACTION_MASK for step in end.steps)
            played = [command for command in own if command not in (0, commands.HOLD)]
            on_the_way = end.friend.outbox.count + end.friend.link.lockstep.unstepped
            if played != end.pressed[: max(len(played), len(end.pressed) - on_the_way)]:
                return False
        return first.friend.seat != second.friend.seat


def _state(session: Session) -> tuple[object, ...]:
    return (
        session.outcome,
        session.match.rules,
        session.lobby.roster.profiles,
        vars(session.lobby.series),
        session.match.clock,
        vars(session.match.table),
    )


def _mistreat(pair: Pair, faults: Counter[str]) -> Iterator[float]:
    """A script without end, of the faults that this seed favours."""
    cable, rng = pair.cable, pair.rng
    kinds = [kind for kind in FAULTS if rng.random() < 0.6] or [rng.choice(FAULTS)]

    def damage(rate: float) -> Damage:
        shares = [rng.random() if kind in kinds else 0 for kind in FAULTS[:4]]
        return Damage(*(rate * share / (sum(shares) or 1) for share in shares))

    usual = damage(rng.uniform(0, _RATE_MAX))
    while True:
        cable.plugged = True
        for wire in cable.wires:
            wire.damage, wire.noise_rate = usual, rng.choice((0, 200, 5000))
        yield rng.expovariate(1 / 2500)
        kind = rng.choice(kinds)
        if kind == "unplugged":
            cable.plugged = False
            faults[kind] += 1
        elif kind == "one_wire":
            rng.choice(cable.wires).connected = False
            faults[kind] += 1
        elif kind == "delayed":  # and it stays so, to the end of the game
            cable.delay(rng.choice(_DELAYS_MS) * rng.random(), rng.choice(_JITTERS_MS))
            faults[kind] += 1
        elif kind == "stalled":
            until_us = pair.now_us + 1000 * _STALL_MAX_MS * rng.random()
            for wire in rng.sample(cable.wires, rng.choice((1, 2))):
                wire.stalled_until_us = until_us
            faults[kind] += 1
        else:
            rng.choice(cable.wires).damage = damage(rng.uniform(_RATE_MAX, _BURST_RATE_MAX))
        yield rng.choice((20, 300, 3000)) * rng.random()


def play(seed: int, faults: Counter[str]) -> str:
    """One game. Adds to `faults`, and returns what `Pair.finish` does."""
    pair = Pair(seed)
    faulty_until_us = 1000 * pair.rng.uniform(*_FAULTY_MS)
    for wait_ms in _mistreat(pair, faults):
        pair.advance(wait_ms)
        if pair.now_us > faulty_until_us or pair.is_over():
            break
    pair.cable.plugged = True
    pair.cable.damage(0)
    for wire in pair.cable.wires:
        faults.update(wire.faults)
    return pair.finish()


def soak(games: int, seed: int) -> dict[str, Any]:
    """Game n uses `seed + n`, so any one of them can be repeated alone."""
    faults: Counter[str] = Counter(dict.fromkeys(FAULTS, 0))
    failures: Counter[str] = Counter()
    for game_seed in range(seed, seed + games):
        repeat = f"repeat it with: spit soak --games 1 --seed {game_seed}"
        try:
            failure = play(game_seed, faults)
        except Exception:
            print(f"crash: {repeat}")
            raise
        if failure:
            print(f"{failure}: {repeat}", flush=True)
            failures[failure] += 1
    return {
        "games": games,
        "desyncs": failures["desync"],
        "hangs": failures["hang"],
        "faults": dict(faults),
    }
