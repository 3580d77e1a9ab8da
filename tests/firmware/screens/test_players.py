"""Named players, their records and their rules, through the buttons."""

import pytest

from firmware.game.commands import INTRODUCE, SET_RULE
from firmware.game.roster import HEAD_START, OWNER, SLOT
from firmware.saves import player
from firmware.saves.player import name_on
from tests import words
from tests.helpers import (
    QUICK_WIN,
    is_linked,
    linked,
    records,
    saved,
    say_yes,
    screen,
    solo,
    stored,
    win_quickly,
)
from tools import tour


def names(console):
    everyone = map(saved(console).player, range(8))
    return [each.name() for each in everyone if each.exists()]


def tally(console, number):
    kept = records(console, number)
    return kept.get(player.WINS, 0), kept.get(player.LOSSES, 0)


def roster_of(console):
    lobby = console.loop.session.lobby
    return [name_on(card) for card in lobby.roster.profiles[: lobby.series.players]]


def test_a_new_player_is_named_and_plays_with_their_own_head_start_and_records():
    simulation, console = solo()
    tour.choose(simulation, console, "players")
    tour.pick(simulation, console, words.NEW_PLAYER, "a")
    simulation.tap(console, "right", "a", "a", "b", "down", "a", "start")
    tour.pick(simulation, console, words.HEAD_START, "right", "right", "b", "b")
    assert names(console) == ["Player 1", "Bl"]
    console.restart()
    simulation.advance(100)
    tour.choose(simulation, console, "play")
    assert {"Bl Dozy", "Packs 28 cards to 32"} <= set(console.read().lines)
    tour.stack_deck([console], *QUICK_WIN)
    tour.deal(simulation, [console])
    win_quickly(simulation, console)
    assert (tally(console, 0), tally(console, 1)) == ((0, 0), (1, 0))


def test_deleting_a_player_asks_first_and_leaves_the_others():
    kept = stored("ANN", "BOB", "CY", records={player.WINS: 4}, current=1)
    kept.player(1).set(player.WINS, 9)
    simulation, console = solo(kept=kept)
    tour.choose(simulation, console, "players")
    simulation.tap(console, "right")
    tour.pick(simulation, console, words.DELETE, *["a"] * 4, "b", "b")
    assert (names(console), tally(console, 1)) == (["Ann", "Bob", "Cy"], (9, 0))
    tour.choose(simulation, console, "players")
    simulation.tap(console, "right")
    tour.pick(simulation, console, words.DELETE, "a")
    say_yes(simulation, console)
    simulation.tap(console, "b")
    assert (names(console), tally(console, 0), tally(console, 1)) == (["Ann", "Cy"], (4, 0), (0, 0))


def test_named_friends_play_a_best_of_three():
    stores = stored("ANN", "CY"), stored("DEE", "BOB", current=1)
    simulation, first, second = linked(*QUICK_WIN, stores=stores)
    tour.pick(simulation, second, words.MATCH, "right")
    tour.deal(simulation, [first, second])
    win_quickly(simulation, first)
    simulation.tap(first, "a")
    assert first.read().heading == words.MATCH_POINT
    tour.deal(simulation, [second])
    win_quickly(simulation, first)
    assert words.SCORE.format("Bob", 0, 2, "Ann") in second.read().lines
    tour.wait_for_text(simulation, first, words.MATCH_ENDED)
    assert [tally(first, 0), tally(second, 1)] == [(2, 0), (0, 2)]
    assert records(first, 1) == records(second, 0) == {}


def test_in_a_championship_records_go_home_whichever_console_a_player_holds():
    stores = stored("ANN", "CY"), stored("BOB", "DEE")
    stores[0].player(1).data[HEAD_START] = 5
    simulation, first, second = linked(*QUICK_WIN, stores=stores)
    tour.pick(simulation, first, words.CHAMPIONSHIP, "right")
    tour.pick(simulation, first, words.WHO_PLAYS, "a", "up", "right", "a")
    assert roster_of(first) == roster_of(second) == ["Ann", "Bob", "Cy"]
    tour.deal(simulation, [first, second])
    win_quickly(simulation, first)
    for console in (first, second):
        simulation.tap(console, "a")
        assert words.NEXT.format("Ann", "Cy") in console.read().lines
        simulation.tap(console, "a")
    assert {"Cy Ann", "Packs 25 cards to 35"} <= set(second.read().lines)
    tour.deal(simulation, [first, second])
    win_quickly(simulation, first)
    simulation.tap(second, "a")
    tour.wait_for_text(simulation, second, words.GO_ON[0])
    assert words.CHAMP.format("Ann") in second.read().text
    simulation.tap(second, "a")
    assert second.read().lines[0] == words.STANDING.format("Ann", 2, 0)
    assert [tally(first, 0), tally(first, 1), tally(second, 0)] == [(2, 0), (0, 1), (0, 1)]
    assert records(second, 1) == {}


def test_a_championship_can_be_left_after_a_game_that_nobody_won():
    simulation, console = solo()
    tour.choose(simulation, console, "two")
    tour.pick(simulation, console, words.CHAMPIONSHIP, "right")
    tour.deal(simulation, [console])
    tour.quit_game(simulation, console)
    simulation.tap(console, "a", "b")
    assert screen(console) == "menu"


def test_nobody_is_entered_twice():
    simulation, console = solo(kept=stored("ANN", "BOB"))
    tour.choose(simulation, console, "two")
    tour.pick(simulation, console, words.CHAMPIONSHIP, "right")
    tour.pick(simulation, console, words.WHO_PLAYS, "a", "up", "right", "a")
    assert roster_of(console) == ["Ann", "", "Bob"]
    tour.pick(simulation, console, words.CHAMPIONSHIP, "left")
    tour.pick(simulation, console, words.WHO_PLAYS, "a", "right", "a")
    tour.pick(simulation, console, words.CHAMPIONSHIP, "right")
    assert roster_of(console) == ["Bob", "", ""]


@pytest.mark.parametrize("slot", [0, 1])
def test_a_friend_who_sends_nonsense_still_gets_a_game_and_reaches_none_of_our_records(slot):
    simulation, first, second = linked(*QUICK_WIN, stores=(stored("ANN", "BOB"), stored()))
    outbox = second.loop.seats.opponent.outbox
    sent = [(SLOT, slot + 64), *enumerate(b"BOB"), *((at, 127) for at in range(3, OWNER))]
    for field, value in (*sent, (OWNER, 2), (40, 1)):
        outbox.put(INTRODUCE + field, value)
    for rule in range(10):
        outbox.put(SET_RULE + rule, 127)
    simulation.advance(500)
    assert "Bob" in first.read().lines[0]
    tour.deal(simulation, [first, second])
    win_quickly(simulation, first)
    assert is_linked(first)
    assert (tally(first, 0), records(first, 1)) == ((slot, 0), {})


def test_house_rules_are_remembered_but_a_championship_is_not():
    simulation, console = solo()
    tour.choose(simulation, console, "two")
    for row in (words.CHAMPIONSHIP, words.MATCH, words.EQUAL_CARDS):
        tour.pick(simulation, console, row, "right")
    simulation.tap(console, "b")
    console.restart()
    simulation.advance(100)
    tour.choose(simulation, console, "two")
    rules = console.loop.session.lobby.rules
    assert (rules["players"], rules["match"], rules["equal"], rules["wrap"]) == (2, 3, 1, 1)


def test_a_change_that_a_championship_refuses_is_not_remembered():
    simulation, console = solo()
    before = console.saved
    tour.choose(simulation, console, "two")
    tour.pick(simulation, console, words.CHAMPIONSHIP, "right")
    console.loop.session.lobby.series.record(0)
    tour.pick(simulation, console, words.MATCH, "right", "b")
    say_yes(simulation, console)
    assert (screen(console), console.saved) == ("menu", before)


def test_one_consoles_remembered_rules_reach_both():
    _, first, second = linked(stores=(stored(), stored(rules={"wrap": 0})))
    assert [console.loop.session.lobby.rules["wrap"] for console in (first, second)] == [0, 0]


def test_a_game_that_ends_stuck_offers_to_play_it_out():
    simulation, console = solo()
    tour.choose(simulation, console, "play")
    tour.stack_deck([console], "11115", "11115")
    simulation.tap(console, "a")
    tour.wait_for_text(simulation, console, words.OFFER_ENDING, 10_000)
    simulation.advance(1200)
    simulation.tap(console, "down")
    tour.pick(simulation, console, words.CHOICE.format(words.ENDING, "Play it out"))


@pytest.mark.parametrize(
    ("rules", "pack", "top"), [({"equal": 1}, "11713", 7), ({"wrap": 0}, "99890", 8)]
)
def test_the_hint_and_one_touch_obey_the_house_rules(rules, pack, top):
    simulation, console = solo(scheme=2, rules=rules)
    tour.choose(simulation, console, "play")
    tour.stack_deck([console], pack, "55557")
    tour.deal(simulation, [console])
    simulation.advance(6200)
    assert console.read().table.styles == ("plain", "plain", "hinted", "plain")
    simulation.tap(console, "up")
    assert console.read().table.piles == (int(pack[4]), top)
