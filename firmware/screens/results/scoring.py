"""Enters a game in the records of whichever of its players this console keeps."""

from micropython import const

from firmware.game.events import TIE, UNFINISHED
from firmware.game.match import PLAYED, PLAYED_FOR
from firmware.game.roster import NAME_SIZE, OWNER, PEOPLE
from firmware.saves import player as record
from firmware.saves.store import Store
from firmware.screens.results.stars import enter_on_ladder
from firmware.summary import Summary

_RUN_MIN = const(2)
_PACE_CARDS_MIN = const(10)  # a pace over fewer cards is luck, and sets no record


def score(summary: Summary, store: Store) -> "list[str]":
    """Returns the news: any records and stars that were won."""
    news: list[str] = []
    for seat, person in enumerate(summary.profiles):
        home, number = divmod(person[OWNER] - 1, PEOPLE)
        player, opponent = store.player(number), summary.opponent
        is_ours = home == summary.seat and bytes(player.data[:NAME_SIZE]) == person[:NAME_SIZE]
        # When several people play at this console, an unnamed player could be any of them.
        is_known = person[0] or opponent.knows_you(summary.lobby)
        is_idle = (
            summary.match.hinted[seat] == PLAYED_FOR and not summary.match.tallies[PLAYED + seat]
        )
        counts = summary.outcome != UNFINISHED and not (is_idle and summary.outcome == seat)
        if is_ours and is_known and counts and player.exists():
            _enter(summary, player, seat, news)
            if not opponent.has_levels:
                _enter_against_friend(summary, player, seat)
            elif summary.outcome == seat:
                enter_on_ladder(summary, player, seat, news)
    return news


def _count(player: record.Player, which: int) -> None:
    player.set(which, player.get(which) + 1)


def _beats(player: record.Player, which: int, value: int) -> bool:
    is_better = value > player.get(which)
    if is_better:
        player.set(which, value)
    return is_better


def _enter(summary: Summary, player: record.Player, seat: int, news: "list[str]") -> None:
    game, won = summary.match, summary.outcome == seat
    if summary.outcome != TIE:
        _count(player, record.WINS if won else record.LOSSES)
        player.set(record.STREAK, player.get(record.STREAK) + 1 if won else 0)
        _beats(player, record.LONGEST_STREAK, player.get(record.STREAK))
    run = game.best_runs[seat]
    if run >= _RUN_MIN and _beats(player, record.LONGEST_RUN, run):
        is_yours = summary.opponent.knows_you(summary.lobby)
        news.append(f"Longest run yet: {run}" if is_yours else f"{player.name()}'s best run: {run}")
    if game.tallies[PLAYED + seat] >= _PACE_CARDS_MIN:
        _beats(player, record.BEST_PACE, summary.pace(seat))


def _enter_against_friend(summary: Summary, player: record.Player, seat: int) -> None:
    if summary.outcome != TIE:
        _count(player, record.FRIEND_WINS if summary.outcome == seat else record.FRIEND_LOSSES)
    if not summary.series.is_championship:
        player.set(record.SERIES_WINS, summary.series.last_score[seat])
        player.set(record.SERIES_LOSSES, summary.series.last_score[1 - seat])
