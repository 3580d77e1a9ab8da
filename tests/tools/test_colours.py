from itertools import combinations

import pytest

from tools.art.palette import FELT, PLAYER_COLOURS, WHITE
from tools.art.sight import SIGHTS, distance

APART = 20  # in CIELAB
FIRST_TWO_APART = 100


def closest(colours, sight):
    return min(distance(*pair, sight) for pair in combinations(colours, 2))


@pytest.mark.parametrize("sight", SIGHTS)
def test_players_can_be_told_from_each_other_and_from_the_felt_and_the_cards(sight):
    assert closest([*PLAYER_COLOURS, FELT, WHITE], sight) > APART
    assert closest(PLAYER_COLOURS[:2], sight) > FIRST_TWO_APART


def test_a_red_and_a_green_that_look_alike_are_caught():
    assert closest([0xE02830, 0x709020], "deuteranopia") < APART
    assert closest([0xE02830, 0x709020], "full colour") > APART
