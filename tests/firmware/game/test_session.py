import pytest

from firmware.game.commands import END_SERIES, NOT_READY, QUIT, READY
from firmware.game.events import LOBBY, RUNNING, UNFINISHED
from tests.helpers import change, deal, favour, new_session, play, started


def test_a_change_of_rules_makes_both_say_ready_again():
    session = new_session()
    session.step(READY, 0)
    session.step(0, change("deck", 80))
    session.step(0, READY)
    assert (session.phase, list(session.lobby.ready)) == (LOBBY, [0, 1])
    session.step(READY, change("deck", 100))
    assert (session.phase, list(session.lobby.ready)) == (LOBBY, [0, 0])


def test_ready_is_not_a_toggle():
    session = new_session()
    for command, ready in ((READY, 1), (READY, 1), (NOT_READY, 0)):
        session.step(command, 0)
        assert session.lobby.ready[0] == ready


@pytest.mark.parametrize(
    ("changes", "sizes"),
    [
        ([], [30, 30]),
        ([change("deck", 100)], [50, 50]),
        ([change("deck", 40)] + [favour(0)] * 12, [10, 30]),
        ([favour(0), favour(1), favour(1)], [31, 29]),
    ],
)
def test_house_rules_shape_the_deal(changes, sizes):
    session = new_session()
    for command in changes:
        session.step(command, 0)
    deal(session)
    assert (session.phase, session.match.table.cards_left) == (RUNNING, sizes)


@pytest.mark.parametrize(
    ("age0", "age1", "claim", "winner", "next_claim"),
    [(5, 2, 1, 0, 1), (2, 5, 0, 1, 0), (4, 2, 1, 1, 0), (2, 4, 0, 0, 1)],
)
def test_the_older_press_wins_and_a_dead_heat_goes_to_the_claim(
    age0, age1, claim, winner, next_claim
):
    session = started("488838", "288878", claim)
    session.step(play(0, 0, age0), play(0, 0, age1))
    assert (session.match.table.piles[0], session.match.table.claim) == ((4, 2)[winner], next_claim)


@pytest.mark.parametrize(
    ("commands", "outcome", "score"),
    [((QUIT, 0), 1, [0, 1]), ((0, QUIT), 0, [1, 0]), ((QUIT, QUIT), UNFINISHED, [0, 0])],
)
def test_quitting_loses(commands, outcome, score):
    session = started("488838", "288878")
    session.step(*commands)
    assert (session.phase, session.outcome, session.lobby.series.score) == (LOBBY, outcome, score)


def in_round_two():
    session = new_session(players=3)
    deal(session).step(QUIT, 0)
    return session


def test_a_championship_under_way_cannot_be_resized():
    session = in_round_two()
    session.step(change("players", 4), 0)
    assert (session.lobby.series.players, session.lobby.series.round) == (3, 2)


def test_giving_up_a_championship_ends_it_and_its_score():
    session = in_round_two()
    session.step(0, END_SERIES)
    assert not session.lobby.series.is_championship
    assert (
        session.lobby.series.round,
        session.lobby.rules["players"],
        session.lobby.series.score,
    ) == (1, 2, [0, 0])
