import os
import signal
import subprocess
import sys

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env
from gymnasium.wrappers.vector import RecordEpisodeStatistics

from deckwright_env import EngineError, Env, VectorEnv
from deckwright_env.process import find_command
from learn_duel import learn

QUICK = {"clash": {"matchSeconds": 20, "overtimeSeconds": 0}, "duel": {}, "fish": {}}


def legal(info):
    return (info["action_mask"] * np.arange(1, info["action_mask"].shape[-1] + 1)[::-1]).argmax(axis=-1)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("game", QUICK)
def test_gymnasiums_checker_passes_and_an_episode_is_a_replay(game, tmp_path):
    with Env(game, forgiving=True, settings=QUICK[game]) as env:
        check_env(env, skip_render_check=True)
        _, info = env.reset(seed=3)
        done = False
        while not done:
            _, reward, done, _, info = env.step(env.action_space.sample(info["action_mask"]))
        assert reward == info["rewards"][info["seat"]] and info["rewards"].sum() == 0
        env.save_replay(tmp_path / "match.json")
        with pytest.raises(FileExistsError):
            env.save_replay(tmp_path / "match.json")
        with pytest.raises(ResetNeeded):
            env.step(0)
    subprocess.run([*find_command(), "replay", "--quiet", tmp_path / "match.json"], check=True, capture_output=True)


def test_a_vector_works_under_gymnasiums_wrappers_and_a_refusal_changes_nothing():
    env, twin = RecordEpisodeStatistics(VectorEnv("duel", 4)), VectorEnv("duel", 4)
    (_, info), _ = env.reset(seed=5), twin.reset(seed=5)
    for actions, cause in [(info["action_mask"].argmin(axis=1), "masked"), ([0], "shape"), ([0.0] * 4, "whole")]:
        with pytest.raises(ValueError, match=cause):
            twin.step(actions)
    with pytest.raises(ValueError, match="Actions run from"):
        twin.step(legal(info) + 2**32)
    for _ in range(200):
        actions = legal(info)
        observations, *_, info = env.step(actions)
        assert observations in env.observation_space and np.array_equal(observations, twin.step(actions)[0])
    assert env.episode_count > 4 and set(env.return_queue) <= {-1, 0, 1}
    env.close()
    twin.close()


def test_a_puzzle_is_won_by_the_right_move():
    position = {"players": [{"board": [{"card": "wolf", "attack": 3}]}, {"health": np.int64(3)}]}
    with Env(position=position) as env:
        env.reset()
        [blow] = [a for a in np.flatnonzero(env.action_masks()) if env.label(a).endswith("attacks seat 1")]
        with pytest.raises(ValueError, match="one action"):
            env.step(np.array([blow]))
        with pytest.raises(ValueError, match="whole numbers"):
            env.label(1.5)
        assert env.step(blow)[1:3] == (1, True)
    with pytest.raises(ValueError, match='hand.0. is "wlof".*Did you mean "wolf"'):
        Env(position={"players": [{"hand": ["wlof"]}, {}]})
    with pytest.raises(TypeError, match="no option 'oponent'"):
        Env(oponent="greedy")
    with pytest.raises(TypeError, match="list of words"):
        Env(flags="--lenient")


def test_environments_without_a_seed_differ():
    with Env("fish", seat=None) as one, Env("fish") as other:
        assert not np.array_equal(one.reset()[0], other.reset()[0])
        with pytest.raises(ValueError, match="no options"):
            one.reset(options={"position": {}})


def test_the_engines_death_is_told():
    env = Env("fish")
    env.engine.process.send_signal(signal.SIGKILL)
    with pytest.raises(EngineError, match="killed by signal 9"):
        env.reset()


def test_a_bot_that_prints_spoils_nothing_and_one_that_throws_is_named(tmp_path):
    bot = tmp_path / "bot.mjs"
    bot.write_text(
        """export default { name: "loud", choose({ actions, view }) {
          console.log("thinking");
          if (view.turnNumber > 4) throw new Error("I give up");
          return actions[0];
        } };"""
    )
    env = Env("fish", opponent=str(bot), seat=1)
    _, info = env.reset()
    with pytest.raises(EngineError, match='"loud" threw: I give up'):
        while True:
            *_, info = env.step(legal(info))


def test_the_engine_ends_when_the_learner_dies():
    # The engine inherits the pipe, so reading it comes to an end only once both are gone.
    script = """
import os, subprocess, sys
from deckwright_env.process import find_command
engine = subprocess.Popen([*find_command(), "env", "fish"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
engine.stdout.read(5)
os._exit(1)
"""
    folder = os.path.dirname(os.path.dirname(__file__))
    run = subprocess.run([sys.executable, "-c", script], cwd=folder, stderr=subprocess.PIPE, text=True, timeout=120)
    assert "The learner has gone" in run.stderr


def test_the_example_learns_to_beat_random():
    assert learn(rounds=4) > 0.6
