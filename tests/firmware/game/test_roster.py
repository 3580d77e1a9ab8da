"""Introductions and rules, which may come from a console that sends anything at all."""

import re

from hypothesis import given, settings
from hypothesis import strategies as st

from firmware.game import commands, roster
from firmware.game.commands import AGE_SHIFT, INTRODUCE, QUIT, SET_RULE
from firmware.game.house_rules import HOUSE_RULES
from firmware.game.roster import CHOICES, COLOUR, FACE, OWNER, PEOPLE
from firmware.saves.player import name_on
from tests.helpers import deal, introduction, new_session

ACTIONS = st.one_of(
    st.integers(INTRODUCE, INTRODUCE + roster.SLOT),
    st.just(INTRODUCE + OWNER),
    st.integers(SET_RULE, SET_RULE + len(HOUSE_RULES)),
    st.integers(commands.FAVOUR, commands.ACTION_MASK),
)
VALUES = st.integers(0, 12) | st.integers(0, 127)


def introduce(session, seat, *person, **more):
    for command in introduction(*person, **more):
        session.step(*((0, command) if seat else (command, 0)))


@settings(max_examples=40)
@given(st.lists(st.tuples(ACTIONS, VALUES), min_size=20, max_size=80))
def test_whatever_a_friend_sends_the_roster_and_rules_stay_sound(sent):
    session = new_session()
    for action, value in sent:
        session.step(0, action | value << AGE_SHIFT)
    lobby = session.lobby
    assert all(lobby.rules[key] in values for key, values in HOUSE_RULES)
    for card in lobby.roster.profiles:
        assert re.fullmatch("[A-Za-z0-9]{0,6}", name_on(card))
        assert all(card[field] < CHOICES[field - FACE] for field in range(FACE, OWNER))
        assert card[OWNER] == 0 or PEOPLE < card[OWNER] <= 2 * PEOPLE  # never one of ours
    for field in (FACE, COLOUR):
        assert len({card[field] for card in lobby.roster.profiles}) == PEOPLE
    assert min(deal(session).match.table.cards_left) >= 10


def test_a_name_loses_all_but_its_capitals_and_digits():
    session = new_session()
    introduce(session, 1, 1, "A{\n*7\x7f")
    assert name_on(session.lobby.profile(1)) == "A7"


def test_introductions_that_cross_do_not_mix():
    session = new_session()
    for both in zip(introduction(0, "ANN"), introduction(1, "BOB"), strict=True):
        session.step(*both)
    assert [name_on(session.lobby.profile(seat)) for seat in (0, 1)] == ["Ann", "Bob"]


def test_a_head_start_follows_its_person_from_seat_to_seat():
    session, packs = new_session(players=3, all_play=1), []
    introduce(session, 0, 0, "KID", head_start=8)
    introduce(session, 0, 2, "GRAN", 1, head_start=3)
    for _ in range(3):
        names = [name_on(session.lobby.profile(seat)) for seat in (0, 1)]
        packs.append(list(zip(names, deal(session).match.table.cards_left, strict=True)))
        session.step(QUIT, 0)
    assert packs == [
        [("Kid", 22), ("", 38)],
        [("Gran", 27), ("", 33)],
        [("Gran", 35), ("Kid", 25)],
    ]


def test_a_newcomer_in_either_seat_clears_both_sides_of_the_score():
    for seat in (0, 1):
        session = new_session()
        for winner in (0, 1, 1):
            session.lobby.series.record(winner)
        introduce(session, seat, seat, "ANN")
        assert session.lobby.series.score == [0, 0]
