// A list of the games that this browser has played.

import { reviewAddress, tableAddress } from "./addresses.js";
import { formatMoment } from "./dates.js";
import { el } from "./dom.js";
import { icon } from "./icons.js";
import { formatList, formatNumber, say, t } from "./text.js";

/**
 * Writes the score, with the player's own side first.
 * @param {PastGame} game
 */
function scoreText({ sides, side, score, started, private: alone }) {
  const each = sides.map((name, index) => `${say(name)}\u00a0${formatNumber(score[index])}`);
  const points = [...each.slice(side), ...each.slice(0, side)].join(", ");
  return started || alone ? points : t("games.not_started");
}

/** @param {{won: boolean | null, drawn: boolean}} game one that is over */
export const outcomeOf = ({ won, drawn }) => (drawn ? "drawn" : won ? "won" : "lost");

/** @param {PastGame} game */
function stateOf(game) {
  if (!game.seated) return "left";
  return game.over ? outcomeOf(game) : "continue";
}

/**
 * A finished game links to its review, and any other to its table.
 * @param {PastGame} game
 */
function defaultAddress(game) {
  return game.over ? reviewAddress(game) : tableAddress(game.table);
}

/**
 * @param {PastGame} game
 * @param {{href?: string, links?: import("./dom.js").Child[]}} [options] where the row leads, and
 *   further links below it
 */
export function gameRow(game, { href = defaultAddress(game), links } = {}) {
  const state = stateOf(game);
  const friends = game.friends.length > 0 && t("games.with", { names: formatList(game.friends) });
  const showsState = state !== "continue" || href === defaultAddress(game);
  return el(
    "li",
    {},
    el(
      "a",
      { href },
      el(
        "span",
        {},
        el("b", {}, t(`preset.${game.preset}`)),
        el("span", {}, scoreText(game)),
        el("small", {}, formatMoment(game.updated), friends && ` · ${friends}`),
      ),
      showsState && el("em", { class: state }, t(`home.${state}`)),
      icon("next"),
    ),
    links && el("div", {}, ...links),
  );
}

/** @param {HTMLElement[]} rows */
export const gameList = (rows) => el("ul", { class: "past-games" }, ...rows);
