"""Pitch and pan, measured in audio that the product's own graph has rendered."""

import json

import matplotlib.pyplot as plt
import numpy as np
import pytest
from support.browser import eventually
from support.charts import bars, line

RATE, SLOT = 16_000, 0.4
# An offline context whose clock moves on by a slot for each sound, so that each can be measured alone.
RECORDER = f"""
window.sounds = 0;
window.AudioContext = class extends OfflineAudioContext {{
  constructor() {{ super(2, {RATE} * 80, {RATE}); window.audio = this }}
  get state() {{ return "running" }}
  get currentTime() {{ return {SLOT} * sounds++ }}
  async resume() {{}}
}};"""


class Tone:
    def __init__(self, left, right):
        self.spectrum = np.abs(np.fft.rfft(left + right, RATE))
        self.hertz = self.spectrum.argmax()
        self.level = np.hypot(left.std(), right.std())
        self.pan = np.arctan2(right.std(), left.std()) * 4 / np.pi - 1

    def share(self, hertz):
        return self.spectrum[hertz - 20 : hertz + 20].max() / self.spectrum.max()


def listen(open_charts, source, before=""):
    tab = open_charts(source, before=RECORDER + before)
    tab.enter()
    tab.press("ArrowRight")
    eventually(lambda: tab.evaluate("sounds"))
    return tab


def tones(tab):
    script = f"""async () => {{
        const buffer = await audio.startRendering();
        const sides = [0, 1].map(side => buffer.getChannelData(side).subarray(0, sounds * {SLOT * RATE}));
        return JSON.stringify(sides.map(side => Array.from(side, sample => Math.round(sample * 1e4))));
    }}"""
    left, right = np.array(json.loads(tab.evaluate(script))).reshape(2, -1, round(SLOT * RATE))
    return [Tone(*sides) for sides in zip(left, right, strict=True)]


def test_pitch_follows_the_value_and_pan_the_position(open_charts):
    tab = listen(open_charts, bars({"a": 10, "b": 50, "c": 20}))
    tab.press("ArrowRight", "ArrowRight")
    assert tab.call("navigate", layerId="0", row=0, col=1)["applied"] == "now"
    heard = tones(tab)
    assert [tone.hertz for tone in heard] == pytest.approx([200, 1000, 400, 1000], abs=2)
    assert [tone.pan for tone in heard] == pytest.approx([-1, 0, 1, 0], abs=0.02)


def test_series_zero_missing_and_an_edge_each_sound_different(open_charts):
    tab = listen(open_charts, line([4, 0, None], [4, 8, -8]))
    tab.press("ArrowUp", "ArrowDown", "ArrowRight", "ArrowRight", "ArrowRight")
    first, second, _, zero, missing, edge = tones(tab)
    assert first.hertz == second.hertz == 800
    assert first.share(2400) < 0.01 < 0.05 < second.share(2400)
    assert (zero.hertz, zero.share(3000) > 0.05, first.share(3000) < 0.01) == (600, True, True)
    assert [missing.hertz, edge.hertz] == pytest.approx([130, 90], abs=6)


def test_settings_change_volume_and_pitch_and_s_switches_sound_off(open_charts):
    stored = "localStorage['maidr-webmcp-settings'] = JSON.stringify({volume: 100, lowPitch: 300})"
    usual, changed = (listen(open_charts, bars({"a": 1, "b": 2}), before) for before in ("", stored))
    assert changed.press("s") == "Sound is off"
    changed.press("ArrowRight")
    (before,), (after,) = tones(usual), tones(changed)
    assert (after.hertz, after.level / before.level) == pytest.approx((300, 2), abs=0.05)


def test_nothing_sounds_before_the_reader_enters(open_charts):
    tab = open_charts(bars(), before=RECORDER)
    assert tab.call("navigate", layerId="0", row=0, col=1)["applied"] == "on-next-focus"
    tab.stage().hover()
    assert (tab.heard(0.2), tab.evaluate("window.audio")) == ([], None)


def test_a_move_before_any_gesture_leaves_no_tone_to_play_later(open_charts):
    locked = """
        window.unlocked = false;
        Object.defineProperty(navigator, "userActivation", { get: () => ({ hasBeenActive: unlocked }) });"""
    tab = open_charts(bars({"a": 1, "b": 2}), before=RECORDER + locked)
    tab.enter()
    assert tab.call("navigate", layerId="0", row=0, col=1)["applied"] == "now"
    assert tab.heard(1) == ["Day is b, Count is 2"]
    tab.evaluate("unlocked = true")
    tab.press("ArrowLeft")
    eventually(lambda: tab.evaluate("sounds"))
    assert [tone.hertz for tone in tones(tab)] == [200]


def test_a_million_points_play_as_an_overview_that_keeps_its_peaks(open_charts):
    values = np.zeros(1_000_000) + 0.5
    values[[123_457, 765_431]] = 1, 0.1
    plt.plot(values)
    tab = listen(open_charts, plt.gcf(), "localStorage['maidr-webmcp-settings'] = '{\"autoplaySeconds\": 1}'")
    assert tab.press("Control+Shift+ArrowRight", patience=30) == "X is 999,999, Y is 0.5"
    pitches = [tone.hertz for tone in tones(tab)]
    assert len(pitches) < 50
    assert (max(pitches), min(pitches)) == pytest.approx((1000, 200), abs=8)


def test_autoplay_changes_speed_and_control_stops_it_on_a_spoken_point(open_charts):
    tab = listen(open_charts, line(range(30)), "localStorage['maidr-webmcp-settings'] = '{\"autoplaySeconds\": 120}'")
    assert [tab.press(key) for key in "./,"] == ["Speed is 1.5 times", "Speed is 1 times", "Speed is 0.75 times"]
    assert tab.press("Control+Shift+ArrowRight") is None
    stopped = tab.press("Control")
    assert (tab.heard(0.8), tab.charts()[0]["reader"]["position"]) == ([], stopped)
