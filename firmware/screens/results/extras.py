"""What a result may offer besides playing on: another opponent, or another ending."""

from micropython import const

from firmware.game.events import NOBODY, TIE
from firmware.input.pad import DOWN, LEFT, RIGHT
from firmware.opponents.levels import LEVELS
from firmware.pages.page import Offer
from firmware.screen import Screen
from firmware.screens import seating
from firmware.summary import Summary

_LOSSES_MAX = const(3)  # in a row, before an easier opponent is offered


def extra_offers(result: Screen, summary: Summary) -> "list[Offer]":
    """Call it once for each game, since it also counts the losses in a row."""
    parts, offers = result.parts, []
    is_won = summary.outcome == summary.seat
    step = 1 if is_won else -1

    def try_another() -> None:
        seating.step_level(parts, step)
        result.leave("play")

    def play_it_out() -> None:
        if not parts.session.lobby.rules["play_out"]:
            seating.step_rule(parts, "play_out", 1)
        result.leave("play")

    if summary.opponent.has_levels and summary.outcome < TIE:
        level, other = summary.opponent.level, seating.next_level(parts, step)
        loss = level, summary.profiles[summary.seat]
        losses = [each for each in parts.seats.losses if each == loss] + [loss]
        parts.seats.losses = [] if is_won else losses[-_LOSSES_MAX:]
        is_due = is_won or len(losses) >= _LOSSES_MAX
        if is_due and (other - level) * step > 0 and not summary.series.is_under_way():
            offers.append(Offer(RIGHT if is_won else LEFT, "try " + LEVELS[other][0], try_another))
    is_stuck = summary.quit_by == NOBODY and all(summary.match.table.cards_left)
    if is_stuck and not summary.series.is_championship:
        offers.append(Offer(DOWN, "play it out", play_it_out))
    return [] if summary.tops_ladder else offers
