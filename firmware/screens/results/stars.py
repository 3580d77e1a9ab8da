"""Enters a win over the computer on the ladder, with any stars and best time that it earned."""

from micropython import const

from firmware.game.house_rules import printed_rules
from firmware.game.match import FUMBLES, PLAYED_FOR
from firmware.opponents.levels import LOCKED_LEVELS
from firmware.saves import player as record
from firmware.summary import Summary

_MARGIN_CARDS = const(5)  # for the second star


def enter_on_ladder(summary: Summary, player: record.Player, seat: int, news: "list[str]") -> None:
    game, level = summary.match, summary.opponent.level
    row, left = record.LADDER + level * record.LADDER_ROW, game.table.cards_left
    summary.tops_ladder = level == LOCKED_LEVELS[-1] and not player.get(row)
    player.set(row, player.get(row) + 1)
    earned = (True, left[1 - seat] - left[seat] >= _MARGIN_CARDS, not game.tallies[FUMBLES + seat])
    if game.rules["head_start"] > 0:
        news.append("Head start: no *")
    elif game.hinted[seat] == PLAYED_FOR:
        news.append("Played for you: no *")
    else:
        for star, reason in enumerate(("a win", "won by 5", "no fumbles")):
            if earned[star] and not player.data[row + record.STARS] >> star & 1:
                player.data[row + record.STARS] |= 1 << star
                news.append("New *: " + reason)
    tenths, best = max(1, game.clock // 10), player.get(row + record.BEST_TIME)
    rules = dict(game.rules, match=1, all_play=0)  # these two do not affect one game
    aided = game.interrupted or game.hinted[seat] or rules != dict(printed_rules(), head_start=0)
    if not aided and (not best or tenths < best):
        player.set(row + record.BEST_TIME, tenths)
        news.insert(0, f"Best time: {tenths // 10}.{tenths % 10} s")
