"""The window looks at a console now and then, and must still play each of its notes."""

import pygame
import pytest

from firmware.screens.table import tunes
from sim.simulation import Simulation
from sim.window import audio


@pytest.mark.parametrize("look_ms", [2, 17, 100])
@pytest.mark.parametrize("forgetful", [False, True], ids=["", "planted fault"])
def test_no_note_is_dropped(monkeypatch, look_ms, forgetful):
    simulation, heard_hz, looped = Simulation(1), [], audio.looped
    (console,) = simulation.consoles
    simulation.advance(2000)
    console.parts.notes.clear()
    monkeypatch.setattr(
        audio, "looped", lambda shape, hz: heard_hz.append(hz / len(shape)) or looped(shape, hz)
    )
    window, cue = audio.Audio([console]), tunes.LAND * 4
    console.loop.stage.parts.cues.play(cue)
    for _ in range(1000 // look_ms):
        simulation.advance(look_ms)
        if forgetful:
            console.parts.notes.clear()
        window.update(muted=False)
    wanted_hz = [440 * 2 ** ((note - 69) / 12) for note in cue[::3] if note]
    is_whole = heard_hz == pytest.approx(wanted_hz, rel=0.001)
    assert is_whole == (not forgetful or look_ms < 10)  # the snap lasts 10 ms
    assert not pygame.mixer.Channel(0).get_busy()
