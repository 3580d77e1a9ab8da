from firmware.store import Store
from hypothesis import given
from hypothesis import strategies as st

from firmware import store

# Written by release 1.0.0. Every later release must open it whole.
FORMAT_1 = bytes.fromhex(
    "53504954010201030401000100005902b2040b076409bd0b160e6f10c81221157a17d3192c1c851ede20b3276448"
)
DEFAULTS = Store(b"").to_bytes()


def test_format_1_opens_whole():
    saved = Store(FORMAT_1)
    assert list(saved.settings) == [2, 1, 3, 4, 1, 0, 1]
    assert saved.records == [n * 601 for n in range(15)]
    assert saved.to_bytes() == FORMAT_1


def test_a_write_that_is_cut_off_or_damaged_at_any_byte_gives_the_defaults():
    for index in range(store.SIZE):
        cut = FORMAT_1[:index].ljust(store.SIZE, b"\xff")
        flipped = FORMAT_1[:index] + bytes([FORMAT_1[index] ^ 1]) + FORMAT_1[index + 1 :]
        assert Store(cut).to_bytes() == Store(flipped).to_bytes() == DEFAULTS


@given(st.binary(min_size=store.SIZE, max_size=store.SIZE))
def test_foreign_data_gives_the_defaults(data):
    assert Store(data).to_bytes() == DEFAULTS


def test_a_count_stops_at_what_the_screen_can_show():
    saved = Store(b"")
    saved.set_record(store.WINS, 9999)
    saved.count(store.WINS)
    assert saved.records[store.WINS] == 9999
