"""What real firmware sends to the DAC in a short match, beside what the simulator plays."""

import math
import os
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import pytest

from bench.emulator import MS, SECOND
from bench.rig import Rig, Setup, saved_data
from sim.scripted.bot import ARROWS
from sim.simulation import Simulation
from tests.helpers import pitch_hz
from tools import tour

SILENCE = 0x8000
CENTS_MAX = 5
TIMING_MS_MAX = 30
MENU_CLICK_HZ, MENU_CLICK_MS = 880, 32  # it goes on while the list is drawn, so it is not timed
CLICK_MAX = 1 / 8  # the step at either end of a sound, as a share of the loudest level
PACKS = ("45673", "90900")  # each side can go out, on a pile of its own


class Note(NamedTuple):
    start_ms: float
    end_ms: float
    hz: float
    first: int  # levels, from silence
    last: int  # the highest of the last few
    peak: int


def notes_in(samples):
    """A note is a run of evenly spaced samples. Its pitch is timed from their rises."""
    runs = [[]]
    for sample in samples:
        run = runs[-1]
        if len(run) > 1 and sample.time - run[-1].time != run[1].time - run[0].time:
            runs.append(run := [])
        run.append(sample)
    notes = []
    for run in runs:
        rises = [new.time for old, new in pairwise(run) if old.value <= SILENCE < new.value]
        if len(rises) > 1:
            hz = (len(rises) - 1) * SECOND / (rises[-1] - rises[0])
            levels = [abs(sample.value - SILENCE) for sample in run]
            ends = (run[0].time / MS, run[-1].time / MS)
            notes.append(Note(*ends, hz, levels[0], max(levels[-4:]), max(levels)))
    return notes


def short_match(timeline, console):
    """Best of three: a fumble, a card and a loss; and then a match point, a run and a win."""
    title(timeline, console)
    tour.choose(timeline, console, "play")
    tour.pick(timeline, console, "Match", "right")
    timeline.advance(1000)  # until the computer is ready again
    for directions, gap_ms in ((("right", "left"), 260), (ARROWS, 0)):
        tour.deal(timeline, [console])
        timeline.advance(100)
        for direction in directions:
            tour.aim(timeline, console, direction, "b")
            timeline.advance(gap_ms)
        tour.wait_for_text(timeline, console, "A: ", 15_000)
        timeline.advance(300)


def on_the_emulator(script, clock_error=0):
    """The samples that reach the left ear."""
    if not os.environ.get("SPIT_ELF"):
        pytest.skip("SPIT_ELF does not name a CircuitPython ELF; see docs/emulator.md")
    setup = Setup(Path(os.environ["SPIT_ELF"]), clock_error=clock_error)
    rig = Rig(setup.rigged(f"stack_deck{PACKS}"))
    audio = rig.consoles[0].machine.audio
    audio.recording = True
    script(rig, rig.consoles[0])
    audio.recording = False
    return audio.samples["A0"]


def on_the_simulator(script):
    """Each note's pitch, and its milliseconds."""
    simulation, notes = Simulation(1, clock_errors=[0]), []
    (console,) = simulation.consoles
    console.saved = saved_data(0)  # as on the emulator
    tour.stack_deck([console], *PACKS)

    def listen():
        heard = None
        while True:
            if tone := console.parts.tone:
                if tone is not heard:
                    notes.append([pitch_hz(tone), 0])
                notes[-1][1] += 1
            heard = tone
            yield 1

    simulation.start(listen())
    script(simulation, console)
    return notes


def title(timeline, console):
    tour.wait_for_text(timeline, console, tour.ON_THE_MENU, 20_000)
    timeline.advance(2000)


def semitones(hz):
    return 12 * math.log2(hz / 440)


def wrong_notes(heard, wanted):
    """Any that were dropped or added, and any out of tune."""
    pitches = [semitones(note.hz) for note in heard]
    scale = [round(semitones(hz)) for hz, _ in wanted]
    return [] if pitches == pytest.approx(scale, abs=CENTS_MAX / 100) else [pitches, scale]


def wrong_lengths(heard, wanted):
    # The simulator starts the first note early: it runs all of power-on at once, and then waits.
    pairs = zip(heard[1:], wanted[1:], strict=True)
    timed = ((n, ms) for n, (hz, ms) in pairs if round(hz) != MENU_CLICK_HZ or ms > MENU_CLICK_MS)
    errors = ((note, note.end_ms - note.start_ms - ms) for note, ms in timed)
    return [(note, error) for note, error in errors if abs(error) > TIMING_MS_MAX]


def clicks(heard, wanted):
    """Notes that start from silence, or fall silent, with a jump."""
    most = CLICK_MAX * max(note.peak for note in heard)
    next_starts = [*(note.start_ms for note in heard[1:]), math.inf]
    return [
        note
        for note, next_ms in zip(heard, next_starts, strict=True)
        if note.first > most or (note.last > most and next_ms - note.end_ms > 5)
    ]


def test_a_match_has_the_simulators_notes_in_tune_in_time_and_without_clicks():
    heard, wanted = notes_in(on_the_emulator(short_match)), on_the_simulator(short_match)
    assert len(wanted) > 50
    for check in (wrong_notes, wrong_lengths, clicks):
        assert not check(heard, wanted), check.__name__


def test_each_check_catches_its_planted_fault():
    samples, wanted = on_the_emulator(title), on_the_simulator(title)
    flat = [each._replace(time=each.time * 101) for each in samples]
    flat = [note._replace(hz=note.hz * 100) for note in notes_in(flat)]  # 1% below its pitch
    unfaded = [each._replace(value=0xFFFF * (each.value > SILENCE)) for each in samples]
    assert not wrong_notes(notes_in(samples), wanted)
    assert wrong_notes(flat, wanted)
    assert clicks(notes_in(unfaded), wanted)
    assert wrong_lengths(notes_in(on_the_emulator(title, clock_error=-0.4)), wanted)
