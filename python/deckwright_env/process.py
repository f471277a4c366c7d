"""Starts `deckwright env`, and trades messages with it."""

import contextlib
import io
import json
import os
import shutil
import struct
import subprocess
import tempfile
import weakref
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import IO, NamedTuple, TypedDict, cast

import numpy as np
from numpy.typing import NDArray

PROTOCOL = 1
HEAD = struct.Struct("<cI")
BAD_INPUT = 2
# How long a process that has been told to end, or has stopped answering, is waited for.
GRACE_SECONDS = 5
MAX_CAUSE_BYTES = 4000


class EngineError(RuntimeError):
    """The engine's process could not start, or has ended."""


class Options(TypedDict, total=False):
    cards: str | os.PathLike[str]
    preset: str
    settings: Mapping[str, object]
    players: int
    opponent: str | None
    seat: int
    decks: Sequence[Sequence[str] | None]
    position: Mapping[str, object]
    # Further flags, such as those that say how to read the sheet.
    flags: Sequence[str]
    # What runs Deckwright, such as ["npx", "deckwright"].
    command: Sequence[str]


class Batch(NamedTuple):
    """Each array has a row for each match."""

    observations: NDArray[np.float32]
    rewards: NDArray[np.float32]
    masks: NDArray[np.int8]
    done: NDArray[np.bool_]
    seats: NDArray[np.uint8]


def find_command() -> list[str]:
    built = Path(__file__).resolve().parents[2] / "dist" / "cli.js"
    if built.exists():
        return ["node", str(built)]
    installed = shutil.which("deckwright")
    if installed is None:
        raise EngineError("deckwright is not on the PATH. Install it, run `pnpm build` in a clone, or pass `command`.")
    return [installed]


def check(options: Mapping[str, object]) -> None:
    unknown = set(options) - set(Options.__annotations__)
    if unknown:
        raise TypeError(f"There is no option {min(unknown)!r}. There are: {', '.join(Options.__annotations__)}.")
    for key in ("flags", "command"):
        if isinstance(options.get(key), str):
            raise TypeError(f"{key} takes a list of words, not one string.")
    if not isinstance(options.get("settings") or {}, Mapping):
        raise TypeError('settings takes a dictionary, such as {"health": 20}.')


def plain(value: object) -> object:
    """A position or a deck is often made with NumPy, whose values JSON does not know."""
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    raise TypeError(f"A position or a deck cannot hold {value!r}.")


def packed(*numbers: int) -> bytes:
    try:
        return struct.pack(f"<{len(numbers)}i", *numbers)
    except struct.error:
        raise ValueError(f"Matches and actions are small whole numbers, not {numbers}.") from None


def flags_of(options: Options) -> list[str]:
    given: Mapping[str, object] = options
    flags = [f"--{key}={given[key]}" for key in ("cards", "preset", "players", "seat") if given.get(key) is not None]
    structures = [key for key in ("decks", "position") if given.get(key) is not None]
    flags += [f"--{key}={json.dumps(given[key], default=plain)}" for key in structures]
    flags += [f"--set={key}={value}" for key, value in (options.get("settings") or {}).items()]
    opponent = options.get("opponent", "random")
    return [*flags, "--self-play" if opponent is None else f"--bots={opponent}", *(options.get("flags") or [])]


def stop(process: "subprocess.Popen[bytes]", log: IO[bytes]) -> None:
    with contextlib.suppress(OSError, ValueError, subprocess.TimeoutExpired):
        process.communicate(HEAD.pack(b"Q", 0), GRACE_SECONDS)
    process.kill()
    process.wait()
    log.close()


class Engine:
    """A request that is refused raises ValueError, and changes nothing."""

    def __init__(self, game: str, matches: int, options: Options) -> None:
        check(options)
        words = [*(options.get("command") or find_command()), "env", game, f"--matches={matches}", *flags_of(options)]
        # A file and not a pipe, which a bot that prints would fill.
        self._log = tempfile.TemporaryFile()  # noqa: SIM115
        try:
            self.process = subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=self._log)
        except OSError as error:
            self._log.close()
            raise EngineError(f"Cannot start {words[0]}: {error.strerror}.") from error
        self.close = weakref.finalize(self, stop, self.process, self._log)
        self._requests = cast("IO[bytes]", self.process.stdin)
        self._answers = cast("io.BufferedReader", self.process.stdout)
        self._is_waiting = False
        spec = json.loads(self._receive())
        if spec["protocol"] != PROTOCOL:
            raise EngineError(f"Deckwright {spec['release']} speaks another protocol. Install one release of both.")
        self.matches = matches
        self.players: int = spec["players"]
        self.observation_size: int = spec["observationSize"]
        self.action_count: int = spec["actionCount"]
        self.fields: list[dict[str, object]] = spec["fields"]
        self.cards: list[str] = spec["cards"]

    def reset(self, seed: int | None) -> Batch:
        return self._batch(self._ask(b"R", b"" if seed is None else str(seed).encode()))

    def step(self, actions: object) -> Batch:
        array = np.asarray(actions)
        if array.shape != (self.matches,) or array.dtype.kind not in "iu":
            raise ValueError(f"step takes whole numbers of shape ({self.matches},), not {array.dtype} {array.shape}.")
        if (array != array.astype("<i4")).any():
            raise ValueError(f"Actions run from 0 to {self.action_count - 1}.")
        return self._batch(self._ask(b"S", array.astype("<i4").tobytes()))

    def label(self, match: int, action: int) -> str:
        return str(json.loads(self._ask(b"L", packed(match, action))))

    def replay(self, match: int) -> str:
        return str(json.loads(self._ask(b"P", packed(match))))

    def _batch(self, body: bytearray) -> Batch:
        n, at = self.matches, 0
        layout = [
            (np.float32, (n, self.observation_size)),
            (np.float32, (n, self.players)),
            (np.int8, (n, self.action_count)),
            (np.bool_, (n,)),
            (np.uint8, (n,)),
        ]
        arrays = []
        for dtype, shape in layout:
            arrays.append(np.ndarray(shape, dtype, body, at))
            at += arrays[-1].nbytes
        return Batch._make(arrays)

    def _ask(self, kind: bytes, body: bytes) -> bytearray:
        if not self.close.alive:
            raise EngineError("The environment is closed.")
        if self._is_waiting:
            raise EngineError("An earlier call was interrupted, so the matches are lost. Make a new environment.")
        self._is_waiting = True
        # If it has ended, the read says why.
        with contextlib.suppress(BrokenPipeError):
            self._requests.write(HEAD.pack(kind, len(body)) + body)
            self._requests.flush()
        return self._receive()

    def _receive(self) -> bytearray:
        kind, size = HEAD.unpack(self._read(HEAD.size))
        body = self._read(size)
        self._is_waiting = False
        if kind == b"E":
            raise ValueError(body.decode())
        return body

    def _read(self, size: int) -> bytearray:
        body = bytearray(size)
        if self._answers.readinto(body) == size:
            return body
        status = self.process.wait(GRACE_SECONDS)
        self._log.seek(max(0, self._log.seek(0, os.SEEK_END) - MAX_CAUSE_BYTES))
        cause = self._log.read().decode(errors="replace").strip()
        self.close()
        if status == BAD_INPUT:
            raise ValueError(cause.rpartition("error: ")[2])
        how = f"was killed by signal {-status}" if status < 0 else f"ended with status {status}"
        raise EngineError(f"deckwright env {how}. {cause}".strip())
