// The standings, the loners and the winners.

import { api } from "../common/api.js";
import { el } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { saveAsFile } from "../common/save-file.js";
import { settings } from "../common/settings.js";
import { t } from "../common/text.js";
import { evening, eveningPath } from "./connection.js";
import { action, actions, help, part, sheet, toastingErrors, viewLink } from "./parts.js";
import { allNames, figureText, namesOf } from "./words.js";

const LAST_PRIZE = 3;

/** @typedef {{rank: number, name: string, figures: Record<string, number>, mine?: boolean}} RankedRow */

/** @type {(columns: string[], rows: RankedRow[]) => HTMLElement} */
export function rankingTable(columns, rows) {
  const headings = ["rank", "name", ...columns].map((name) =>
    el("th", { scope: "col", class: name === "name" && name }, t(`column_short.${name}`)),
  );
  const body = rows.map(({ rank, name, figures, mine }) =>
    el(
      "tr",
      { "data-mine": !!mine },
      el("td", {}, String(rank)),
      el("th", { scope: "row" }, name),
      ...columns.map((column) => el("td", {}, figureText(figures[column]))),
    ),
  );
  return el(
    "table",
    { class: "figures ranking" },
    el("thead", {}, el("tr", {}, ...headings)),
    el("tbody", {}, ...body),
  );
}

export const hasResults = () =>
  evening.standings.some(({ played, figures }) => played || figures.matchpoints);

export const standingsTable = (columns = evening.columns) =>
  rankingTable(
    columns,
    evening.standings.map((row) => ({
      ...row,
      name: namesOf(row.players),
      mine: row.players.includes(evening.me ?? 0),
    })),
  );

export function lonersSection() {
  const makers = evening.players.filter(({ loners }) => loners).sort((a, b) => b.loners - a.loners);
  const names = makers.map(({ label, loners }) => [label, String(loners)]);
  const items = () => names.map(([name, count]) => el("li", {}, name, " ", el("b", {}, count)));
  return (
    makers.length > 0 &&
    part("loners", names, () =>
      sheet(t("night.lone_marches"), el("ul", { class: "loners" }, ...items())),
    )
  );
}

/**
 * The score, and the tie-breaks that set the row apart from others with the same score.
 * @param {EveningStanding} row
 */
function decidingFigures({ rank, figures }) {
  const { columns, standings } = evening;
  const deciding = standings
    .filter((other) => other.rank !== rank)
    .map((other) => columns.find((name) => other.figures[name] !== figures[name]));
  return columns
    .filter((name, at) => at === 0 || deciding.includes(name))
    .map((name) => `${t(`column.${name}`)}: ${figureText(figures[name])}`)
    .join(" · ");
}

export function winnersSection() {
  const best = evening.standings.filter(({ rank, played }) => rank <= LAST_PRIZE && played);
  /** @param {EveningStanding} row */
  const item = (row) =>
    el(
      "li",
      { "data-rank": row.rank },
      el("b", { class: "medal" }, String(row.rank)),
      el("span", {}, namesOf(row.players)),
      el("small", {}, decidingFigures(row)),
    );
  return part("winners", [evening.standings, allNames()], () =>
    el(
      "section",
      { class: "paper winners" },
      el("h2", {}, icon("trophy"), t(best.length ? "night.winners" : "night.finished")),
      el("ol", {}, ...best.map(item)),
    ),
  );
}

/** @type {(csv: string, name: string) => void} */
export const saveCsv = (csv, name) =>
  saveAsFile(csv, `${name.replace(/[^\p{L}\p{N}]+/gu, "-")}.csv`);

async function download() {
  saveCsv((await api(`${eveningPath}/csv?language=${settings.language}`)).csv, evening.name);
}

export function standingsView() {
  const table = () =>
    hasResults()
      ? [standingsTable(), help(t(`format_ranking.${evening.format}`))]
      : [el("p", {}, t("night.no_results_yet"))];
  const links = () =>
    actions(
      hasResults() && action("csv", t("night.download_csv"), () => toastingErrors(download())),
      viewLink("season", t("night.season")),
    );
  const data = [evening.standings, allNames(), evening.me];
  return [
    part("standings", data, () => sheet(t("night.standings"), ...table(), links())),
    lonersSection(),
  ];
}
