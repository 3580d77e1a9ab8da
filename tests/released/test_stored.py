"""What releases stored must still open. README.md says how each sample was made."""

import json
from pathlib import Path

import pytest

from firmware.game.house_rules import HOUSE_RULES, printed_rules
from firmware.game.roster import COLOUR, FACE, HEAD_START, SCHEME
from firmware.opponents.levels import LEVELS
from firmware.saves import player, store
from sim.window.bindings import USUAL, Bindings
from sim.window.keyboard import PLACES
from spit import Simulation, main
from tests import words
from tests.helpers import on_ladder, records, saved
from tools import tour

SAMPLES = Path(__file__).parent
STEADY = 2  # its place on the ladder


@pytest.mark.parametrize("name", ["replay-1", "replay-2"])
def test_a_replay_ends_as_it_did(name, capsys):
    assert main(["replay", str(SAMPLES / f"{name}.json"), "--result"]) == 0
    then = json.loads((SAMPLES / f"{name}-result.json").read_text())
    assert json.loads(capsys.readouterr().out) == then


def test_settings_and_records_open_whole():
    sample, simulation = (SAMPLES / "nvm-1.bin").read_bytes(), Simulation(1, board="pybadge")
    console = simulation.consoles[0]
    console.saved = sample
    tour.choose(simulation, console, "records")
    assert words.FRIEND_RECORD.format(5, 2) in console.read().text
    tour.pick(simulation, console, words.LEVEL_RECORD.format("Steady", 2, 41.5))
    simulation.tap(console, "b")
    assert console.saved.startswith(sample)

    stored = saved(console)
    first, settings = stored.player(), ("SOUND", "LIGHTS", "SWAP_START", "FLIP_X", "FLIP_Y")
    assert [stored.data[getattr(store, name)] for name in settings] == [3, 1, 1, 0, 1]
    assert (first.number, first.data[SCHEME], LEVELS[first.level()][0]) == (0, 1, "Quick")
    by_name = {row[0]: [first.get(at) for at in on_ladder(n)] for n, row in enumerate(LEVELS)}
    assert {name: row for name, row in by_name.items() if any(row)} == {
        "Steady": [2, 415],
        "Quick": [1, 351],
    }
    others = ("FRIEND_WINS", "FRIEND_LOSSES", "SERIES_WINS", "SERIES_LOSSES", "LONGEST_RUN")
    assert [first.get(getattr(player, name)) for name in others] == [5, 2, 2, 1, 10]


def test_the_first_save_after_that_is_format_2_and_loses_nothing():
    simulation = Simulation(1, board="pybadge")
    console = simulation.consoles[0]
    console.saved = (SAMPLES / "nvm-1.bin").read_bytes()
    before = records(console)
    tour.choose(simulation, console, "settings")
    tour.pick(simulation, console, words.CONTROLS, "right", "b")
    assert console.saved.startswith(b"SPIT\x02")
    assert records(console) == before


def counts(kept):
    names = ("WINS", "LOSSES", "LONGEST_RUN", "STREAK", "LONGEST_STREAK", "BEST_PACE")
    return [kept.get(getattr(player, name)) for name in names]


def ladder_row(kept, level):
    """Wins, the best time, and a bit for each star."""
    wins, best_time = on_ladder(level)
    return kept.get(wins), kept.get(best_time), kept.data[wins + player.STARS]


def test_players_and_house_rules_open_whole():
    simulation = Simulation(1, board="pybadge")
    console = simulation.consoles[0]
    console.saved = (SAMPLES / "nvm-2.bin").read_bytes()
    tour.choose(simulation, console, "players")
    assert {"Player 1", "Bl", "Abc"} <= {line.rstrip(" *") for line in console.read().lines}
    simulation.tap(console, "b")

    stored = saved(console)
    settings = ("SOUND", "LIGHTS", "SWAP_START", "FLIP_X", "FLIP_Y", "JST", "CALM", "CURRENT")
    assert [stored.data[getattr(store, name)] for name in settings] == [3, 2, 0, 0, 1, 0, 1, 2]
    rules = {
        key: values[stored.data[store.RULES + at]] for at, (key, values) in enumerate(HOUSE_RULES)
    }
    assert rules == printed_rules() | {"play_out": 1, "equal": 1, "wrap": 0, "deck": 40}
    everyone = [each for each in map(stored.player, range(8)) if each.exists()]
    choices = (FACE, COLOUR, HEAD_START, SCHEME)
    found = {each.name(): ([each.data[at] for at in choices], counts(each)) for each in everyone}
    assert found == {
        "Player 1": ([0, 0, 0, 0], [0, 0, 4, 0, 0, 59]),
        "Bl": ([1, 1, 2, 0], [1, 0, 7, 1, 1, 89]),
        "Abc": ([2, 2, 0, 1], [0, 1, 6, 0, 0, 22]),
    }
    assert ladder_row(everyone[1], STEADY) == (1, 0, 0b111)


def test_the_browsers_records_open_whole():
    """tests/spit/web/test_records.py shows that the page finds them."""
    (text,) = json.loads((SAMPLES / "browser-2.json").read_text()).values()
    kept = store.Store(bytes.fromhex(text)).player()
    assert counts(kept) == [1, 0, 10, 1, 1, 42]
    assert ladder_row(kept, STEADY) == (1, 397, 0b111)


def test_keys_open_whole():
    changed = {(0, "a"): "H", (0, "b"): "K", (1, "up"): "Num8", (1, "a"): ";", (1, "b"): "F"}
    bindings = Bindings(SAMPLES / "keys-2.ini")
    assert not bindings.trouble
    assert bindings.places == USUAL | {button: PLACES[key] for button, key in changed.items()}
