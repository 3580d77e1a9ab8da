import pytest
from firmware.game.computer import LEVELS, Computer

from firmware.game.commands import READY
from firmware.game.deck import Random
from firmware.game.match import LANDED
from firmware.game.session import LOBBY, Session
from tests.helpers import started
from tools.levels import wins_over_the_level_below


@pytest.mark.parametrize("level", range(1, len(LEVELS)))
def test_each_level_beats_the_one_below(level):
    assert 24 <= wins_over_the_level_below(level, 40) < 40


@pytest.mark.parametrize("seed", range(5))
def test_the_best_level_never_plays_a_card_within_250_ms_of_it_becoming_playable(seed):
    session = Session()
    session.reset(seed, 0)
    players = [Computer(session, seat, Random(seed, seat)) for seat in (0, 1)]
    for player in players:
        player.set_level(len(LEVELS) - 1)
    session.step(READY, READY)
    table, able_ticks = session.table, [0, 0]
    while session.phase != LOBBY:
        commands = [player.command() for player in players]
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
            computer = Computer(session, 1, Random(seed))
            computer.set_level(len(LEVELS) - 1)
            commands = [computer.command() for _ in range(300)]
            assert any(commands)
            choices.add(tuple(commands))
        assert len(choices) == 1, f"seed {seed}"
