import struct
from binascii import crc32

import pytest
from hypothesis import given
from hypothesis import strategies as st

from firmware.game.house_rules import HOUSE_RULES
from firmware.game.roster import SCHEME
from firmware.opponents.levels import LEVELS
from firmware.saves import player, store
from firmware.saves.store import Store
from spit import Simulation
from tests import words
from tests.helpers import QUICK_WIN, logged, on_ladder, stored, win_quickly
from tools import tour

# Written by release 1.0.0. Every later release must open it whole.
FORMAT_1 = bytes.fromhex(
    "53504954010201030401000100005902b2040b076409bd0b160e6f10c81221157a17d3192c1c851ede20b3276448"
)
FIRST_LEVELS = ("Sleepy", "Steady", "Quick", "Sharp", "Demon")
FORMAT_2 = stored("ANN", "BOB", records={player.WINS: 300}, jst=1).to_bytes()
DEFAULTS = Store(b"").to_bytes()


def without_news(data):
    saved = Store(data)
    saved.data[store.NEWS] = 0
    return saved.to_bytes()


def test_format_1_opens_whole_with_each_record_against_the_same_opponent():
    saved, names = Store(FORMAT_1), [row[0] for row in LEVELS]
    first = saved.player()
    assert list(saved.data[store.SOUND : store.JST + 1]) == [1, 3, 1, 0, 1, 0]
    assert (first.data[SCHEME], names[first.level()]) == (2, "Demon")
    rows = [on_ladder(names.index(name)) for name in FIRST_LEVELS]
    offsets = [row[0] for row in rows] + [row[1] for row in rows]
    offsets += range(player.FRIEND_WINS, player.LONGEST_RUN + 1, 2)
    assert [first.get(at) for at in offsets] == [n * 601 for n in range(15)]
    assert Store(saved.to_bytes()).data == saved.data


def from_format_1(settings=(0,) * 7, wins=(0,) * 5, against_friends=(0, 0)):
    body = struct.pack("<5s7B5H10x2H6x", b"SPIT\x01", *settings, *wins, *against_friends)
    return Store(body + crc32(body).to_bytes(4, "little"))


def test_format_1_gives_totals_and_a_star_for_each_opponent_that_was_beaten():
    first = from_format_1(wins=(2, 1, 0, 0, 0), against_friends=(4, 9)).player()
    assert (first.get(player.WINS), first.get(player.LOSSES)) == (7, 9)
    stars = [first.data[on_ladder(level)[0] + player.STARS] for level in range(len(LEVELS))]
    assert stars == [0, 1, 1, 0, 0, 0, 0, 0]


@pytest.mark.parametrize("settings", [(3, 4, 4, 5, 2, 2, 2), (9,) * 7], ids=["just", "far"])
def test_format_1_settings_that_are_out_of_range_give_their_defaults(settings):
    saved = from_format_1(settings)
    assert saved.data[: store.PLAYERS] == DEFAULTS[: store.PLAYERS]
    assert (saved.player().data[SCHEME], LEVELS[saved.player().level()][0]) == (0, "Steady")


@pytest.mark.parametrize("data", [FORMAT_1, FORMAT_2], ids=["1", "2"])
def test_a_write_that_is_cut_off_or_damaged_at_any_byte_gives_the_defaults(data):
    assert Store(data).to_bytes() != DEFAULTS
    for index in range(len(data)):
        cut = data[:index].ljust(store.SIZE, b"\xff")
        flipped = data[:index] + bytes([data[index] ^ 1]) + data[index + 1 :]
        assert without_news(cut) == without_news(flipped) == DEFAULTS, index
        assert not Store(cut).is_newer, index


@given(st.binary(max_size=store.SIZE))
def test_foreign_data_gives_the_defaults(data):
    assert without_news(data) == DEFAULTS


@pytest.mark.parametrize("data", [b"another program's", FORMAT_1[:-1], FORMAT_2[:500]])
def test_bytes_that_cannot_be_read_are_news(data):
    assert (Store(data).is_whole, Store(data).data[store.NEWS]) == (False, store.UNREADABLE)


@pytest.mark.parametrize("data", [b"", bytes(50), b"\xff" * 50, b"SPIT\x03", FORMAT_1, FORMAT_2])
def test_blank_newer_and_whole_bytes_are_no_news(data):
    assert Store(data).data[store.NEWS] == 0
    assert Store(data).is_whole == (data in (FORMAT_1, FORMAT_2))


def test_a_count_stops_at_what_the_screen_can_show():
    assert stored(records={player.WINS: 10_000}).player().get(player.WINS) == 9999


def test_every_level_and_every_rule_has_room():
    assert player.LADDER + len(LEVELS) * player.LADDER_ROW <= store.PLAYER_SIZE
    assert store.RULES + len(HOUSE_RULES) <= store.PLAYERS


def test_a_newer_format_is_named_and_never_overwritten():
    simulation = Simulation(1)
    console = simulation.consoles[0]
    console.saved = b"SPIT\x03" + FORMAT_2[5:]
    before = console.saved
    tour.wait_for_text(simulation, console, words.NEWER)
    assert "newer" in logged(console, "warning")[0]
    tour.choose(simulation, console, "settings")
    simulation.tap(console, "down", "right", "b")
    tour.choose(simulation, console, "play")
    tour.stack_deck([console], *QUICK_WIN)
    tour.deal(simulation, [console])
    win_quickly(simulation, console)
    assert console.saved == before
