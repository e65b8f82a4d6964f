// The reader's standing tables, and their running tallies.

import { tableAddress } from "./addresses.js";
import { api } from "./api.js";
import { el, fill } from "./dom.js";
import { listRow } from "./rows.js";
import { t } from "./text.js";

/** @typedef {{table: string, title: string, tally: {name: string, games: number, won: number}[]}} StandingTable */

const STALE_MS = 5000;
const tallyLine = el("p", { class: "standing-tally" });
let lastAsked = -Infinity;

/** @returns {Promise<StandingTable[]>} */
const load = async () => (await api("standing-tables")).tables;

/** @param {StandingTable} table */
const tallyText = ({ tally }) =>
  tally.length
    ? `${t("table.tally")}: ${tally.map((one) => t("club.won_of", one)).join(" · ")}`
    : t("club.no_games_yet");

export async function standingTables() {
  const rows = (await load()).map((one) =>
    listRow({ href: tableAddress(one.table) }, one.title, [tallyText(one)]),
  );
  if (!rows.length) return null;
  const heading = el("h2", {}, t("club.standing_tables"));
  return el(
    "section",
    { class: "paper standing-tables" },
    heading,
    el("ul", { class: "rows" }, ...rows),
  );
}

/**
 * A line that fills itself in. If that fails, it is asked for again at the next redraw.
 * @param {string} code
 */
export function tallyOf(code) {
  if (performance.now() > lastAsked + STALE_MS) {
    lastAsked = performance.now();
    const show = (/** @type {StandingTable[]} */ tables) =>
      fill(tallyLine, ...tables.filter(({ table }) => table === code).map(tallyText));
    load().then(show, () => {});
  }
  return tallyLine;
}
