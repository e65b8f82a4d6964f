// Names, scores and deals in words.

import { settings } from "../common/settings.js";
import { formatNumber, t } from "../common/text.js";
import { evening } from "./connection.js";

/** @param {number | null} id */
export const playerWith = (id) => evening.players.find((player) => player.id === id);

/** @param {number} id */
export const nameOf = (id) => playerWith(id)?.label ?? t("night.bot");

/** @type {(a: EveningPlayer, b: EveningPlayer) => number} */
export const byName = (a, b) => a.label.localeCompare(b.label, settings.language);

/** @param {number[]} players */
export const namesOf = (players) => players.map(nameOf).join(" & ");

/** @type {(table: {players: number[]}, side: number) => string} */
export const sideName = ({ players }, side) => namesOf([players[side], players[side + 2]]);

/** @type {(points: number[], first?: number) => string} */
export const scoreText = (points, first = 0) =>
  `${formatNumber(points[first])}–${formatNumber(points[1 - first])}`;

/** @param {number} value */
export const figureText = (value) =>
  value.toLocaleString(settings.language, { maximumFractionDigits: 2 }).replace("-", "−");

/** @type {(line: DealLine, players: number[]) => string} */
export function dealText({ maker, alone, bid, trump, tricks, outcome }, players) {
  if (maker === null) return t(`outcome.${outcome}`);
  const parts = [
    nameOf(players[maker]),
    trump && t(`suit.${trump}`),
    bid && t("night.bid", { bid }),
    alone && t("night.alone"),
    t("word.tricks", { count: tricks }),
  ];
  return parts.filter(Boolean).join(", ");
}

/** @param {EveningTable} table */
export function statusText({ status, deals }) {
  if (status !== "playing") return t(`status.${evening.online ? "done" : status}`);
  const progress = evening.deals ? "status.deals_of" : "status.deals";
  return deals ? t(progress, { count: deals, deals: evening.deals }) : t("status.playing");
}

/** Whatever a part that shows names depends on. */
export const allNames = () => evening.players.map(({ label }) => label).join();
