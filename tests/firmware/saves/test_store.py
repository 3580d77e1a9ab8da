import pytest
from hypothesis import given
from hypothesis import strategies as st

from firmware.saves import store
from firmware.saves.store import Store

# Written by release 1.0.0. Every later release must open it whole.
FORMAT_1 = bytes.fromhex(
    "53504954010201030401000100005902b2040b076409bd0b160e6f10c81221157a17d3192c1c851ede20b3276448"
)
DEFAULTS = Store(b"").to_bytes()


def test_format_1_opens_whole():
    saved = Store(FORMAT_1)
    assert list(saved.settings) == [2, 1, 3, 4, 1, 0, 1, 0]
    assert saved.records[:15] == [n * 601 for n in range(15)]
    assert not any(saved.records[15:])
    assert saved.to_bytes() == FORMAT_1


def test_a_write_that_is_cut_off_or_damaged_at_any_byte_gives_the_defaults():
    for index in range(len(FORMAT_1)):
        cut = FORMAT_1[:index].ljust(store.SIZE, b"\xff")
        flipped = FORMAT_1[:index] + bytes([FORMAT_1[index] ^ 1]) + FORMAT_1[index + 1 :]
        assert Store(cut).to_bytes() == Store(flipped).to_bytes() == DEFAULTS


@given(st.binary(min_size=store.SIZE, max_size=store.SIZE))
def test_foreign_data_gives_the_defaults(data):
    assert Store(data).to_bytes() == DEFAULTS


def test_a_count_stops_at_what_the_screen_can_show():
    saved = Store(b"")
    saved.set_record(store.FRIEND_WINS, 9999)
    saved.count(store.FRIEND_WINS)
    assert saved.records[store.FRIEND_WINS] == 9999


def test_added_levels_keep_records_of_their_own_after_format_1():
    saved = Store(FORMAT_1)
    places = [at for level in range(5, 16) for at in store.level_records(level)]
    for at in places:
        saved.set_record(at, at)
    data = saved.to_bytes()
    assert data.startswith(FORMAT_1)
    assert Store(data).records[15:] == places
    assert Store(data[:-1] + bytes([data[-1] ^ 1])).to_bytes() == FORMAT_1
    with pytest.raises(ValueError, match="room for 16 levels"):
        store.level_records(16)


def test_the_cable_pins_are_kept_after_format_1_and_can_be_changed_back():
    nvm = bytearray(FORMAT_1.ljust(store.SIZE, b"\xff"))
    for jst in (1, 0):
        saved = Store(bytes(nvm))
        saved.change(store.JST, 1)
        data = saved.to_bytes()
        nvm[: len(data)] = data
        assert nvm.startswith(FORMAT_1)
        assert Store(bytes(nvm)).settings[store.JST] == jst


def test_erasing_also_overwrites_the_records_of_added_levels():
    saved, nvm = Store(b""), bytearray(store.SIZE)

    def write(data):
        nvm[: len(data)] = data
        return True

    saved.count(store.level_records(5)[0])
    saved.save(write)
    saved = Store(bytes(nvm))
    assert any(saved.records)
    saved.erase_records()
    saved.save(write)
    assert not any(Store(bytes(nvm)).records)
