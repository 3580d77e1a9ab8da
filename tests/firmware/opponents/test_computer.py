import pytest

from firmware.game.commands import ACTION_MASK, PLAY
from firmware.game.deck import Random
from firmware.game.events import STARTED
from firmware.game.match import LANDED
from firmware.game.session import LOBBY, Session
from firmware.opponents.brain import Brain
from firmware.opponents.levels import BLOCKS, LEVELS, PLANS
from firmware.saves import store
from sim.drive import tour
from sim.drive.bot import AIM, ONE_TOUCH
from tests import words
from tests.helpers import BOARDS, chosen, deal, pick, saved, solo, started
from tools.levels import wins_over_the_level_below

BEST = len(LEVELS) - 1


def commands_in(session, level, seed, ticks=500):
    """What seat 1 would do, on a table that stands still."""
    brain = Brain(session.match, 1, level, Random(seed))
    return tuple(brain.command(STARTED) for _ in range(ticks))


@pytest.mark.parametrize("level", range(1, len(LEVELS)))
def test_each_level_beats_the_one_below(level):
    assert 24 <= wins_over_the_level_below(level, 40) < 40


@pytest.mark.parametrize("seed", range(5))
def test_the_best_level_never_plays_a_card_within_250_ms_of_it_becoming_playable(seed):
    session = Session()
    session.reset(seed, 0)
    deal(session)
    players = [Brain(session.match, seat, BEST, Random(seed, seat)) for seat in (0, 1)]
    table, able_ticks = session.match.table, [0, 0]
    while session.phase != LOBBY:
        commands = [player.command(session.events) for player in players]
        session.step(*commands)
        for seat in (0, 1):
            if commands[seat] and session.match.verdicts[seat] == LANDED:
                assert able_ticks[seat] >= 27  # 250 ms, on a clock that is 5% fast
                able_ticks[seat] = 0
            able_ticks[seat] += table.first_move(seat) >= 0


def test_it_does_not_see_the_packs():
    for seed in range(30):
        choices = set()
        for hidden in ("0123456789", "9876543210", "3333355555"):
            session = started("42863" + hidden, "42867" + hidden)
            commands = commands_in(session, BEST, seed)
            assert any(commands)
            choices.add(commands)
        assert len(choices) == 1, f"seed {seed}"


@pytest.mark.parametrize("level", range(len(LEVELS)))
@pytest.mark.parametrize(
    ("skill", "yours", "its"),
    [  # The piles are 3 and 7. Its first two cards both fit, and the first is the better.
        pytest.param(BLOCKS, "55553", "24997", id="gives you no move"),
        pytest.param(BLOCKS, "66663", "84007", id="covers the pile that you want"),
        pytest.param(PLANS, "00003", "42597", id="sets up its next card"),
    ],
)
def test_only_a_level_with_the_skill_always_finds_the_better_card(skill, yours, its, level):
    session = started(yours, its)
    firsts = (next(filter(None, commands_in(session, level, seed))) for seed in range(20))
    assert {(command - PLAY) >> 1 for command in firsts} == (
        {0} if LEVELS[level][3] & skill else {0, 1}
    )


def test_it_slips_onto_the_wrong_pile_as_often_as_its_level_says():
    moves = [move for move in commands_in(started("00003", "49997"), 0, 0, 150_000) if move]
    assert 100 * moves.count(PLAY + 1) / len(moves) == pytest.approx(LEVELS[0][2], abs=3)


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize(("scheme", "key"), [(AIM, "b"), (ONE_TOUCH, "left")])
def test_a_play_does_not_wait_for_its_tick_and_the_game_keeps_its_speed(scheme, key, board):
    simulation, console = solo(board, scheme=scheme)
    console.parts.clock.set_error(0)
    tour.choose(simulation, console, "computer")
    tour.stack_deck([console], "4118" + "3" + "34" * 15, "0" * 15)
    tour.deal(simulation, [console])
    if scheme == AIM:
        console.press("left")
        simulation.advance(100)
    match, waits_ms = console.loop.session.match, []

    def note(session, commands):
        if commands[0] & ACTION_MASK:
            waits_ms.append(console.time_us / 1000 - pressed_ms)

    console.on_step = note
    start_ms, start_ticks = simulation.now_ms, match.clock
    for _ in range(20):  # each at another phase of the tick
        pressed_ms = simulation.now_ms
        simulation.tap(console, key)
        simulation.advance(0.5)
    assert len(waits_ms) == 20
    assert max(waits_ms) - min(waits_ms) < 6  # waiting would spread them over a whole tick
    assert match.clock - start_ticks == pytest.approx((simulation.now_ms - start_ms) / 10, abs=2)


def test_the_level_is_chosen_on_the_ready_screen_and_remembered():
    simulation, console = solo(level=0)
    tour.choose(simulation, console, "computer")
    pick(simulation, console, words.LEVEL, "left")
    assert LEVELS[BEST][0] in chosen(console)
    simulation.tap(console, "b")
    assert saved(console).settings[store.LEVEL] == BEST
