"""Learns to beat `random` at Duel: a linear policy, by REINFORCE, in NumPy alone."""

import numpy as np
from numpy.typing import NDArray

from deckwright_env import VectorEnv

MATCHES, ROUNDS, RATE = 256, 20, 0.05


def play(env: VectorEnv, weights: NDArray[np.float32], rng: np.random.Generator) -> tuple[float, NDArray[np.float32]]:
    """Plays one episode in every match. Gives the win rate, and the way to move the weights to raise it."""
    observations, info = env.reset()
    playing, returns, steps = np.ones(MATCHES, np.bool_), np.zeros(MATCHES), []
    while playing.any():
        mask = np.asarray(info["action_mask"]) == 1
        features = np.c_[np.ones(MATCHES), 0.1 * np.tanh(observations / 5)].astype(np.float32)
        used = np.flatnonzero(mask.any(axis=0))
        scores = np.where(mask[:, used], features @ weights[:, used], -1e9)
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        odds /= odds.sum(axis=1, keepdims=True)
        chosen = (scores + rng.gumbel(size=scores.shape)).argmax(axis=1)
        odds[np.arange(MATCHES), chosen] -= 1
        steps.append((features, used, -odds * playing[:, None]))
        observations, rewards, done, _, info = env.step(used[chosen])
        returns += rewards * playing
        playing &= ~done
    gradient = np.zeros_like(weights)
    for features, used, surprise in steps:
        gradient[:, used] += features.T @ (surprise * (returns - returns.mean())[:, None])
    return float(returns.mean() + 1) / 2, gradient


def learn(rounds: int = ROUNDS) -> float:
    """Gives the win rate on deals that it has not learnt from."""
    env, rng = VectorEnv("duel", MATCHES, opponent="random"), np.random.default_rng(1)
    env.reset(seed=1)
    weights = np.zeros((env.engine.observation_size + 1, env.engine.action_count), np.float32)
    for number in range(rounds):
        wins, gradient = play(env, weights, rng)
        weights += RATE * gradient
        print(f"Round {number + 1}: won {wins:.0%}")
    wins = float(np.mean([play(env, weights, rng)[0] for _ in range(4)]))
    env.close()
    return wins


if __name__ == "__main__":
    print(f"Against random it now wins {learn():.1%} of {4 * MATCHES} new matches.")
