"""Known sounds, as they reach the DAC."""

import struct
import wave
from itertools import pairwise

import pytest

from bench.emulator import MS, SECOND

SILENCE = 0x8000
RATE_HZ = 8000
MONO, STEREO = "board.A0", "board.A0, right_channel=board.A1"


@pytest.fixture
def play(boot):
    """Runs `program` until it ends, with an AudioOut called `out`."""

    def run(program, pins=MONO, recording=True):
        setup = f"import array, audiocore, audioio, synthio\nout = audioio.AudioOut({pins})\n"
        console = boot(setup + program + "\nprint('done')")
        console.audio.recording = recording
        while "done" not in console.lines:
            assert console.cpu.now < 6 * SECOND, console.lines
            console.run(10 * MS)
        return console

    return run


def values(samples):
    return [sample.value for sample in samples]


def gaps(samples):
    return {second.time - first.time for first, second in pairwise(samples)}


def pitch_hz(samples):
    rises = [new.time for old, new in pairwise(samples) if old.value < SILENCE < new.value]
    return (len(rises) - 1) * SECOND / (rises[-1] - rises[0])


def length_ms(samples):
    loud = [sample.time for sample in samples if sample.value != SILENCE]
    return (loud[-1] - loud[0]) / MS


def write_wave(path, channels):
    with wave.open(str(path), "wb") as file:
        file.setparams((len(channels), 2, RATE_HZ, 0, "NONE", ""))
        frames = [value for frame in zip(*channels, strict=True) for value in frame]
        file.writeframes(struct.pack(f"<{len(frames)}h", *frames))


def square(hertz, count):
    return [9000 if 2 * hertz * index // RATE_HZ % 2 else -9000 for index in range(count)]


@pytest.mark.parametrize(("pins", "channels"), [(MONO, 1), (STEREO, 1), (STEREO, 2)])
def test_a_synthio_note(play, pins, channels):
    program = f"""
synth = synthio.Synthesizer(sample_rate=16000, channel_count={channels})
out.play(synth)
synth.press(69)
time.sleep(0.32)
synth.release(69)
time.sleep(0.1)
"""
    audio = play(program, pins).audio
    assert audio.running  # it goes on sending silence
    for pin in ("A0", "A1")[:channels]:
        assert pitch_hz(audio.samples[pin]) == pytest.approx(440, abs=1)
        assert length_ms(audio.samples[pin]) == pytest.approx(320, abs=17)  # one buffer
        assert gaps(audio.samples[pin]) == {SECOND // 16000}
    assert bool(audio.samples["A1"]) == (channels == 2)  # the firmware does not copy mono


@pytest.mark.parametrize(
    ("pins", "typecode", "channels"),
    [(MONO, "h", 1), (MONO, "B", 1), (STEREO, "H", 2), (STEREO, "B", 2)],
)
def test_a_raw_sample_arrives_whole(play, pins, typecode, channels):
    program = f"""
data = array.array("{typecode}", range(200))
out.play(audiocore.RawSample(data, sample_rate={RATE_HZ}, channel_count={channels}))
time.sleep(0.05)
"""
    audio = play(program, pins).audio
    sent = [{"h": SILENCE + value, "H": value, "B": value << 8}[typecode] for value in range(200)]
    for index, pin in enumerate(("A0", "A1")[:channels]):
        assert values(audio.samples[pin]) == sent[index::channels]
        assert gaps(audio.samples[pin]) == {SECOND // RATE_HZ}
    assert not audio.running


@pytest.mark.parametrize(("pins", "pitches"), [(MONO, [500]), (STEREO, [500, 200])])
def test_a_wave_file(play, tmp_path, pins, pitches):
    write_wave(tmp_path / "tone.wav", [square(hertz, RATE_HZ // 4) for hertz in pitches])
    program = "out.play(audiocore.WaveFile('tone.wav'))\nwhile out.playing:\n    time.sleep(0.01)"
    audio = play(program, pins).audio
    for pin, hertz in zip(("A0", "A1"), pitches, strict=False):
        assert pitch_hz(audio.samples[pin]) == pytest.approx(hertz, abs=1)
        assert 250 - 16 <= length_ms(audio.samples[pin]) <= 250  # the last buffer is cut short
    assert not audio.running


@pytest.mark.parametrize("starved", [False, True])
def test_starved_buffers_are_played_again(play, tmp_path, starved):
    write_wave(tmp_path / "ramp.wav", [range(RATE_HZ)])
    # A built-in's own loop runs no background tasks, so nothing refills the buffers.
    wait = "sum(range(50000))" if starved else "time.sleep(0.1)"
    program = f"out.play(audiocore.WaveFile('ramp.wav'))\n{wait}\ntime.sleep(0.05)"
    samples = play(program).audio.samples["A0"]
    ramp = [value - SILENCE for value in values(samples)]
    both_buffers = list(range(256))
    assert ramp[:512] == (both_buffers * 2 if starved else list(range(512)))
    assert ramp[-1] > 256  # it carries on afterwards
    assert gaps(samples) == {SECOND // RATE_HZ}


def test_a_buffer_changed_while_it_plays_is_heard_from_then_on(play):
    program = f"""
data = array.array("H", [1] * 400)
silent = array.array("H", [2] * 400)
out.play(audiocore.RawSample(data, sample_rate={RATE_HZ}))
time.sleep(0.025)
data[:] = silent
time.sleep(0.05)
"""
    heard = values(play(program).audio.samples["A0"])
    assert heard == sorted(heard)
    assert heard.count(1) == pytest.approx(200, abs=16)


def test_pause_resume_and_stop(play):
    program = f"""
out.play(audiocore.RawSample(array.array("H", range(100)), sample_rate={RATE_HZ}), loop=True)
for action in (out.pause, out.resume, out.stop):
    time.sleep(0.03)
    action()
    print(out.paused)
time.sleep(0.03)
"""
    console = play(program)
    samples = console.audio.samples["A0"]
    assert console.lines == ["True", "False", "False", "done"]
    assert values(samples) == [index % 100 for index in range(len(samples))]
    assert len(samples) == pytest.approx(0.06 * RATE_HZ, abs=24)
    assert max(gaps(samples)) == pytest.approx(30 * MS, abs=2 * MS)
    assert not console.audio.running


def test_recording_is_on_request_and_changes_no_timing(play):
    program = "out.play(synthio.Synthesizer())\nspin(100)"
    on, off = play(program), play(program, recording=False)
    assert (on.cpu.now, on.cpu.instructions) == (off.cpu.now, off.cpu.instructions)
    assert on.audio.samples["A0"]
    on.forget_history()
    assert on.audio.samples == off.audio.samples == {"A0": [], "A1": []}


def test_speaker_enable_is_logged(boot):
    program = """
amplifier = digitalio.DigitalInOut(board.SPEAKER_ENABLE)
amplifier.switch_to_output(False)
for level in (True, False, True):
    amplifier.value = level
    time.sleep(0.02)
amplifier.switch_to_input()
"""
    console = boot(program)
    console.forget_history()
    console.run(100 * MS)
    log = console.speaker_enable
    assert [level.high for level in log] == [False, True, False, True, False]
    lengths = [second.time - first.time for first, second in pairwise(log[1:])]
    assert lengths == pytest.approx([20 * MS] * 3, abs=1.5 * MS)
    last = log[-1]
    console.forget_history()
    assert console.speaker_enable == [last]
