// What an evening prints: the seating chart, a card for each table and each player, and the results.

import { el, range, set } from "../common/dom.js";
import { formatList, t } from "../common/text.js";
import { evening } from "./connection.js";
import { action, actions, help, part, viewLink } from "./parts.js";
import { fetched } from "./reports.js";
import { standingsTable } from "./standings.js";
import { allNames, byName, nameOf, sideName } from "./words.js";

/** @typedef {import("../common/dom.js").Child} Child */

/** A game to a target seldom has more. */
const BLANK_DEALS = 16;

/** @type {(headings: string[], rows: Child[][]) => HTMLElement} */
const grid = (headings, rows) =>
  el(
    "table",
    { class: "grid" },
    el("thead", {}, el("tr", {}, ...headings.map((text) => el("th", { scope: "col" }, text)))),
    el(
      "tbody",
      {},
      ...rows.map((cells) => el("tr", {}, ...cells.map((cell) => el("td", {}, cell)))),
    ),
  );

/** @type {(kind: string, title: string, ...content: Child[]) => HTMLElement} */
const printed = (kind, title, ...content) =>
  el("article", { class: kind }, el("h2", {}, title, el("small", {}, evening.name)), ...content);

/** @type {(...names: string[]) => string[]} */
const headings = (...names) => names.map((name) => t(`column.${name}`));

/** @param {EveningRound[]} rounds */
const chart = (rounds) =>
  rounds.map(({ round, tables, byes }) =>
    printed(
      "chart",
      t("night.round", { round }),
      grid(
        headings("table", "pair", "opponents"),
        tables.map((one) => [String(one.table), sideName(one, 0), sideName(one, 1)]),
      ),
      byes.length > 0 &&
        el("p", {}, t("night.sitting_out", { names: formatList(byes.map(nameOf)) })),
    ),
  );

/** @param {EveningRound[]} rounds */
function tableCards(rounds) {
  const deals = range(evening.deals || BLANK_DEALS).map((index) => String(index + 1));
  const columns = [...headings("round", "pair"), ...deals, ...headings("points", "loners")];
  return range(Math.max(...rounds.map(({ tables }) => tables.length))).map((index) => {
    const rows = rounds.flatMap(({ round, tables }) =>
      (tables[index] ? [0, 1] : []).map((side) => [
        side ? "" : String(round),
        sideName(tables[index], side),
        ...deals.map(() => ""),
        "",
        "",
      ]),
    );
    return printed("table-card", t("night.table", { table: index + 1 }), grid(columns, rows));
  });
}

/** @param {EveningRound[]} rounds */
function tallyCards(rounds) {
  const players = evening.players.filter(({ present }) => present).sort(byName);
  return players.map(({ id, label }) => {
    const rows = rounds.map(({ round, tables, byes }) => {
      const table = tables.find((one) => one.players.includes(id));
      if (!table)
        return [String(round), "–", byes.includes(id) ? t("night.bye_short") : "", "", ""];
      const partner = table.players[(table.players.indexOf(id) + 2) % 4];
      return [String(round), String(table.table), nameOf(partner), "", ""];
    });
    const total = ["", "", t("daily.total"), "", ""];
    return printed(
      "tally-card",
      label,
      grid(headings("round", "table", "partner", "points", "loners"), [...rows, total]),
    );
  });
}

const results = () => [
  printed(
    "results",
    t("night.standings"),
    standingsTable(),
    help(t(`format_ranking.${evening.format}`)),
  ),
];

const KINDS = { chart, table_cards: tableCards, tally_cards: tallyCards, results };

/** @param {string} wanted */
export function printView(wanted) {
  const kind = /** @type {keyof typeof KINDS} */ (Object.hasOwn(KINDS, wanted) ? wanted : "chart");
  const choices = () => {
    const links = Object.keys(KINDS).map((name) =>
      viewLink(`print=${name}`, t(`night.print_${name}`)),
    );
    links[Object.keys(KINDS).indexOf(kind)].ariaCurrent = "page";
    const note = kind !== "results" && help(t("night.print_help"));
    return el(
      "div",
      { class: "paper print-choices" },
      actions(
        ...links,
        action("print", t("common.print"), () => print(), true),
      ),
      note,
    );
  };
  const { players, round_count: rounds, next, standings } = evening;
  const data = [
    kind,
    allNames(),
    players.map(({ claimed, loners, ...rest }) => rest),
    rounds,
    next,
    kind === "results" && standings,
  ];
  /** @param {{rounds: EveningRound[]}} answer */
  const show = (answer) =>
    answer.rounds.length ? KINDS[kind](answer.rounds) : [help(t("night.too_few_to_seat"))];
  return [
    part("print-choices", kind, choices),
    set(fetched("chart", data, show, "paper printout"), { tabindex: 0 }),
  ];
}
