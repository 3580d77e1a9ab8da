import itertools
import random
import re

from hypothesis import given
from hypothesis import strategies as st

from firmware.game.commands import Outbox
from firmware.game.session import Session
from firmware.link.frames import HELLO_SIZE, TICK_SIZE, Reader, seal
from firmware.link.handshake import Handshake
from firmware.link.hello import KEY as HELLO_KEY
from firmware.link.hello import RESTARTED
from firmware.link.link import Link
from firmware.link.lockstep import Lockstep
from firmware.link.pacer import Pacer
from firmware.link.pairing import Pairing
from firmware.link.states import SEARCHING
from sim import ROOT
from tests.helpers import play

KEY = 0x12345


def sealed(payload):
    frame = bytearray(payload + bytes(3))
    seal(frame, TICK_SIZE, KEY)
    return frame


def sound_frames(stream):
    reader, index, found = Reader(), 0, []
    while index < len(stream):
        index = reader.feed(stream, index, len(stream))
        if reader.holds(TICK_SIZE, KEY):
            found.append(bytes(reader.frame[: TICK_SIZE - 3]))
    return found


def crc_as_documented(payload, crc):
    for byte in payload:
        crc ^= byte << 14
        for _ in range(7):
            crc = (crc << 1 ^ (0x102899 if crc & 1 << 20 else 0)) & 0x1FFFFF
    return bytes((crc >> 14, crc >> 7 & 0x7F, crc & 0x7F | 0x80))


def test_the_examples_in_the_manual_are_what_the_code_sends():
    text = (ROOT / "docs" / "protocol.md").read_text(encoding="utf-8")
    hello, tick = map(bytes.fromhex, re.findall(r"^    ((?:[0-9a-f]{2} ?){9,})$", text, re.M))
    handshake = Handshake(0x012345, 1000, RESTARTED)
    handshake.hear(2000)
    assert handshake.frame == hello == hello[:-3] + crc_as_documented(hello[:-3], HELLO_KEY)
    lockstep = Lockstep(Session(), Pacer(0))
    lockstep.start(0, handshake.sending_key)
    lockstep.commit(play(2, 1, age_ms=6))
    assert lockstep.frame == tick == tick[:-3] + crc_as_documented(tick[:-3], 5000)


def test_no_damage_to_one_two_or_three_bits_gets_through():
    frame = sealed(bytes(range(6)))
    assert sound_frames(frame) == [bytes(range(6))]
    for count in (1, 2, 3):
        for bits in itertools.combinations(range(8 * TICK_SIZE), count):
            damaged = int.from_bytes(frame, "big") ^ sum(1 << bit for bit in bits)
            assert not sound_frames(damaged.to_bytes(TICK_SIZE, "big")), bits


@given(junk=st.binary(max_size=80), payload=st.lists(st.integers(0, 127), min_size=6, max_size=6))
def test_after_any_junk_at_most_one_frame_is_lost(junk, payload):
    frame = sealed(bytes(payload))
    assert sound_frames(junk + frame + frame)[-1] == bytes(payload)


def test_noise_never_raises_and_is_never_an_opponent():
    link, rng = Link(Session(), Pairing(1, lambda: 1000), 0), random.Random(0)
    for now in range(0, 30_000, 10):
        # Real noise seldom makes a frame of the right length, so half of this does.
        size = rng.choice((TICK_SIZE, HELLO_SIZE))
        shaped = bytes(byte & 0x7F for byte in rng.randbytes(size - 1)) + b"\x80"
        data = bytearray(rng.randbytes(20) + b"\xff" + shaped)
        link.beat(now, Outbox())
        link.receive(data, len(data), now)
        assert (link.pairing.state, link.pairing.obstacle) == (SEARCHING, 0)
