"""Deckwright's card games as Gymnasium environments. The rules all run in a `deckwright env` process."""

from .envs import Env, VectorEnv
from .process import EngineError, Options

__all__ = ["EngineError", "Env", "Options", "VectorEnv"]
