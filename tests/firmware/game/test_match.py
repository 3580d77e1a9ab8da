import pytest

from firmware.game import match
from firmware.game.commands import HOLD, PAUSE, RESUME
from tests.helpers import deal, idle, new_session, play, started

# Seat 0 can always play slot 0 on the left pile, and slot 3 never fits. Seat 1 cannot play.
LADDER = ("4118" + "3" + "34" * 10, "00000" + "0" * 10)


def fumble(session):
    session.step(play(3, 0), 0)
    return session.match.lockouts[0]


def sit_out_a_fumble(session):
    ticks = fumble(session)
    idle(session, ticks)
    return ticks


def test_lockouts_grow_and_three_good_plays_take_a_step_back():
    session = started(*LADDER)
    assert [sit_out_a_fumble(session) for _ in range(3)] == [40, 80, 160]
    for _ in range(3):
        session.step(play(0, 0), 0)
    assert [sit_out_a_fumble(session) for _ in range(3)] == [160, 240, 240]


def test_a_locked_out_player_cannot_play():
    session = started(*LADDER)
    fumble(session)
    session.step(play(0, 0), 0)
    assert session.match.table.piles[0] == 3


def test_a_pause_does_not_run_a_lockout_down():
    session = started(*LADDER)
    fumble(session)
    session.step(PAUSE, 0)
    left = session.match.lockouts[0]
    idle(session, 500)
    session.step(0, RESUME)
    idle(session, session.match.countdown)
    assert session.match.lockouts[0] == left == 39


def test_a_house_rule_makes_a_wrong_card_free():
    session = started(*LADDER, fumbles=0)
    assert fumble(session) == 0
    assert session.match.verdicts[0] == match.REFUSED


def test_being_beaten_is_no_fumble_for_800_ms():
    for ticks, verdict in ((79, match.BEATEN), (80, match.FUMBLED)):
        session = started("45883" + "8" * 5, "20007" + "0" * 5)
        session.step(play(0, 0), 0)
        idle(session, ticks)
        session.step(0, play(0, 0))
        assert session.match.verdicts[1] == verdict


def test_an_empty_slot_or_a_countdown_is_no_fumble():
    session = started("45993", "00000")
    session.step(play(0, 0), 0)
    session.step(play(0, 0), 0)
    session.step(play(1, 0), 0)
    assert session.match.lockouts[0] == 0
    session = started("11115" + "5" * 4, "11115" + "5" * 4)
    assert session.match.countdown
    assert fumble(session) == 0


def test_countdowns_take_under_three_seconds_and_later_spits_about_one():
    assert deal(new_session()).match.countdown == 246
    assert started("111155", "111155").match.countdown == 105


def test_the_only_player_who_can_move_is_nudged_then_shown_then_played_for():
    session = started(*LADDER)
    prompts = []
    for ticks in (299, 1, 299, 1, 899):
        idle(session, ticks)
        prompts.append(session.match.prompt)
    assert prompts == [0, match.NUDGED, match.NUDGED, match.HINTED, match.HINTED]
    assert session.match.table.piles[0] == 3
    idle(session, 1)
    assert session.match.table.piles[0] == 4


def test_nobody_is_hurried_while_both_can_move():
    session = started("48883", "20007")
    idle(session, 2000)
    assert (session.match.prompt, list(session.match.table.piles)) == (0, [3, 7])


@pytest.mark.parametrize("seat", [0, 1])
def test_an_opponents_card_ends_a_run(seat):
    session = started("456739999", "456739999")
    for who, slot, pile in ((seat, 0, 0), (seat, 1, 0), (1 - seat, 0, 1)):
        session.step(*(play(slot, pile) if at == who else 0 for at in (0, 1)))
    assert (session.match.runs[seat], session.match.runs[1 - seat]) == (0, 1)
    session.step(*(play(2, 0) if at == seat else 0 for at in (0, 1)))
    assert (session.match.runs[seat], session.match.best_runs[seat]) == (1, 2)


def test_a_spit_ends_a_run_and_an_opponents_fumble_does_not():
    session = started("45993" + "9999", "00000" + "0000")
    session.match.table.piles[1] = 2
    session.step(play(0, 0), 0)
    session.step(0, play(0, 0))
    session.step(play(1, 0), 0)
    assert (session.match.lockouts[1], session.match.runs[0]) == (39, 2)
    idle(session, session.match.countdown)
    assert session.match.runs[0] == 0


@pytest.mark.parametrize("stop", [PAUSE, HOLD])
def test_the_clock_leaves_out_a_stop_and_the_countdown_after_it(stop):
    session = started(*LADDER)
    idle(session, 99)
    session.step(stop, 0)
    session.step(RESUME, 0)
    idle(session, session.match.countdown)
    assert (session.match.clock, session.match.interrupted) == (100, True)


def test_a_fumble_forgets_the_good_plays_before_it():
    session = started(*LADDER)
    lockouts = []
    for _ in range(3):
        lockouts.append(sit_out_a_fumble(session))
        for _ in range(2):
            session.step(play(0, 0), 0)
    assert lockouts == [40, 80, 160]


@pytest.mark.parametrize("seat", [0, 1])
def test_the_player_who_still_has_a_pack_spits_on_both_piles_their_own_first(seat):
    packs = ["11115"] * 2
    packs[seat] = "1111567"
    session = started(*packs)
    idle(session, session.match.countdown)
    assert [session.match.table.piles[pile] for pile in (seat, 1 - seat)] == [6, 7]
