"""What phones' browsers are documented to do about sound, sleep and storage, imitated."""

import pytest

from tests.spit.web import playing
from tests.spit.web.playing import HIDE, press
from tools.browser import PHONE

pytestmark = pytest.mark.browser

# A context's clock follows the virtual one until the test kills it.
AUDIO = """
    window.contexts = [];
    window.AudioContext = class extends AudioContext {
        notes = 0;
        constructor() { super(); contexts.push(this); }
        get state() { return this.diedAt ? this.deadState : "running"; }
        get currentTime() { return (this.diedAt ?? performance.now()) / 1000; }
        resume() { return this.diedAt ? new Promise(() => {}) : super.resume(); }
    };
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function () { this.context.notes++; start.call(this); };
"""
KILL = "deadState => { Object.assign(contexts[0], { diedAt: performance.now(), deadState }) }"
WAKE_LOCK = """
    window.locks = [];
    navigator.wakeLock.request = async () => {
        const lock = { isHeld: !window.refuses, release() { this.isHeld = false; } };
        locks.push(lock);
        if (window.refuses) throw new DOMException("low battery", "NotAllowedError");
        return lock;
    };
"""


def switch_apps(tab):
    for is_hidden in (True, False):
        tab.page.evaluate(HIDE, is_hidden)
        tab.wait(100)


def test_the_audio_session_plays_on_silent_unless_sound_is_off(start):
    tab = start(PHONE, script="navigator.audioSession = { type: 'auto' }")
    playing.touch(tab, "Players")
    assert tab.page.evaluate("navigator.audioSession.type") == "playback"
    tab.page.tap("#sound")
    assert tab.page.evaluate("navigator.audioSession.type") == "ambient"


@pytest.mark.parametrize("dead_state", ["interrupted", "running"])
def test_only_audio_that_will_not_resume_is_made_afresh(start, dead_state):
    def contexts_that_played():
        tab.wait(1500)
        press(tab, "s", "s")
        return tab.page.evaluate("contexts.map(context => context.notes > 0)")

    tab = start(PHONE, script=AUDIO)
    press(tab, "s")
    switch_apps(tab)
    assert contexts_that_played() == [True]
    tab.page.evaluate(KILL, dead_state)
    switch_apps(tab)
    assert contexts_that_played() == [True, True]


def test_the_phone_is_kept_awake_only_in_a_game(start):
    def held():
        return tab.page.evaluate("locks.map(lock => lock.isHeld)")

    tab = start(PHONE, script=WAKE_LOCK)
    assert held() == []
    assert playing.touch(tab, "Learn").heading == "THE IDEA"
    playing.until(tab, lambda: tab.read().table, lambda: press(tab, "Space"))
    assert held() == [True]
    tab.page.evaluate("window.refuses = true")
    switch_apps(tab)
    assert held() == [False, False]  # it asked once, and not at each frame
    tab.page.evaluate("window.refuses = false")
    switch_apps(tab)
    assert held() == [False, False, True]
    playing.until(tab, lambda: tab.read().heading == "SPIT!", lambda: press(tab, "Escape"))
    assert not any(held())


def test_lasting_storage_is_asked_for_once_and_export_says_why(start):
    refuse = "window.asked = 0; navigator.storage.persist = async () => { asked++; return false }"
    tab = start(PHONE, script=refuse)
    for _ in range(2):
        tab.page.tap("#sound")
        tab.wait(100)
        assert tab.page.evaluate("asked") == 1
    tab.page.tap("#records")
    tab.page.wait_for_selector("#transfer[open]")
    assert "a week without a visit" in tab.page.inner_text("#transfer")
