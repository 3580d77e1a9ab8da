import pytest

from firmware.game.championship import Championship
from firmware.game.commands import END_CHAMPIONSHIP, NOT_READY, QUIT, READY
from firmware.game.events import TIE, UNFINISHED
from firmware.game.session import LOBBY, RUNNING, Session
from tests.helpers import change, deal, play, started


def test_a_change_of_rules_makes_both_say_ready_again():
    session = Session()
    session.step(READY, 0)
    session.step(0, change("deck"))
    session.step(0, READY)
    assert (session.phase, list(session.ready)) == (LOBBY, [0, 1])
    session.step(READY, change("deck"))
    assert (session.phase, list(session.ready)) == (LOBBY, [0, 0])


def test_ready_is_not_a_toggle():
    session = Session()
    for command, ready in ((READY, 1), (READY, 1), (NOT_READY, 0)):
        session.step(command, 0)
        assert session.ready[0] == ready


@pytest.mark.parametrize(
    ("changes", "sizes"),
    [
        ([], [30, 30]),
        ([change("deck")] * 2, [50, 50]),
        ([change("deck", True)] + [change("head_start")] * 8, [12, 28]),
        ([change("head_start", True)], [31, 29]),
    ],
)
def test_house_rules_shape_the_deal(changes, sizes):
    session = Session()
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
    assert (session.phase, session.outcome, session.score) == (LOBBY, outcome, score)


def test_the_winner_stays_on_and_a_tie_is_played_again():
    championship, games = Championship(), []
    championship.start(4)
    for outcome in (1, TIE, 0, 0):
        assert not championship.crowned
        games.append(tuple(championship.seated))
        championship.record(outcome)
    assert games == [(0, 1), (2, 1), (2, 1), (2, 3)]
    assert championship.crowned


def in_round_two():
    session = Session()
    session.step(change("players"), 0)
    deal(session).step(QUIT, 0)
    return session


def test_a_championship_under_way_cannot_be_resized():
    session = in_round_two()
    session.step(change("players"), 0)
    assert (session.championship.players, session.championship.round) == (3, 2)


def test_giving_up_a_championship_ends_it_and_its_score():
    session = in_round_two()
    session.step(0, END_CHAMPIONSHIP)
    assert not session.championship.is_on()
    assert (session.championship.round, session.rules["players"], session.score) == (1, 2, [0, 0])
