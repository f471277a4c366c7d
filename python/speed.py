"""Steps a CPU-second, with both processes counted: `python speed.py GAME STEPS [FLAG...]`. It needs Unix."""

import os
import sys

import numpy as np

from deckwright_env import VectorEnv

MATCHES = 256


def measure(game: str, wanted: str, *flags: str) -> None:
    before, rng = os.times(), np.random.default_rng(1)
    env = VectorEnv(game, MATCHES, flags=flags)
    _, info = env.reset(seed=1)
    steps, done = 0, np.zeros(MATCHES, np.bool_)
    width = env.engine.action_count
    while steps < int(wanted):
        # The step that only begins a new episode is not counted.
        steps += int((~done).sum())
        # A random legal action for each match.
        legal = np.flatnonzero(np.asarray(info["action_mask"]).view(np.bool_))
        starts = legal.searchsorted(np.arange(MATCHES + 1) * width)
        picks = starts[:-1] + (rng.random(MATCHES) * np.diff(starts)).astype(np.int64)
        _, _, done, _, info = env.step(legal[picks.clip(max=len(legal) - 1)] % width)
    env.close()
    seconds = sum(os.times()[:4]) - sum(before[:4])
    print(f"{steps:,} steps in {seconds:.1f} CPU-seconds, with start-up: {steps / seconds:,.0f} a CPU-second")


if __name__ == "__main__":
    measure(*sys.argv[1:])
