// The words for a game in a list.

import { settings } from "./settings.js";
import { listed, plain, say, t } from "./text.js";

/** @type {(game: PastGame, date: Intl.DateTimeFormatOptions) => string} */
export function headingOf({ preset, updated }, date) {
  const when = new Intl.DateTimeFormat(settings.language, date).format(updated * 1000);
  return `${t(`preset.${preset}`)} · ${when}`;
}

/** @param {PastGame} game */
export function standingOf({ sides, side, score, started, friends, private: alone }) {
  const each = sides.map((name, index) => `${say(name)} ${plain(score[index])}`);
  const points = [...each.slice(side), ...each.slice(0, side)].join(", ");
  const standing = started || alone ? points : t("games.not_started");
  return friends.length ? `${standing} · ${t("games.with", { names: listed(friends) })}` : standing;
}

/** @param {PastGame} game */
export const stateOf = ({ won }) => (won === null ? "continue" : won ? "won" : "lost");
