import pytest

from firmware.game.commands import ACTION_MASK, PLAY, READY
from firmware.game.deck import Random
from firmware.game.events import LOBBY, SHUFFLING, STARTED
from firmware.game.match import LANDED
from firmware.game.roster import SCHEME
from firmware.game.rules import Table
from firmware.game.session import Session
from firmware.opponents.computer import Brain
from firmware.opponents.levels import BLOCKS, HOARDS, LEVELS, PLANS, WAITS
from firmware.saves.store import Store
from sim.simulation import Simulation
from tools import levels, tour
from tools.art import faces
from tools.levels import NAMES
from tools.tour import AIM, ONE_TOUCH

EVERY_LEVEL = pytest.mark.parametrize("level", range(len(LEVELS)), ids=NAMES)
BEST = len(LEVELS) - 1


def deal(session, seed=0):
    session.reset(seed, 0)
    session.step(READY, READY)
    while session.phase == SHUFFLING:
        session.step(0, 0)
    return session


def started(yours, its):
    """Just after the first spit of these packs."""
    cards = bytearray(map(int, yours + its))
    session = deal(Session(lambda rules, random: Table(cards, len(yours), 0)))
    while session.match.countdown:
        session.step(0, 0)
    return session


def commands_in(session, level, seed, ticks=20_000):
    """What seat 1 would do, tick by tick, on a table that stands still."""
    brain = Brain(session.match, 1, level, Random(seed))
    return (brain.command(STARTED) for _ in range(ticks))


def moves_in(session, level, ticks=20_000):
    return [command for command in commands_in(session, level, 0, ticks) if command]


def test_the_names_are_those_of_the_faces():
    """A new opponent may go without, and borrow the last."""
    drawn = faces.NAMES[12:]
    assert NAMES[: len(drawn)] == drawn


def test_the_first_five_opponents_keep_their_strength():
    assert [row[:4] for row in LEVELS[1:6]] == [
        ("Sleepy", 250, 8, 0),
        ("Steady", 180, 6, 0),
        ("Quick", 132, 4, PLANS),
        ("Sharp", 100, 3, PLANS | BLOCKS),
        ("Demon", 73, 1, PLANS | BLOCKS),
    ]


@pytest.mark.parametrize("level", range(1, len(LEVELS)))
def test_each_level_beats_the_one_below(level):
    assert 24 <= levels.wins_over_the_level_below(level, 40) < 40


def test_a_slow_player_beats_the_gentlest():
    assert levels.score_against(0, levels.SLOW_MS, 4)[0] >= 2


def test_the_best_beats_a_fast_player():
    assert levels.score_against(BEST, levels.FAST_MS, 6)[1] >= 3


def test_a_scripted_player_climbs_from_a_blank_console_to_the_ceremony():
    *games, ceremony = levels.climb()
    assert tuple(game.split(":")[0] for game in games if "YOU WIN!" in game) == NAMES
    assert ceremony == "CHAMPION! You climbed the ladder!"


def test_the_ladder_shows_each_description_whole():
    simulation = Simulation(1)
    console = simulation.consoles[0]
    console.saved = levels.opened_up_to(BEST).to_bytes()
    tour.choose(simulation, console, "ladder")
    for name, _, _, _, description in LEVELS:
        tour.pick(simulation, console, name)
        assert len(description) <= 29
        assert description in console.read().lines


@EVERY_LEVEL
def test_only_one_that_waits_is_slower_while_you_can_play_and_are_not_ahead(level):
    level_with_you = len(moves_in(started("20003", "49997"), level))
    you_are_stuck = len(moves_in(started("00003", "49997"), level))
    you_are_ahead = len(moves_in(started("20003", "49997999"), level))
    assert you_are_stuck == you_are_ahead
    assert (4 * level_with_you < you_are_ahead) == bool(LEVELS[level][3] & WAITS)


@EVERY_LEVEL
def test_only_one_that_hoards_is_faster_in_a_run(level):
    session = started("00003", "49997")
    first_cards = len(moves_in(session, level))
    session.match.runs[1] = 1
    assert (len(moves_in(session, level)) > 2 * first_cards) == bool(LEVELS[level][3] & HOARDS)


@EVERY_LEVEL
@pytest.mark.parametrize("seed", range(3))
def test_it_never_plays_a_card_within_250_ms_of_it_becoming_playable(seed, level):
    session = deal(Session(), seed)
    players = [Brain(session.match, seat, level, Random(seed, seat)) for seat in (0, 1)]
    table, able_ticks = session.match.table, [0, 0]
    while session.phase != LOBBY:
        commands = [player.command(session.events) for player in players]
        session.step(*commands)
        for seat in (0, 1):
            if commands[seat] and session.match.verdicts[seat] == LANDED:
                assert able_ticks[seat] >= 27  # 250 ms, on a clock that is 5% fast
                able_ticks[seat] = 0
            able_ticks[seat] += table.first_move(seat) >= 0


@EVERY_LEVEL
def test_it_does_not_see_the_packs(level):
    for seed in range(5):
        choices = set()
        for hidden in ("0123456789", "9876543210", "3333355555"):
            session = started("42863" + hidden, "42867" + hidden)
            commands = tuple(commands_in(session, level, seed, 5000))
            assert any(commands)
            choices.add(commands)
        assert len(choices) == 1, f"seed {seed}"


@EVERY_LEVEL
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


def test_the_best_slips_onto_the_wrong_pile_as_often_as_its_level_says_and_the_most():
    moves = moves_in(started("00003", "49997"), BEST)
    assert all(row[2] < LEVELS[BEST][2] for row in LEVELS[:BEST])
    assert 100 * moves.count(PLAY + 1) / len(moves) == pytest.approx(LEVELS[BEST][2], abs=3)


@pytest.mark.parametrize("board", ["pygamer", "pybadge"])
@pytest.mark.parametrize(("scheme", "key"), [(AIM, "b"), (ONE_TOUCH, "left")])
def test_a_play_does_not_wait_for_its_tick_and_the_game_keeps_its_speed(scheme, key, board):
    simulation, stored = Simulation(1, board=board), Store(b"")
    console = simulation.consoles[0]
    stored.player().data[SCHEME] = scheme
    console.saved = stored.to_bytes()
    simulation.advance(500)
    console.parts.clock.set_error(0)
    tour.choose(simulation, console, "play")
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
    simulation = Simulation(1)
    console = simulation.consoles[0]
    tour.choose(simulation, console, "play")
    tour.pick(simulation, console, "Opponent", "left")
    assert "Demon" in console.read().chosen  # round the end, past the two that are locked
    simulation.tap(console, "b")
    assert NAMES[Store(console.saved).player().level()] == "Demon"
