"""Matches and championships."""

import itertools
import random
from collections import Counter

import pytest

from firmware.game.events import NOBODY, TIE, UNFINISHED
from firmware.game.lobby import new_series

SEEDS = range(40)


def series_of(players=2, all_play=0, match=1):
    return new_series({"players": players, "all_play": all_play, "match": match})


def meetings(series, rng):
    """Each match's winner and loser, to the champ. Some games are tied or given up."""
    results = []
    while not results or series.champ == NOBODY:
        seated, won = tuple(series.seated), [0, 0]
        while 2 * max(won) < series.best_of:
            assert tuple(series.seated) == seated
            outcome = rng.choice((0, 1, 0, 1, TIE, UNFINISHED))
            series.record(outcome)
            if outcome < TIE:
                won[outcome] += 1
            assert series.last_score == won
            assert series.is_decided == (2 * max(won) > series.best_of)
        results.append((seated[outcome], seated[1 - outcome]))
    return results


def check_winner_stays(results, players, champ):
    assert len(results) == len(players) - 1
    holder = players[0]
    for challenger, result in zip(players[1:], results, strict=True):
        assert set(result) == {holder, challenger}
        holder = result[0]
    assert champ == holder


def check_standings(series, results):
    for column, side in ((series.wins, 0), (series.losses, 1)):
        assert +Counter(dict(enumerate(column))) == Counter(each[side] for each in results)


def test_single_games_keep_a_running_score():
    series = series_of()
    for outcome in (0, 0, TIE, 1, 0):
        series.record(outcome)
        assert not series.is_decided
        assert not series.is_match_point()
    assert series.score == [3, 1]


@pytest.mark.parametrize("best_of", [3, 5, 7])
def test_a_match_shows_match_point_goes_the_distance_and_starts_again(best_of):
    series, points = series_of(match=best_of), []
    for game in range(best_of):
        points.append(series.is_match_point())
        series.record(TIE)
        assert not series.is_decided
        series.record(game % 2)
    assert points == [False] * (best_of - 2) + [True] * 2
    assert (series.is_decided, series.score) == (True, [0, 0])
    assert series.last_score == [best_of // 2 + 1, best_of // 2]


@pytest.mark.parametrize("best_of", [1, 3])
@pytest.mark.parametrize("players", range(3, 9))
def test_the_winner_stays_on_until_all_have_played(players, best_of):
    series = series_of(players, 0, best_of)  # each championship follows the last
    for seed in SEEDS:
        print("seed", seed)
        results = meetings(series, random.Random(seed))
        check_winner_stays(results, range(players), series.champ)
        check_standings(series, results)
        assert not series.is_under_way()


@pytest.mark.parametrize("best_of", [1, 3])
@pytest.mark.parametrize("players", range(3, 9))
def test_everyone_meets_everyone_once_and_level_leaders_play_off(players, best_of):
    series, pairs = series_of(players, 1, best_of), list(itertools.combinations(range(players), 2))
    leader_counts = set()
    for seed in SEEDS:
        print("seed", seed)
        results = meetings(series, random.Random(seed))
        league, play_off = results[: len(pairs)], results[len(pairs) :]
        assert sorted(tuple(sorted(result)) for result in league) == pairs
        wins = Counter(winner for winner, _ in league)
        leaders = sorted(who for who in wins if wins[who] == max(wins.values()))
        check_winner_stays(play_off, leaders, series.champ)
        check_standings(series, results)
        leader_counts.add(min(len(leaders), 2))
    assert leader_counts == {1, 2}


def test_a_championship_is_under_way_from_the_first_game_of_its_first_match():
    series = series_of(3, 0, 3)
    assert not series.is_under_way()
    series.record(1)
    assert (series.round, series.is_under_way()) == (1, True)


def test_a_play_off_is_remembered_for_as_long_as_its_standings():
    series = series_of(3, 1)
    for winner in (0, 1, 2, 0, 0):  # each wins once, and then the first wins the play-off
        series.record(series.seated.index(winner))
    assert (series.champ, series.has_play_off) == (0, True)
    series.record(0)
    assert (sum(series.wins), series.has_play_off) == (1, False)
