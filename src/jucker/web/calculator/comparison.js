// Pass, call and alone side by side, and any other choices below them.

import { suitIcon } from "../art/cards.js";
import { percent, signedPoints } from "../coach/number-format.js";
import { actionName } from "../coach/prices.js";
import { el } from "../common/dom.js";
import { say, t } from "../common/text.js";

const COLUMNS = 3;
/** @type {Happening[]} */
const OURS = ["made", "march", "euchred"];
/** @type {Happening[]} */
const THEIRS = ["they_euchred", "they_march"];

/** 0 for a pass, 1 for a call or a bid, and 2 for going alone. @param {Priced} option */
const daring = ({ action }) => (action === "pass" ? 0 : /alone|moon/.test(action) ? 2 : 1);

/** The best of each kind, filled up with the next best. @param {Priced[]} options */
function columnsOf(options) {
  const leaders = [0, 1, 2].map((kind) => options.find((option) => daring(option) === kind));
  // Hardly any hand is a moon, so it gets no column for its kind alone.
  const kept = leaders.filter((option) => option && option.action !== "bid moon");
  const columns = /** @type {Priced[]} */ ([...new Set([options[0], ...kept, ...options])]);
  return columns
    .slice(0, COLUMNS)
    .sort((one, other) => daring(one) - daring(other) || one.action.localeCompare(other.action));
}

/** @param {Priced} option */
export function titleOf(option) {
  const [verb, suit] = option.action.split(" ");
  return [verb === "call" && suitIcon(suit), actionName(option)];
}

/** @type {(name: Happening, bidding: boolean) => string} */
const headingOf = (name, bidding) =>
  t(`outlook.${bidding ? name.replace("euchred", "set") : name}`);

/** @type {(name: Happening, option: Priced) => HTMLElement} */
function chanceCell(name, { chances, close }) {
  const meter = el("span", { class: `meter ${name}` });
  meter.style.setProperty("--share", String(chances[name]));
  const applies = OURS.includes(name) ? chances.call > 0 : chances.call < 1;
  if (!applies) return el("td", { "data-best": close }, "–");
  return el("td", { "data-best": close }, percent(chances[name]), meter);
}

/** @type {(columns: Priced[], bidding: boolean) => HTMLElement} */
function sideBySide(columns, bidding) {
  /** @type {(name: string, heading: string, cell: (option: Priced) => HTMLElement) => HTMLElement} */
  const row = (name, heading, cell) =>
    el("tr", { "data-row": name }, el("th", { scope: "row" }, heading), ...columns.map(cell));
  /** @type {(option: Priced, text: string) => HTMLElement} */
  const figure = (option, text) => el("td", { "data-best": option.close }, text);
  const heads = columns.map((option) =>
    el(
      "th",
      { scope: "col", "data-action": option.action, "data-best": option.close },
      ...titleOf(option),
    ),
  );
  const theirs = columns.some(({ chances }) => chances.call < 1) ? THEIRS : [];
  return el(
    "table",
    { class: "comparison" },
    el("thead", {}, el("tr", {}, el("td"), ...heads)),
    el(
      "tbody",
      {},
      row("win", t("advice.win"), (option) => figure(option, percent(option.win, 1))),
      row("points", t("advice.points"), (option) => figure(option, signedPoints(option.points))),
      ...[...OURS, ...theirs].map((name) =>
        row(name, headingOf(name, bidding), (option) => chanceCell(name, option)),
      ),
    ),
  );
}

/** @type {(options: Priced[], bidding: boolean) => HTMLElement} */
function theRest(options, bidding) {
  const outcomes = OURS.slice(1);
  const heads = [t("outlook.others"), t("advice.win"), t("advice.points")];
  heads.push(...outcomes.map((name) => headingOf(name, bidding)));
  const rows = options.map((option) =>
    el(
      "tr",
      { "data-action": option.action, "data-best": option.close },
      el("th", { scope: "row" }, ...titleOf(option)),
      el("td", {}, percent(option.win, 1)),
      el("td", {}, signedPoints(option.points)),
      ...outcomes.map((name) => el("td", {}, percent(option.chances[name]))),
    ),
  );
  const head = el("thead", {}, el("tr", {}, ...heads.map((text) => el("th", {}, text))));
  return el("table", { class: "figures prices rest" }, head, el("tbody", {}, ...rows));
}

/**
 * The best action's own reason sets it against the runner-up alone, which may not be the pass.
 * @type {(best: Priced, columns: Priced[]) => HTMLElement[]}
 */
function reasons(best, columns) {
  const rival = columns.find(({ action }) => action === "pass" && action !== best.action);
  const sentences = new Set([rival ?? best, best].map(({ why }) => say(why)));
  return [...sentences].map((sentence) => el("p", { class: "reason" }, sentence));
}

/**
 * @param {Priced[]} options
 * @param {boolean} bidding
 */
export function comparison(options, bidding) {
  const columns = columnsOf(options);
  const rest = options.filter((option) => !columns.includes(option));
  const later = columns.find(({ action }) => action === "pass")?.chances.call;
  const notes = [t("outlook.note"), later && t("outlook.after_pass", { chance: percent(later) })];
  return [
    ...reasons(options[0], columns),
    sideBySide(columns, bidding),
    rest.length > 0 && theRest(rest, bidding),
    el("p", { class: "help" }, notes.filter(Boolean).join(" ")),
  ];
}
