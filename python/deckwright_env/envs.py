"""Gymnasium's two interfaces. `info` has the `action_mask`, the `seat` that it is for, and every seat's `rewards`."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

import gymnasium
import numpy as np
from gymnasium.spaces import Box, Discrete
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from .process import Batch, Engine, Options

if TYPE_CHECKING:
    from typing_extensions import Unpack

Observation = NDArray[np.float32]
Flags = NDArray[np.bool_]
Info = dict[str, object]


def observation_space(engine: Engine) -> Box:
    most = np.finfo(np.float32).max
    return Box(-most, most, (engine.observation_size,), np.float32)


def begin(engine: Engine, seed: int | None, options: Info | None, luck: np.random.Generator | None) -> Batch:
    """`luck` is given at the first reset, so that environments without a seed do not all play the same deals."""
    if options:
        raise ValueError("reset takes no options. Give them to the environment when you make it.")
    return engine.reset(int(luck.integers(2**63)) if seed is None and luck is not None else seed)


def save(text: str, path: str | os.PathLike[str]) -> None:
    """A file that is there already is never replaced."""
    with Path(path).open("x", encoding="utf-8") as file:
        file.write(text)


class Env(gymnasium.Env[Observation, np.int64]):
    """One match. A masked action raises ValueError, unless `forgiving` has the first legal one taken in its place."""

    def __init__(self, game: str = "duel", *, forgiving: bool = False, **options: "Unpack[Options]") -> None:
        self.engine = Engine(game, 1, options)
        self.observation_space = observation_space(self.engine)
        self.action_space = Discrete(self.engine.action_count)
        self._forgiving = forgiving
        self._batch: Batch | None = None

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        super().reset(seed=seed)
        return self._show(begin(self.engine, seed, options, self.np_random if self._batch is None else None))

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, Info]:
        before = self._batch
        if before is None or before.done[0]:
            raise gymnasium.error.ResetNeeded("No match is in play. Call reset.")
        if np.ndim(action) != 0:
            raise ValueError(f"step takes one action, not an array of shape {np.shape(action)}.")
        if self._forgiving and self.action_space.contains(action) and not before.masks[0, action]:
            action = before.masks[0].argmax()
        batch = self.engine.step([action])
        observation, info = self._show(batch)
        return observation, float(batch.rewards[0, before.seats[0]]), bool(batch.done[0]), False, info

    def action_masks(self) -> Flags:
        """Under the name that maskable learners look for."""
        if self._batch is None:
            raise gymnasium.error.ResetNeeded("No match is in play. Call reset.")
        return self._batch.masks.astype(np.bool_).ravel()

    def label(self, action: int) -> str:
        return self.engine.label(0, action)

    def save_replay(self, path: str | os.PathLike[str]) -> None:
        save(self.engine.replay(0), path)

    def close(self) -> None:
        self.engine.close()

    def _show(self, batch: Batch) -> tuple[Observation, Info]:
        self._batch = batch
        info = {"action_mask": batch.masks[0], "seat": int(batch.seats[0]), "rewards": batch.rewards[0]}
        return batch.observations[0], info


class VectorEnv(gymnasium.vector.VectorEnv[Observation, NDArray[np.int64], NDArray[np.generic]]):
    """Many matches in one process. The step after a match's last ignores its action, and begins a new one."""

    def __init__(self, game: str = "duel", num_envs: int = 256, **options: "Unpack[Options]") -> None:
        # Gymnasium closes it when it is collected, even if the engine never started.
        self.closed = True
        self.engine = Engine(game, num_envs, options)
        self.closed = False
        self.metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP}
        self.num_envs = num_envs
        self.single_observation_space = observation_space(self.engine)
        self.single_action_space = Discrete(self.engine.action_count)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._seats: NDArray[np.uint8] | None = None

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        super().reset(seed=seed)
        return self._show(begin(self.engine, seed, options, self.np_random if self._seats is None else None))

    def step(self, actions: NDArray[np.int64]) -> tuple[Observation, NDArray[np.float32], Flags, Flags, Info]:
        if self._seats is None:
            raise gymnasium.error.ResetNeeded("No match is in play. Call reset.")
        batch = self.engine.step(actions)
        rewards = batch.rewards[np.arange(self.num_envs), self._seats]
        observations, info = self._show(batch)
        return observations, rewards, batch.done, np.zeros_like(batch.done), info

    def label(self, match: int, action: int) -> str:
        return self.engine.label(match, action)

    def save_replay(self, match: int, path: str | os.PathLike[str]) -> None:
        save(self.engine.replay(match), path)

    def close_extras(self, **_: object) -> None:
        self.engine.close()

    def _show(self, batch: Batch) -> tuple[Observation, Info]:
        self._seats = batch.seats
        info: Info = {"action_mask": batch.masks, "seat": batch.seats, "rewards": batch.rewards}
        # Gymnasium's wrappers expect to be told which matches each entry is for.
        return batch.observations, info | {f"_{key}": np.ones(self.num_envs, np.bool_) for key in info}
