"""Six quiet sounds: filtered noise for paper, decaying partials for chimes."""

import io
import math
import random
import struct
import wave

RATE = 22050
Samples = list[float]


def _paper(seed: int, seconds: float, attack: float, brightness: float) -> Samples:
    rng = random.Random(seed)
    first = second = rumble = 0.0
    samples = []
    for i in range(int(seconds * RATE)):
        t = i / RATE
        first += brightness * (rng.uniform(-1, 1) - first)
        second += brightness * (first - second)
        rumble += 0.08 * (second - rumble)
        swell = (
            (t / attack) ** 2 if t < attack else math.exp(-6 * (t - attack) / (seconds - attack))
        )
        samples.append((second - rumble) * swell)
    return samples


def _tone(pitch: float, seconds: float, level: float = 1, shine: float = 0.25) -> Samples:
    def at(t: float) -> float:
        phase, decay = 2 * math.pi * pitch * t, math.exp(-6 * t / seconds)
        overtones = math.sin(2 * phase) * decay + 0.4 * math.sin(4 * phase) * decay**3
        return level * min(1, t / 0.004) * decay * (math.sin(phase) + shine * overtones)

    return [at(i / RATE) for i in range(int(seconds * RATE))]


def _wav(peak: float, *parts: tuple[float, Samples]) -> bytes:
    """Mix (start in seconds, samples) parts at a peak that is a share of full scale."""
    mix = [0.0] * max(int(start * RATE) + len(samples) for start, samples in parts)
    for start, samples in parts:
        for i, sample in enumerate(samples, int(start * RATE)):
            mix[i] += sample
    gain = peak * 32767 / max(map(abs, mix))
    # Fading to exact silence avoids a click when playback stops.
    frames = [round(s * gain * min(1, (len(mix) - 1 - i) / 200)) for i, s in enumerate(mix)]
    output = io.BytesIO()
    with wave.open(output, "wb") as file:
        file.setparams((1, 2, RATE, len(frames), "NONE", ""))
        file.writeframes(struct.pack(f"<{len(frames)}h", *frames))
    return output.getvalue()


def files() -> dict[str, bytes]:
    riffle = [(i * 0.055, _paper(i, 0.08, 0.012, 0.5 - i * 0.02)) for i in range(7)]
    fanfare = [(i * 0.11, _tone(p, 0.7)) for i, p in enumerate((523.25, 659.26, 783.99, 1046.5))]
    chord = [(0.52, _tone(p, 1.2, 0.6)) for p in (523.25, 783.99, 1046.5, 1318.5)]
    sounds = {
        "deal": _wav(0.2, *riffle),
        "place": _wav(0.24, (0, _paper(20, 0.07, 0.003, 0.35)), (0, _tone(170, 0.07, 0.18))),
        "turn": _wav(0.18, (0, _paper(21, 0.09, 0.04, 0.5)), (0.06, _paper(22, 0.04, 0.002, 0.6))),
        "refuse": _wav(0.2, (0, _tone(246.94, 0.14)), (0.09, _tone(196, 0.2))),
        "foundation": _wav(0.18, (0, _tone(783.99, 0.25, 0.7)), (0.06, _tone(1174.66, 0.35))),
        "win": _wav(0.28, *fanfare, *chord),
    }
    return {f"sounds/{name}.wav": data for name, data in sounds.items()}
