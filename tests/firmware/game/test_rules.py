import json
import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from firmware.game.deck import Random, shuffled
from firmware.game.events import TIE, UNFINISHED
from firmware.game.rules import EMPTY, MOVES, NO_MOVE, Table, fits
from sim.replay.file import parse
from sim.replay.game import Move, Replay
from tests.helpers import RECORDED

packs = st.lists(st.integers(0, 9), min_size=5, max_size=50)
games = given(pack0=packs, pack1=packs, claim=st.integers(0, 1), seed=st.integers(0, 10**6))


def turns(table, seed):
    """Plays a random game with contests and bad moves. Yields each turn's cards and moves."""
    rng = random.Random(seed)
    while table.outcome() == UNFINISHED:
        if table.is_stuck():
            before = [table.cards[table.next_card[s] : table.pack_end[s]] for s in (0, 1)]
            table.spit()
            spat = [pack[: len(pack) - table.pack_size(s)] for s, pack in enumerate(before)]
            yield list(spat[0] + spat[1]), None
            continue
        moves = [rng.choice((table.first_move(s), rng.randrange(MOVES), NO_MOVE)) for s in (0, 1)]
        cards = [table.rows[seat][moves[seat] >> 1] for seat in (0, 1)]
        landed = table.play(*moves)
        yield [cards[seat] for seat in (0, 1) if landed >> seat & 1], moves


@pytest.mark.parametrize("game", RECORDED, ids=lambda game: "+".join(game.get("covers", "2")))
def test_recorded_games_give_their_results(game):
    assert parse(json.dumps(game["replay"]).encode()).result() == game["result"]


@pytest.mark.parametrize(
    ("wrap", "equal", "on_0"), [(0, 0, [1]), (0, 1, [0, 1]), (1, 1, [0, 1, 9])]
)
def test_house_rules_change_what_fits(wrap, equal, on_0):
    assert [card for card in range(11) if fits(card, 0, wrap, equal)] == on_0
    assert not any(fits(card, EMPTY, wrap, equal) for card in range(11))


def test_a_card_fits_only_its_two_neighbours():
    assert [card for card in range(11) if fits(card, 0)] == [1, 9]
    assert [card for card in range(11) if fits(card, 9)] == [0, 8]
    assert not any(fits(card, EMPTY) for card in range(11))


@games
def test_no_card_is_made_or_lost(pack0, pack1, claim, seed):
    table, gone = Replay([pack0, pack1], claim).deal(), []
    for cards, _ in turns(table, seed):
        gone += cards
        held = [
            [*table.cards[table.next_card[s] : table.pack_end[s]], *table.rows[s]] for s in (0, 1)
        ]
        held = [[card for card in hand if card != EMPTY] for hand in held]
        assert table.cards_left == [len(hand) for hand in held]
        assert Counter(gone + held[0] + held[1]) == Counter(pack0 + pack1)
        assert set(cards) <= set(table.piles)


@games
def test_every_game_can_end(pack0, pack1, claim, seed):
    table, rng = Replay([pack0, pack1], claim).deal(), random.Random(seed)
    for _ in pack0 + pack1:  # each turn takes at least one card
        if table.outcome() != UNFINISHED:
            break
        if table.is_stuck():
            table.spit()
        else:
            assert table.play(table.first_move(0), table.first_move(1), rng.randrange(3))
    left0, left1 = table.cards_left
    assert table.outcome() == (TIE if left0 == left1 else int(left1 < left0))


@games
def test_swapping_seats_piles_and_claim_mirrors_the_result(pack0, pack1, claim, seed):
    game, mirror = Replay([pack0, pack1], claim), Replay([pack1, pack0], 1 - claim)
    for time, (_, moves) in enumerate(turns(game.deal(), seed)):
        for seat, move in enumerate(moves or ()):
            if move != NO_MOVE:
                game.moves.append(Move(time, seat, move >> 1, move & 1))
                mirror.moves.append(Move(time, 1 - seat, move >> 1, 1 - (move & 1)))
    result, other = game.result(), {"seat0": "seat1", "seat1": "seat0", "tie": "tie"}
    expected = {name: value[::-1] for name, value in result.items()}
    assert mirror.result() == expected | {"outcome": other[result["outcome"]]}


def test_a_shuffle_keeps_the_deck_and_favours_no_place():
    tops = Counter()
    for seed in range(2000):
        cards = shuffled(60, Random(seed))
        assert Counter(cards) == dict.fromkeys(range(10), 6), f"seed {seed}"
        tops.update({("first", cards[0]), ("last", cards[59])})
    assert all(150 < count < 250 for count in tops.values()), tops


def test_the_last_card_of_a_pack_is_spat_on_its_own_pile_only():
    table = Table(bytearray([1, 1, 1, 1, 5, 1, 1, 1, 1, 6, 7]), 5, 0)
    table.spit()
    table.spit()
    assert list(table.piles) == [5, 7]
