"""The PettingZoo environment. It runs on the referee, so nothing has to compile."""

from random import Random
from typing import Any, ClassVar, SupportsIndex

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from jucker.env.actions import action_text
from jucker.env.checks import check_choice, checked_count
from jucker.env.observations import Observation, bounds, observe
from jucker.env.rendering import render_deal
from jucker.env.rewards import Rewards, deal_rewards, game_rewards
from jucker.errors import JuckerError
from jucker.game.dealing import derived_seed
from jucker.game.game import Game, start_game
from jucker.game.rules import Rules
from jucker.game.view import View
from jucker.kernel.batch.observation_layout import VERSION
from jucker.kernel.rules.state import ACTIONS
from jucker.text import printable


class EuchreEnv(AECEnv):
    """Agent `player_N` has seat N. An illegal action raises `JuckerError`, and changes nothing."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": f"jucker_v{VERSION}",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(
        self, opening: Game, episode: str, render_mode: str | None, max_deals: int
    ) -> None:
        super().__init__()
        check_choice("episode", episode, ("game", "deal"))
        check_choice("render_mode", render_mode, (None, *self.metadata["render_modes"]))
        self._game, self._episode, self.render_mode = opening, episode, render_mode
        self._max_deals = checked_count("max_deals", max_deals)
        self._just_finished: Game | None = None
        self._seeds = Random()
        self.possible_agents = [f"player_{seat}" for seat in range(opening.rules.seats)]
        self.action_spaces = {a: spaces.Discrete[np.int64](ACTIONS) for a in self.possible_agents}
        self.observation_spaces = {
            a: _observation_space(opening.rules) for a in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[np.int64]:
        return self.action_spaces[agent]

    @property
    def game(self) -> Game:
        """The episode so far, with every hand in it."""
        return self._game

    def view(self, agent: str | None = None) -> View:
        """What an agent may know; by default, the selected one."""
        if self._game.current is None:
            raise JuckerError("not_dealt")
        agent = self.agent_selection if agent is None else agent
        if agent not in self.possible_agents:
            allowed = ", ".join(self.possible_agents)
            raise JuckerError("env_agent", name=printable(agent), allowed=allowed)
        return self._game.view(self.possible_agents.index(agent))

    def observe(self, agent: str) -> Observation:
        return observe(self.view(agent))

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is None:
            seed = self._seeds.getrandbits(128)
        self._seeds.seed(derived_seed(seed, "later episodes"))
        self._game = start_game(self._game.rules, self._game.opening_score, seed).deal()
        self._just_finished = None
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._select_agent()

    def step(self, action: SupportsIndex | str | None) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is not None and not isinstance(action, str):
            action = action_text(self.view(), action)
        self._game, self._just_finished = self._game.act(str(action)), None
        if self._game.turn is None:
            self._after_deal(self._game)
        self._select_agent()

    def render(self) -> str | None:
        if self.render_mode is None:
            return None
        # The next deal starts at once, so the last trick would otherwise never be shown.
        shown = filter(None, (self._just_finished, self._game))
        text = "\n\n".join(render_deal(game, self.possible_agents) for game in shown)
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _after_deal(self, game: Game) -> None:
        if self._episode == "deal":
            self._terminate(deal_rewards(game.rules, game.results[-1].points))
        elif game.over:
            self._terminate(game_rewards(game))
        elif len(game.deals) >= self._max_deals:
            self.truncations = dict.fromkeys(self.agents, True)
        else:
            self._game, self._just_finished = game.deal(), game

    def _terminate(self, rewards: Rewards) -> None:
        self.rewards = dict(zip(self.agents, rewards.tolist(), strict=True))
        self.terminations = dict.fromkeys(self.agents, True)
        self._accumulate_rewards()

    def _select_agent(self) -> None:
        self.agent_selection: str = self.possible_agents[self._game.turn or 0]
        if self.render_mode == "human":
            self.render()


def _observation_space(rules: Rules) -> spaces.Dict:
    observation = spaces.Box(*bounds(rules), dtype=np.int8)
    mask = spaces.Box(0, 1, (ACTIONS,), np.int8)
    return spaces.Dict({"observation": observation, "action_mask": mask})
