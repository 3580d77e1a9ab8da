"""The link and rules of two consoles with no screens, on the soak's cable."""

import random
from collections import Counter

import pytest

from firmware.game.commands import ACTION_MASK, HOLD, PLAY, READY
from firmware.link import lockstep, pacing
from firmware.link.pairing import DISAGREED
from firmware.opponents.opponent import CUT_OFF
from sim.scripted import soak
from sim.scripted.soak import Pair
from tests.helpers import deal, play, stacked


def cut_after(pair, byte_count, wires):
    """Break these wires once that many more bytes have been sent, even in mid-frame."""
    budget = [byte_count]

    def cutting(wire):
        send = wire.send

        def cut_or_send(data, now_us):
            send(data[: budget[0]] if wire in wires else data, now_us)
            budget[0] = max(0, budget[0] - len(data))

        return cut_or_send

    for wire in pair.cable.wires:
        wire.send = cutting(wire)


def mend(pair):
    for wire in pair.cable.wires:
        del wire.send


def quiet_pair(seed):
    pair = Pair(seed)
    for end in pair.ends:
        end.is_playing = False
    return pair


def dealt(seed, pack0, pack1, claim=0, hashed=True):
    """Connected, and just after the first spit of these packs."""
    pair = quiet_pair(seed)
    pair.advance(700)
    for end in pair.ends:
        end.dealer = stacked(pack0, pack1, claim)
        end.session._hashed &= hashed
        end.friend.outbox.put(READY, end.now())
    with pytest.MonkeyPatch.context() as patch:  # skip the waits
        patch.setattr("firmware.game.session.SHUFFLE_TICKS", 1)
        patch.setattr("firmware.game.match._FIRST_COUNT_TICKS", 1)
        patch.setattr("firmware.game.match.CALL_TICKS", 0)
        pair.advance(100)
    assert all(end.session.match.clock for end in pair.ends)
    return pair, sorted(pair.ends, key=lambda end: end.friend.seat)


@pytest.mark.parametrize("broken", [(0,), (1,), (0, 1)])
def test_a_handshake_cut_at_any_byte_finishes_when_the_cable_is_back(broken):
    for byte_count in range(100):
        pair = quiet_pair(byte_count)
        pair.ends[0].wake_us, pair.ends[1].wake_us = 0, 3000
        cut_after(pair, byte_count, [pair.cable.wires[index] for index in broken])
        pair.advance(150)
        mend(pair)
        pair.advance(150)
        first, second = pair.ends
        assert all(end.friend.is_linked for end in pair.ends), byte_count
        assert first.friend.seat != second.friend.seat, byte_count
        assert len(first.steps) > 2, byte_count
        tables = [vars(deal(end.session).match.table) for end in pair.ends]
        assert tables[0] == tables[1], byte_count


@pytest.mark.parametrize("broken", [(0,), (1,), (0, 1)])
def test_a_cut_at_any_byte_of_the_last_card_never_gives_two_winners(broken):
    lone_results = 0
    for byte_count in range(40):
        pair, ends = dealt(byte_count, "45673", "98768")
        for slots in zip((0, 1, 2), (0, 1, 2), strict=True):
            for seat, slot in enumerate(slots):
                ends[seat].friend.outbox.put(play(slot, seat), ends[seat].now())
        pair.advance(50)
        assert ends[0].session.match.table.cards_left == [1, 1]
        cut_after(pair, byte_count, [pair.cable.wires[index] for index in broken])
        for seat in (0, 1):
            ends[seat].friend.outbox.put(play(3, seat), ends[seat].now())
            pair.advance(byte_count % 7)
        pair.advance(300)
        outcomes = [end.session.outcome for end in ends if end.session.games]
        assert len(set(outcomes)) <= 1, byte_count
        lone_results += len(outcomes) == 1
        mend(pair)
        pair.advance(100)
        assert {end.session.outcome for end in ends} >= set(outcomes), byte_count
        assert ends[0].session.outcome == ends[1].session.outcome, byte_count
    assert lone_results


def test_a_press_before_the_link_is_lost_counts_and_a_later_one_does_not():
    pair, (first, second) = dealt(1, "456733", "000000")
    pair.advance(400)
    while first.friend.is_awaited or second.friend.is_awaited:
        pair.advance(1)
    pair.cable.plugged = False
    first.friend.outbox.put(play(0, 0), first.now())
    pair.advance(400)
    assert first.friend.trouble == second.friend.trouble == CUT_OFF
    first.friend.outbox.put(play(1, 0), first.now())
    pair.advance(400)
    pair.cable.plugged = True
    pair.advance(3000)
    sent = [step[0] & ACTION_MASK for step in first.steps if step[0]]
    assert sent == [READY, play(0, 0), HOLD, play(1, 0)]  # the last falls in the countdown
    assert first.session.match.table.piles[0] == second.session.match.table.piles[0] == 4


def test_a_game_resumes_after_the_clock_has_wrapped_for_days():
    for days in (3, 4, 6.21, 7):
        pair, ends = dealt(2, "456733", "200000")
        pair.cable.plugged = False
        pair.advance(400)
        for _ in range(8):  # in steps that the deadline can follow
            for end in ends:
                end.clock._reading_ms += days * 86_400_000 / 8
            pair.advance(30)
        pair.cable.plugged = True
        pair.advance(2500)
        assert all(end.friend.is_linked and not end.session.match.countdown for end in ends)


def test_the_tick_rate_holds_past_the_wrap_of_every_counter():
    pair = quiet_pair(3)
    pair.ends[0].clock.error, pair.ends[1].clock.error = 0.025, -0.025
    pair.advance(1000)
    before, start_ms = len(pair.ends[0].steps), [end.now() for end in pair.ends]
    pair.advance(22_000)
    assert all(end.now() < ms for end, ms in zip(pair.ends, start_ms, strict=True)), "no wrap"
    assert len(pair.ends[0].steps) - before == pytest.approx(2200, rel=0.01)
    assert pair.ends[0].friend.health()[1] == pytest.approx(50, abs=12)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda session: session.match.table.rows[1].__setitem__(3, 5),
        lambda session: session.match.table.cards.__setitem__(11, 9),
        lambda session: session.match.runs.__setitem__(0, 1),
        lambda session: setattr(session.match.table, "claim", 1),
        lambda session: session.lobby.series.score.__setitem__(0, 1),
    ],
)
@pytest.mark.parametrize("delay_ms", [0, 80])
def test_a_difference_in_state_is_caught_soon(spoil, delay_ms):
    pair, ends = dealt(4, "456733", "200000")
    pair.cable.delay(delay_ms)
    pair.advance(15 * delay_ms)
    spoil(ends[0].session)
    pair.advance(1400)
    assert [end.friend.parted for end in ends] == [DISAGREED, DISAGREED]


def test_a_console_that_saw_no_difference_is_told_that_its_friend_did():
    pair, ends = dealt(4, "456733", "200000")
    ends[0].friend.pairing.part(DISAGREED)
    pair.advance(200)
    assert ends[1].friend.parted == DISAGREED


def test_a_new_pairing_inherits_no_waiting_press_and_no_count_of_damaged_frames():
    pair = quiet_pair(4)
    pair.advance(700)
    pair.cable.damage(0.05)
    pair.advance(300)
    pair.cable.damage(0)
    pair.advance(100)
    assert all(end.friend.health()[0] for end in pair.ends)
    for end in pair.ends:
        end.friend.look(afresh=True)
        end.friend.outbox.put(READY, end.now())
    pair.advance(300)
    for end in pair.ends:
        assert end.friend.is_linked
        assert (end.friend.health()[0], any(map(any, end.steps))) == (0, False)


@pytest.mark.parametrize("delay_ms", [140, 600, 2000])
def test_a_very_slow_wire_slows_the_game_and_stays_connected(delay_ms):
    pair = quiet_pair(5)
    pair.cable.delay(delay_ms)
    pair.advance(20 * delay_ms)
    before, states = len(pair.ends[0].steps), set()
    for _ in range(100):
        pair.advance(delay_ms / 20)
        states |= {(end.friend.is_linked, end.friend.is_slow) for end in pair.ends}
    assert states == {(True, True)}
    assert len(pair.ends[0].steps) - before >= 50


@pytest.mark.parametrize("delay_ms", [0, 80])
def test_play_resumes_with_a_full_outbox_and_after_a_second_pull(delay_ms):
    pair, ends = dealt(7, "456733", "200000")
    pair.cable.delay(delay_ms)
    pair.advance(2000)
    pair.cable.plugged = False
    for _ in range(100):
        ends[0].friend.outbox.put(READY, ends[0].now())
    for back_ms in (40, 2700):  # the first is too short for the hold to get through
        pair.cable.plugged = False
        pair.advance(1900)
        assert ends[0].friend.trouble == CUT_OFF
        assert not ends[0].friend.is_awaited  # or it would spend its battery on polling
        pair.cable.plugged = True
        pair.advance(back_ms)
    assert all(end.friend.is_linked and not end.session.match.countdown for end in ends)


@pytest.mark.parametrize("drift", [-pacing._DRIFT_MAX, pacing._DRIFT_MAX])
def test_the_longest_lag_fits_seven_bits_on_any_clock(drift):
    clock = pacing.Pacer(0)
    clock.drift = drift
    log = lockstep.Report(clock)
    log.note_step(0, 60_000)
    assert pacing._SLOW_MS <= log.lags_ms[0] < 0x80


def test_being_switched_on_first_gives_neither_the_seat_nor_the_claim():
    tally = Counter()
    for seed in range(300):
        pair = quiet_pair(seed)
        first = pair.ends[0]
        first.wake_us, pair.ends[1].wake_us = 0, 20_000
        pair.advance(90)
        assert first.friend.is_linked, f"seed {seed}"
        deal(first.session)
        tally["seat"] += first.friend.seat
        tally["claim"] += first.session.match.table.claim == first.friend.seat
    assert all(120 <= count <= 180 for count in tally.values()), tally


def races(lead_ms, count, claim=None):
    """How often the fast console wins the left pile, from presses at random phases."""
    pair, ends = dealt(6, "111103", "111153", hashed=False)  # the edits may land mid-tick
    fast, slow = pair.ends
    fast.clock.set_error(0.025)
    slow.clock.set_error(-0.025)
    pair.advance(2000)
    rng, wins = random.Random(lead_ms), 0
    for _ in range(count):
        for end in ends:
            table = end.session.match.table
            table.__init__(
                table.cards, 6, table.claim if claim is None else claim(fast.friend.seat)
            )
            table.piles[0], table.rows[0][3], table.rows[1][3] = 0, 6, 6
            table.piles[1] = 5
        pair.advance(10 * rng.random())
        for end in (fast, slow) if lead_ms >= 0 else (slow, fast):
            end.friend.outbox.put(PLAY, end.clock.ticks_ms_at(pair.now_us))
            pair.advance(abs(lead_ms))
        pair.advance(30)
        wins += fast.session.match.owners[0] == fast.friend.seat
    return wins


def test_a_lead_of_8_ms_always_wins_and_dead_heats_are_even():
    assert races(8, 100, claim=lambda fast_seat: 1 - fast_seat) == 100
    assert races(-8, 100, claim=lambda fast_seat: fast_seat) == 0
    assert 135 <= races(0, 300) <= 165


def test_ignoring_press_age_is_unfair(monkeypatch):
    monkeypatch.setattr("firmware.game.match._earlier", lambda *commands: 2)
    assert races(8, 100, claim=lambda fast_seat: 1 - fast_seat) < 100


def test_a_short_soak_has_every_fault_and_no_failure():
    result = soak.soak(8, seed=0)
    assert (result["desyncs"], result["hangs"]) == (0, 0)
    assert all(result["faults"][kind] for kind in soak.FAULTS)


@pytest.mark.parametrize(
    ("target", "bug"),
    [
        ("firmware.link.lockstep.Tape.read", "forgets a repeated command"),
        ("firmware.link.frames.Reader.holds", "skips the CRC"),
    ],
)
def test_a_planted_bug_fails_the_soak_and_names_its_seed(target, bug, monkeypatch, capsys):
    real = lockstep.Tape.read

    def forget(self, frame):
        if frame[1] >> 4:
            frame[2] = 0
        real(self, frame)

    bugs = {
        "forgets a repeated command": forget,
        "skips the CRC": lambda reader, size, key: reader.size == size,
    }
    monkeypatch.setattr(target, bugs[bug])
    seed = next(seed for seed in range(10) if soak.play(seed, Counter()))
    result = soak.soak(1, seed)
    assert result["desyncs"] + result["hangs"] == 1
    assert f"spit soak --games 1 --seed {seed}" in capsys.readouterr().out
