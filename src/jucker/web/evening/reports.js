// The views that are fetched on demand: the trail of changes, the season, and duplicate's deals.

import { eveningAddress, reviewAddress } from "../common/addresses.js";
import { api, showingErrors } from "../common/api.js";
import { formatDate, formatTime } from "../common/dates.js";
import { button, el, errorLine, fill } from "../common/dom.js";
import { listRow } from "../common/rows.js";
import { settings } from "../common/settings.js";
import { formatSigned, say, t } from "../common/text.js";
import { evening, eveningPath } from "./connection.js";
import { action, actions, help, part } from "./parts.js";
import { rankingTable, saveCsv } from "./standings.js";
import { dealText, figureText, sideName } from "./words.js";

/** @typedef {import("../common/dom.js").Child} Child */

/**
 * A part that shows an answer, and asks again when `data` changes. The old one stays meanwhile.
 * @type {(path: string, data: unknown, show: (answer: any) => Child[], kind?: string) => HTMLElement}
 */
export function fetched(path, data, show, kind = "paper") {
  const place = part(path, null, () => el("section", { class: kind }, help(t("night.loading"))));
  const key = JSON.stringify(data);
  async function load() {
    const errorMessage = errorLine();
    await showingErrors(errorMessage, async () => {
      const answer = await api(`${eveningPath}/${path}`);
      if (place.dataset.asked === key) fill(place, ...show(answer));
    });
    if (errorMessage.textContent)
      fill(place, errorMessage, button({ click: load }, t("common.try_again")));
  }
  if (place.dataset.asked !== key) {
    place.dataset.asked = key;
    load();
  }
  return place;
}

/** @param {{time: number, name: string | null, organiser: number | null, text: Message, round: number | null, table: number | null}} line */
function trailRow({ time, name, organiser, text, round, table }) {
  const role =
    organiser &&
    t(organiser > 1 ? "night.organiser_number" : "night.organiser", { number: organiser });
  const about = [
    formatTime(time),
    round && t("night.round_and_table", { round, table }),
    name,
    role,
  ];
  return el(
    "li",
    {},
    el("div", {}, el("span", {}, say(text), el("small", {}, about.filter(Boolean).join(" · ")))),
  );
}

/** @param {Scorecard} [card] if only its changes are wanted */
export function trailSection(card) {
  const path = card ? `trail?round=${card.round}&table=${card.table}&` : "trail?";
  return fetched(
    path,
    card ? [card.revision, card.status] : evening.revision,
    ({ lines, more }) => {
      const [list, errorMessage] = [
        el("ul", { class: "rows trail" }, ...lines.map(trailRow)),
        errorLine(),
      ];
      const showOlder = () =>
        showingErrors(errorMessage, async () => {
          const older = await api(`${eveningPath}/${path}skip=${list.children.length}`);
          list.append(...older.lines.map(trailRow));
          moreButton.hidden = !older.more;
        });
      const moreButton = button({ hidden: !more, click: showOlder }, t("games.more"));
      return [
        el("h2", {}, t("night.trail")),
        lines.length ? list : help(t("night.no_changes")),
        errorMessage,
        moreButton,
      ];
    },
  );
}

export const seasonSection = () =>
  fetched(
    `season?language=${settings.language}`,
    evening.stage === "finished" && evening.revision,
    ({ evenings, rows, csv }) => {
      /** @param {{code: string, name: string, created: number, finished: boolean}} one */
      const row = ({ code, name, created, finished }) => {
        const facts = [formatDate(created), finished && t("night.finished")];
        return listRow({ href: eveningAddress(code) }, name, facts);
      };
      const download = () => saveCsv(csv, `${evening.name} ${t("night.season")}`);
      return [
        el("h2", {}, t("night.season")),
        rows.length > 0 && rankingTable(Object.keys(rows[0].figures), rows),
        help(t("night.season_help")),
        rows.length > 0 && actions(action("csv", t("night.download_csv"), download)),
        el("ul", { class: "rows" }, ...evenings.reverse().map(row)),
      ];
    },
  );

/** @typedef {DealLine & {table: number, players: number[], code: string, matchpoints: number[]}} PlayedDeal */

/** @type {(tables: PlayedDeal[], index: number) => HTMLElement} */
function duplicateDeal(tables, index) {
  const own = tables.find(({ players }) => players.includes(evening.me ?? 0));
  const seat = own?.players.indexOf(evening.me ?? 0) ?? 0;
  const side = seat % 2;
  const rows = tables.map((one) => {
    const href = reviewAddress({ table: one.code, game: index + 1 }, { seat });
    const words = dealText(one, one.players);
    const link = evening.me || evening.organiser ? el("a", { href }, words) : words;
    return el(
      "tr",
      { "data-mine": one === own },
      el("th", { scope: "row" }, sideName(one, side), el("small", {}, link)),
      el("td", {}, formatSigned(one.points[side] - one.points[1 - side])),
      el("td", {}, figureText(one.matchpoints[side])),
    );
  });
  const headings = [
    t(own ? "night.with_your_cards" : "night.players"),
    t("column.points"),
    t("column_short.matchpoints"),
  ];
  return el(
    "table",
    { class: "figures duplicate-deal" },
    el("caption", {}, t("table.deal_number", { number: index + 1 })),
    el("thead", {}, el("tr", {}, ...headings.map((text) => el("th", { scope: "col" }, text)))),
    el("tbody", {}, ...rows),
  );
}

/** @param {number} round */
export function dealsSection(round) {
  const open =
    round === evening.round &&
    Math.min(...(evening.current?.tables ?? []).map(({ deals }) => deals ?? 0));
  return fetched(`deals?round=${round}`, [open, evening.me], ({ deals }) => [
    el("h2", {}, t("night.round", { round })),
    ...deals.map(duplicateDeal),
    deals.length < evening.deals && help(t("night.deals_closed")),
  ]);
}
