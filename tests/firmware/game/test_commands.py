import pytest

from firmware.game.commands import NOTHING, PAUSE, READY, Outbox
from tests.helpers import play


def test_a_full_outbox_keeps_the_oldest_actions_in_order():
    outbox = Outbox()
    for action in [READY, PAUSE] * 20:
        outbox.put(action, 0)
    assert [outbox.take(0) for _ in range(32)] == [READY, PAUSE] * 15 + [READY, NOTHING]


@pytest.mark.parametrize(("now", "age_ms"), [(1006, 6), (6000, 127), (998, 0)])
def test_the_age_of_a_press_always_fits_its_seven_bits(now, age_ms):
    outbox = Outbox()
    outbox.put(play(2, 1), 1000)
    assert outbox.take(now) == play(2, 1, age_ms)
