"""What the stand-in DAC is given. tests/emulator/test_game.py listens to the real one."""

import pytest

from firmware.screens import fanfares
from firmware.screens.table import tunes
from firmware.sound import cues
from tests.helpers import BOARDS, pitch_hz, solo

TUNES = {
    "CLICK": cues.CLICK,
    "CONFIRM": cues.CONFIRM,
    **{f"COUNT {at}": cue for at, cue in enumerate(tunes.COUNTS)},
    **{
        name: cue
        for name, cue in (vars(tunes) | vars(fanfares)).items()
        if isinstance(cue, tuple) and name != "COUNTS"
    },
}


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("name", TUNES)
def test_every_note_sounds_in_tune_even_if_repeated_and_then_the_dac_stops(name, board):
    _, console = solo(board)
    player, tones = console.loop.stage.parts.cues, []
    player.play(TUNES[name])
    while player.ticks:
        player.tick()
        if console.parts.tone and not any(console.parts.tone is tone for tone in tones):
            tones.append(console.parts.tone)
    pitches_hz = [440 * 2 ** ((note - 69) / 12) for note in TUNES[name][::3] if note]
    assert [pitch_hz(tone) for tone in tones] == pytest.approx(pitches_hz, rel=0.001)
    assert console.parts.tone is None
