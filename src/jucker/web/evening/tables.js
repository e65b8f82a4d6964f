// A round's tables as a list: who sits where, and how far each has come.

import { el } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { formatList, formatNumber, t } from "../common/text.js";
import { evening } from "./connection.js";
import { group, help, part } from "./parts.js";
import { nameOf, sideName, statusText } from "./words.js";

/** @type {(table: EveningTable, linked: boolean) => HTMLElement} */
function tableRow(table, linked) {
  const view =
    evening.format === "duplicate" ? `deals=${table.round}` : `table=${table.round}.${table.table}`;
  const sides = [0, 1].map((side) =>
    el(
      "span",
      {},
      el("span", {}, sideName(table, side)),
      table.points && el("b", {}, formatNumber(table.points[side])),
    ),
  );
  const status =
    table.status &&
    el("small", { class: "status", "data-status": table.status }, statusText(table));
  const content = [
    el(
      "b",
      { class: "table-number" },
      el("span", { class: "visually-hidden" }, `${t("column.table")} `),
      String(table.table),
    ),
    el("span", { class: "table-sides" }, ...sides, status),
  ];
  const key = `table-${table.round}-${table.table}`;
  const row =
    linked && table.status
      ? el("a", { href: `#${view}`, "data-key": key }, ...content, icon("next"))
      : el("div", {}, ...content);
  return el("li", { "data-mine": table.players.includes(evening.me ?? 0) }, row);
}

/** @type {(seating: EveningRound, title: string, linked?: boolean) => HTMLElement} */
export function roundSection({ round, tables, byes }, title, linked = true) {
  const rows = tables.map((table) =>
    part(
      `table-${round}-${table.table}`,
      [table, table.players.map(nameOf), linked, evening.me],
      () => tableRow(table, linked),
    ),
  );
  const resting =
    byes.length > 0 && t("night.sitting_out", { names: formatList(byes.map(nameOf)) });
  return group(
    `round-${round}`,
    "paper round",
    part(`round-title-${round}`, title, () => el("h2", {}, title)),
    resting ? part(`byes-${round}`, resting, () => help(resting)) : null,
    group(`round-rows-${round}`, "rows tables", ...rows),
  );
}

export function tablesView() {
  const { current, next, organiser, stage } = evening;
  const begun = [current, ...[...(organiser?.earlier ?? [])].reverse()].flatMap((one) => one ?? []);
  const [now, ...earlier] = begun.map((one) =>
    roundSection(one, t("night.round", { round: one.round })),
  );
  if (!now)
    return [part("no-tables", null, () => el("p", { class: "paper" }, t("night.no_tables_yet")))];
  return [
    now,
    stage === "playing" &&
      next &&
      roundSection(next, t("night.round_to_come", { round: next.round })),
    ...earlier,
  ];
}
