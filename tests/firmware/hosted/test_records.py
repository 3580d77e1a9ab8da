"""Two tabs over one place of storage."""

import struct
from binascii import crc32
from types import SimpleNamespace

import pytest

from firmware.hosted.records import Records
from firmware.hosted.records_file import FILE_BYTES_MAX, Refused, parse, parse_file, whose
from firmware.saves import player as record
from firmware.saves import spare
from firmware.saves.store import CURRENT, LIGHTS, NEWS, SOUND, UNREADABLE, Store

NEWER = b"SPIT\x03 and whatever follows"
TIME, STARS = record.LADDER + record.BEST_TIME, record.LADDER + record.STARS


class Storage:
    def __init__(self, stored=b""):
        self.stored, self.kept, self.writes = stored, [], 0
        self.can_write = self.can_keep = True

    def write(self, data):
        if self.can_write:
            self.stored, self.writes = data, self.writes + 1
        return self.can_write

    def keep(self, data):
        self.kept += [data] * self.can_keep
        return self.can_keep


class Tab:
    def __init__(self, storage):
        self.records = Records(lambda: storage.stored, storage.write, storage.keep)
        self.store = Store(self.records.start())
        self.cues = SimpleNamespace(apply_settings=lambda: None)

    def sync(self):
        self.records.sync(self)


def add(store, number, name):
    store.player(number).data[: len(name)] = name
    store.player(number).data[record.IS_KEPT] = 1
    store.data[CURRENT] = number
    return store


def two_tabs(stored=b""):
    storage = Storage(stored)
    return storage, Tab(storage), Tab(storage)


def settle(*tabs):
    for tab in tabs * 2:
        tab.sync()


def names(store):
    return [person.split(" (")[0] for person in whose(store)]


def test_a_player_from_one_tab_and_a_setting_from_the_other_are_both_kept():
    storage, one, two = two_tabs()
    add(one.store, 1, b"ANN")
    two.store.data[SOUND] = 0
    assert one.records.has_changed(one)
    settle(one, two)
    for store in (one.store, two.store, Tab(storage).store):
        assert (names(store), store.data[SOUND]) == (["Player 1", "Ann"], 0)
    assert [tab.store.player().name() for tab in (one, two)] == ["Ann", "Player 1"]
    assert Tab(storage).store.player().name() == "Ann"
    assert storage.writes == 2
    assert not one.records.has_changed(one)


def test_counts_add_and_bests_take_the_better_and_stars_combine():
    storage, one, two = two_tabs()
    for tab, run, time, stars in ((one, 7, 300, 0b011), (two, 4, 450, 0b101)):
        player = tab.store.player()
        player.set(record.WINS, 1)
        player.set(record.LONGEST_RUN, run)
        player.set(TIME, time)
        player.data[STARS] = stars
    settle(one, two)
    player = parse(storage.stored).player()
    found = [player.get(at) for at in (record.WINS, record.LONGEST_RUN, TIME)]
    assert (found, player.data[STARS]) == ([2, 7, 300], 0b111)


def test_a_game_in_another_tab_does_not_undo_an_erasure():
    start = Store(b"")
    start.player().set(record.WINS, 9)
    start.player().set(record.LONGEST_RUN, 8)
    storage, one, two = two_tabs(start.to_bytes())
    one.store.player().erase()
    two.store.player().set(record.WINS, 10)
    settle(one, two)
    player = parse(storage.stored).player()
    assert (player.get(record.WINS), player.get(record.LONGEST_RUN)) == (1, 0)


@pytest.mark.parametrize("number", [0, 1])
def test_two_players_who_take_one_place_both_survive_and_stay_current(number):
    storage, one, two = two_tabs()
    add(one.store, number, b"ANN")
    add(two.store, number, b"BOB")
    settle(one, two)
    assert names(parse(storage.stored))[-2:] == ["Ann", "Bob"]
    assert [tab.store.player().name() for tab in (one, two)] == ["Ann", "Bob"]


def test_a_ninth_player_is_kept_aside():
    start = Store(b"")
    for number in range(7):
        add(start, number, b"P%d" % number)
    storage, one, two = two_tabs(start.to_bytes())
    add(one.store, 7, b"ANN")
    add(two.store, 7, b"BOB")
    settle(one, two)
    assert "Ann" in names(parse(storage.stored))
    assert "Bob" in names(parse(storage.kept[0]))


def test_deleting_another_tabs_current_player_moves_it_to_someone_who_exists():
    _, one, two = two_tabs(add(add(Store(b""), 1, b"BOB"), 0, b"ANN").to_bytes())
    one.store.player(0).erase(0)
    one.store.player(0).data[record.IS_KEPT] = record.DELETED
    one.store.data[CURRENT] = 1
    settle(one, two)
    assert (names(two.store), two.store.player().name()) == (["Bob"], "Bob")


def test_a_refused_write_is_made_up_for_once():
    storage, one, _ = two_tabs()
    storage.can_write = False
    one.store.player().set(record.WINS, 1)
    settle(one)
    storage.can_write = True
    settle(one)
    assert parse(storage.stored).player().get(record.WINS) == 1


def test_a_newer_format_is_never_written_over():
    storage, one, _ = two_tabs()
    storage.stored = NEWER
    one.store.data[LIGHTS] = 0
    one.sync()
    assert one.records.is_newer
    assert Tab(storage).store.is_newer
    assert not one.records.replace(Store(b""))
    assert (storage.stored, storage.kept) == (NEWER, [])


@pytest.mark.parametrize("bad", [b"another program's", Store(b"").to_bytes()[:-1], b"SPIT\x01abc"])
def test_unreadable_bytes_are_kept_and_only_the_tab_that_met_them_is_told(bad):
    storage, one, two = two_tabs(bad)
    one.store.data[SOUND] = 0
    settle(one, two)
    assert storage.kept == [bad]
    assert [one.store.data[NEWS], two.store.data[NEWS], storage.stored[NEWS]] == [UNREADABLE, 0, 0]


def test_unreadable_bytes_that_cannot_be_kept_are_not_written_over():
    storage = Storage(b"another program's")
    storage.can_keep = False
    tab = Tab(storage)
    tab.store.data[SOUND] = 0
    tab.sync()
    assert (storage.writes, tab.store.data[NEWS]) == (0, UNREADABLE)


def test_an_import_replaces_the_records_and_other_tabs_follow():
    storage, one, two = two_tabs(add(Store(b""), 0, b"ANN").to_bytes())
    elsewhere = Tab(Storage(add(Store(b""), 2, b"CY").to_bytes()))
    assert one.records.replace(parse_file(elsewhere.records.export()))
    assert Store(one.records.start()).player().name() == "Cy"
    two.sync()
    assert names(two.store) == names(parse(storage.stored)) == ["Player 1", "Cy"]


def test_the_first_format_can_be_imported():
    body = struct.pack("<5s7B15H", b"SPIT\x01", 0, 1, 1, 0, 0, 0, 0, 3, *[0] * 14)
    contents = (body + struct.pack("<I", crc32(body))).ljust(8192, b"\xff")
    assert whose(parse_file(contents)) == ["Player 1 (3 games)"]


def test_a_handhelds_spare_copy_can_be_imported():
    records = add(Store(b""), 0, b"ANN").to_bytes()
    contents = (spare.BLANK * spare.RECORDS_AT + records).ljust(spare.FILE_BYTES, spare.BLANK)
    assert whose(parse_file(contents)) == ["Ann (0 games)"]


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        (b"", "no records"),
        (spare.BLANK * spare.FILE_BYTES, "no records"),
        (b"\x89PNG", "not a file of Spit! records"),
        (b"SPIT", "damaged"),
        (Store(b"").to_bytes()[:500], "damaged"),
        (NEWER, "newer"),
        (bytes(FILE_BYTES_MAX + 1), "too big"),
    ],
    ids=range(7),
)
def test_a_bad_file_is_refused_by_its_cause(contents, cause):
    with pytest.raises(Refused, match=cause):
        parse_file(contents)
