"""While something loads, the stick is read at uneven moments."""

import random
from types import SimpleNamespace

from firmware.input.pad import DOWN, Pad
from firmware.saves.store import SIZE

FLICK_MS = 50
FULL_TRAVEL = 32000


def presses_from_a_flick(seed):
    rng, presses, now = random.Random(seed), [], 1000
    start = now + rng.randrange(60, 200)
    stick = SimpleNamespace(x=lambda: 0, y=lambda: FULL_TRAVEL * (0 <= now - start < FLICK_MS))
    buttons = SimpleNamespace(events=(), stick=stick)
    pad = Pad(buttons, bytearray(SIZE), lambda key, time: presses.append(key))
    while now < start + 2 * FLICK_MS:
        pad.read(now)
        now += rng.randint(1, rng.choice((12, 26, FLICK_MS - 1)))
    return presses


def test_a_flick_that_is_seen_at_all_is_one_press():
    for seed in range(5000):
        assert presses_from_a_flick(seed) == [DOWN], f"seed {seed}"
