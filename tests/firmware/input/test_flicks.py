"""While something loads, the stick is read at uneven moments."""

import random
from types import SimpleNamespace

from firmware.input.pad import DOWN, Pad
from firmware.saves.store import SIZE

FLICK_MS = 50
FULL_TRAVEL = 32000
COUNT = 4


def presses_from_flicks(seed):
    rng, presses, now = random.Random(seed), [], 1000
    start = now + rng.randrange(60, 200)
    down = range(0, 2 * COUNT, 2)  # of the spans of FLICK_MS
    stick = SimpleNamespace(
        x=lambda: 0, y=lambda: FULL_TRAVEL * ((now - start) // FLICK_MS in down)
    )
    buttons = SimpleNamespace(events=(), stick=stick)
    pad = Pad(buttons, bytearray(SIZE), lambda key, time: presses.append(key))
    while now < start + 2 * COUNT * FLICK_MS:
        pad.read(now)
        now += rng.randint(1, rng.choice((12, 26, FLICK_MS - 1)))
    return presses


def test_each_flick_that_is_seen_at_all_is_one_press():
    for seed in range(3000):
        assert presses_from_flicks(seed) == [DOWN] * COUNT, f"seed {seed}"
