"""Synthesises the sounds: filtered noise for card on felt, soft bells for a win."""

import io
import math
import random
import struct
import wave

RATE = 22050
Samples = list[float]


def _times(seconds: float) -> list[float]:
    return [i / RATE for i in range(round(seconds * RATE))]


def _brush(seed: int, seconds: float, low: float, high: float, rise: float) -> Samples:
    """Noise between two frequencies that swells for `rise` seconds and dies away."""
    noise = random.Random(seed)
    slow, fast = (1 - math.exp(-math.tau * hertz / RATE) for hertz in (low, high))
    first = second = rumble = 0.0
    samples = []
    for t in _times(seconds):
        first += fast * (2 * noise.random() - 1 - first)
        second += fast * (first - second)
        rumble += slow * (second - rumble)
        envelope = (t / rise) ** 2 if t < rise else math.exp(-5 * (t - rise) / (seconds - rise))
        samples.append((second - rumble) * envelope)
    return samples


def _note(hertz: float, seconds: float) -> Samples:
    """A struck note whose overtones fade first."""
    return [
        min(1, t / 0.004)
        * sum(
            level * math.sin(math.tau * hertz * n * t) * math.exp(-(4 + 2 * n) * t / seconds)
            for n, level in ((1, 1.0), (2, 0.25), (3, 0.08))
        )
        for t in _times(seconds)
    ]


def _mix(*parts: tuple[float, float, Samples]) -> Samples:
    """Adds up (start in seconds, gain, samples)."""
    mixed = [0.0] * max(round(start * RATE) + len(samples) for start, _, samples in parts)
    for start, gain, samples in parts:
        for i, sample in enumerate(samples, round(start * RATE)):
            mixed[i] += gain * sample
    return mixed


def _wav(samples: Samples, peak: float) -> bytes:
    gain = 32767 * peak / max(map(abs, samples))
    # Fading to exactly zero avoids a click at the end.
    frames = [round(s * gain * min(1, (len(samples) - 1 - i) / 200)) for i, s in enumerate(samples)]
    buffer = io.BytesIO()
    with wave.open(buffer, "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f"={len(frames)}h", *frames))
    return buffer.getvalue()


def sounds() -> dict[str, bytes]:
    draw = _brush(1, 0.13, 700, 2800, 0.04)
    place = _mix((0, 1, _brush(2, 0.06, 300, 1800, 0.003)), (0, 0.3, _note(170, 0.09)))
    turn = _mix(
        (0, 0.5, _brush(3, 0.07, 900, 3200, 0.035)), (0.055, 1, _brush(4, 0.05, 500, 2400, 0.003))
    )
    refuse = _mix((0, 1, _note(247, 0.14)), (0.09, 0.9, _note(196, 0.2)))
    deal = _mix(
        *((0.055 * i, 1 - 0.05 * i, _brush(10 + i, 0.08, 500, 2600, 0.012)) for i in range(11))
    )
    # Parallel fifths, as in Icelandic tvísöngur.
    tune = ((0, 392.0, 0.6), (0.15, 440.0, 0.6), (0.3, 523.25, 0.6), (0.5, 587.33, 1.2))
    win = _mix(
        *(
            (start, gain, _note(hertz * interval, seconds))
            for start, hertz, seconds in tune
            for interval, gain in ((1, 1.0), (1.5, 0.5))
        ),
        (0.5, 0.6, _note(293.66, 1.2)),
    )
    return {
        "sounds/draw.wav": _wav(draw, 0.14),
        "sounds/place.wav": _wav(place, 0.2),
        "sounds/turn.wav": _wav(turn, 0.16),
        "sounds/refuse.wav": _wav(refuse, 0.16),
        "sounds/deal.wav": _wav(deal, 0.14),
        "sounds/win.wav": _wav(win, 0.24),
    }
