import itertools
import random
import re

from hypothesis import given
from hypothesis import strategies as st

from firmware.game.commands import Outbox
from firmware.link.frames import HELLO_SIZE, TICK_SIZE, Reader, Writer
from firmware.link.link import Link
from firmware.link.lockstep import TICKS, Lockstep, Tape
from firmware.link.pacing import Pacer
from firmware.link.pairing import HELLO_KEY, RESTARTED, SEARCHING, Handshake, Pairing
from sim import ROOT
from tests.helpers import new_session, play

KEY = 0x12345


def sealed(payload):
    writer = Writer(TICK_SIZE)
    writer.frame[: len(payload)] = payload
    return writer.seal(KEY)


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
    hello, *ticks = map(bytes.fromhex, re.findall(r"^    ((?:[0-9a-f]{2} ?){9,})$", text, re.M))
    handshake = Handshake(0x012345, 1000, RESTARTED)
    handshake.hear(2000)
    assert handshake.frame == hello == hello[:-3] + crc_as_documented(hello[:-3], HELLO_KEY)
    ours, theirs = Lockstep(0, handshake.sending_key, Pacer(0)), Lockstep(1, 0, Pacer(0))
    sent = [bytes(ours.send(0, 0)), bytes(ours.send(play(2, 1, age_ms=6), 10))]
    ours.hear(theirs.send(0, 0))
    ours.take([0, 0], 0x1234, 17)
    sent.append(bytes(ours.send(0, 20)))
    assert sent == ticks == [tick[:-3] + crc_as_documented(tick[:-3], 5000) for tick in ticks]


@given(st.lists(st.tuples(st.integers(0, 40), st.integers(1, 16383)), max_size=20), st.integers())
def test_commands_arrive_whole_whichever_frames_are_lost_or_repeated(gaps, seed):
    commands = [each for quiet, command in gaps for each in (*[0] * quiet, command)]
    sender, receiver, frame, got = Tape(), Tape(), bytearray(TICK_SIZE), []
    recorded, rng = 0, random.Random(seed)
    while len(got) < len(commands):
        if recorded < min(len(commands), len(got) + 32):
            sender.record(commands[recorded])
            recorded += 1
        sender.write(frame, rng.randrange(max(0, recorded - 48), recorded) % TICKS)
        assert max(frame) < 0x80
        receiver.read(frame)
        while (tick := len(got) % TICKS) != receiver.got:
            got.append(receiver.theirs[tick])
            receiver.theirs[tick] = 0
    assert got == commands


def test_no_damage_to_one_two_or_three_bits_gets_through():
    frame = sealed(bytes(range(7)))
    assert sound_frames(frame) == [bytes(range(7))]
    for count in (1, 2, 3):
        for bits in itertools.combinations(range(8 * TICK_SIZE), count):
            damaged = int.from_bytes(frame, "big") ^ sum(1 << bit for bit in bits)
            assert not sound_frames(damaged.to_bytes(TICK_SIZE, "big")), bits


@given(junk=st.binary(max_size=80), payload=st.lists(st.integers(0, 127), min_size=7, max_size=7))
def test_after_any_junk_at_most_one_frame_is_lost(junk, payload):
    frame = sealed(bytes(payload))
    assert sound_frames(junk + frame + frame)[-1] == bytes(payload)


def test_noise_never_raises_and_is_never_an_opponent():
    pairing, rng = Pairing(1, lambda: 1000), random.Random(0)
    link = Link(new_session(), pairing, Outbox(), Pacer(0))
    for now in range(0, 30_000, 10):
        # Real noise seldom makes a frame of the right length, so half of this does.
        size = rng.choice((TICK_SIZE, HELLO_SIZE))
        shaped = bytes(byte & 0x7F for byte in rng.randbytes(size - 1)) + b"\x80"
        data = bytearray(rng.randbytes(20) + b"\xff" + shaped)
        link.beat(now)
        link.hear(data, len(data))
        assert (pairing.state, pairing.obstacle) == (SEARCHING, 0)
