"""Whole games under every mix of the rules that change play."""

import itertools
import random
from collections import Counter

import pytest

from firmware.game import match
from firmware.game.commands import PLAY, QUIT, READY
from firmware.game.deck import Random
from firmware.game.events import LOBBY, OUTCOME_NAMES, RUNNING, UNFINISHED
from firmware.game.house_rules import HOUSE_RULES
from firmware.game.rules import EMPTY, MOVES, NO_MOVE, NUMBERS, SLOTS, Table
from firmware.opponents.computer import Brain
from firmware.opponents.levels import LEVELS
from sim.replay.file import parse, to_text
from sim.replay.game import Recorder
from tests.helpers import RULE_KEYS, favour, idle, new_session, started

SEEDS = range(4)  # one for each deck
DECKS = (40, 60, 80, 100)
TICKS_MAX = 20_000
MIXES = [
    dict(zip(("equal", "wrap", "play_out", "fumbles"), mix, strict=True))
    for mix in itertools.product((0, 1), repeat=4)
]


def census(table):
    """Every card, wherever it is."""
    cards = Counter(dict(enumerate(table.buried))) + Counter(table.piles)
    for seat in (0, 1):
        hand = [*table.cards[table.next_card[seat] : table.pack_end[seat]], *table.rows[seat]]
        assert table.cards_left[seat] == len(hand) - hand.count(EMPTY)
        cards.update(hand)
    assert min(table.buried) >= 0
    return [cards[number] for number in range(NUMBERS)]


def check_game(rules, seed):
    """Two careless players, with a head start. Returns the game's replay."""
    rng, deck, replays = random.Random(seed), DECKS[seed % len(DECKS)], []
    session, recorder = new_session(seed=seed, deck=deck, **rules), Recorder(replays.append)
    for _ in range(rng.randrange(11)):
        session.step(favour(seed & 1), 0)
    session.step(READY, READY)
    for _ in range(TICKS_MAX):
        moves = [NO_MOVE, NO_MOVE]
        if session.phase == RUNNING:
            game = session.match
            game.countdown = min(game.countdown, 1)  # skip the waits
            game.lockouts[:] = [min(ticks, 2) for ticks in game.lockouts]
            moves = [rng.choice((game.table.first_move(s), rng.randrange(MOVES))) for s in (0, 1)]
        session.step(*(0 if move == NO_MOVE else PLAY + move for move in moves))
        recorder.observe(session)
        if session.events:
            assert census(session.match.table) == [deck // NUMBERS] * NUMBERS, f"seed {seed}"
        if session.phase == LOBBY:
            break
    table = session.match.table
    assert session.outcome != UNFINISHED, f"seed {seed} never ends"
    assert 0 in table.cards_left or not rules["play_out"], f"seed {seed}"

    text = to_text(replays[0])
    assert text.startswith('{"format": 2')
    assert parse(text.encode()).rules == {key: rules[key] for key in ("equal", "wrap", "play_out")}
    result = parse(text.encode()).result()
    ending = (OUTCOME_NAMES[session.outcome], table.cards_left, list(table.piles))
    assert (result["outcome"], result["cards_left"], result["piles"]) == ending, f"seed {seed}"
    return replays[0]


@pytest.mark.parametrize("rules", MIXES, ids=lambda mix: "+".join(filter(mix.get, mix)))
def test_no_card_is_made_or_lost_and_every_game_ends_as_its_replay_does(rules):
    replays = [check_game(rules, seed) for seed in SEEDS]
    assert rules["play_out"] or not any(replay.extra_spits for replay in replays)


def test_a_dug_up_card_that_also_stays_buried_is_caught(monkeypatch):
    monkeypatch.setattr("firmware.game.rules.Table.spit_buried", Table._cover)
    with pytest.raises(AssertionError, match="seed"):
        [check_game({"equal": 0, "wrap": 0, "play_out": 1}, seed) for seed in SEEDS]


def dead_ends(copies):
    """With 9 and 0 apart, the last cards in both rows that no card on the table could fit."""
    return [
        held
        for size in range(2, 2 * SLOTS + 1)
        for held in itertools.combinations_with_replacement(range(NUMBERS), size)
        if all(
            held.count(number) == copies
            for card in held
            for number in (card - 1, card + 1)
            if 0 <= number < NUMBERS
        )
    ]


def test_no_deck_is_so_small_that_playing_it_out_could_go_on_for_ever():
    assert not dead_ends(min(HOUSE_RULES[RULE_KEYS.index("deck")][1]) // NUMBERS)
    assert dead_ends(0)  # stacked packs may lack a number


@pytest.mark.parametrize("packs", [("11115", "11115"), ("111155", "111155")])
def test_stacked_packs_that_can_never_finish_keep_their_cards_and_can_be_given_up(packs):
    session = started(*packs, play_out=1)
    before = census(session.match.table)
    idle(session, 1000)
    assert (session.phase, census(session.match.table)) == (RUNNING, before)
    session.step(QUIT, 0)
    assert session.outcome == 1


# The rule, and packs where only seat 1 can play, and only slot 2 on the left pile.
ONE_WAY = [({"equal": 1}, ("99993", "99396")), ({"wrap": 0}, ("99990", "99195"))]


@pytest.mark.parametrize(("rules", "packs"), ONE_WAY)
def test_a_stalling_player_is_helped_by_the_house_rules(rules, packs):
    session = started(*packs, **rules)
    idle(session, 600)
    assert (session.match.awaited, session.match.prompt) == (1, match.HINTED)
    idle(session, 900)
    assert session.match.table.rows[1][2] == EMPTY


@pytest.mark.parametrize("level", range(len(LEVELS)))
@pytest.mark.parametrize(("rules", "packs"), ONE_WAY)
def test_the_computer_obeys_the_house_rules(rules, packs, level):
    session = started(*packs, **rules)
    brain = Brain(session.match, 1, level, Random(level))
    slots = {command - PLAY >> 1 for _ in range(3000) if (command := brain.command(1))}
    assert slots == {2}
