// The daily deals: starting a day's eight, and the result beside the master's.

import { percent } from "../coach/number-format.js";
import { currentQuery, pageAddress, reviewAddress, tableAddress } from "../common/addresses.js";
import { api, apiWithRetry, errorReason, errorText, showingErrors } from "../common/api.js";
import { formatDay, localDay } from "../common/dates.js";
import { button, byId, el, errorLine, fill, range, redraw } from "../common/dom.js";
import { showHeader } from "../common/header.js";
import { icon } from "../common/icons.js";
import { formatSigned, t } from "../common/text.js";
import { shareSection, total } from "./share.js";

/**
 * @typedef {object} DaySummary
 * @property {string} day
 * @property {string} today
 * @property {string} first_day
 * @property {number} count
 * @property {string | null} table
 * @property {{lead: number, par: number | null, cost: number | null}[]} deals those finished
 * @property {number} streak
 * @property {string[]} finished
 */

const DAYS_LISTED = 6;
const asked = { day: currentQuery().get("day") ?? "", today: localDay() };
const [content, errorMessage] = [el("div", { class: "stack" }), errorLine()];
const retry = button({ hidden: true, click: load }, t("common.try_again"));
const grading = el("p", { class: "help", role: "status" });
const dayAddress = (/** @type {string} */ day) => pageAddress("daily", `day=${day}`);

/** @param {DaySummary} summary */
function invitation({ day, today, count, deals, table, streak }) {
  const click = () =>
    showingErrors(errorMessage, async () =>
      location.assign(tableAddress((await api("daily", { day, today })).table)),
    );
  const label = table ? t("daily.go_on", { number: deals.length + 1, count }) : t("daily.play");
  return el(
    "section",
    { class: "paper" },
    el(
      "header",
      {},
      el("h2", {}, formatDay(day)),
      streak > 0 && el("b", { class: "streak" }, t("daily.streak", { count: streak })),
    ),
    deals.length < count && el("p", {}, t("daily.intro")),
    deals.length < count &&
      button({ id: "play", class: "primary", "data-key": "play", click }, label),
    deals.length > 0 && resultTable(table ?? "", deals),
    grading,
  );
}

/** @type {(table: string, deals: DaySummary["deals"]) => HTMLElement} */
function resultTable(table, deals) {
  /** @type {(deal: DaySummary["deals"][number]) => HTMLElement[]} */
  const cells = ({ lead, par, cost }) => [
    el(
      "td",
      { class: par !== null && lead !== par && (lead > par ? "ahead" : "behind") },
      formatSigned(lead),
    ),
    el("td", {}, par === null ? "…" : formatSigned(par)),
    el("td", {}, cost === null ? "…" : percent(cost, 1)),
  ];
  const rows = deals.map((deal, index) => {
    const href = reviewAddress({ table, game: index + 1 });
    const name = t("table.deal_number", { number: index + 1 });
    const link = el("a", { href, "data-key": `deal-${index}` }, name);
    return el("tr", {}, el("th", { scope: "row" }, link), ...cells(deal));
  });
  const headings = ["deal", "you", "master", "cost"].map((name) =>
    el("th", { scope: "col" }, t(`daily.${name}`)),
  );
  const sums = el("tr", {}, el("th", { scope: "row" }, t("daily.total")), ...cells(total(deals)));
  return el(
    "div",
    {},
    el(
      "table",
      { class: "figures" },
      el("thead", {}, el("tr", {}, ...headings)),
      el("tbody", {}, ...rows),
      el("tfoot", {}, sums),
    ),
    el("p", { class: "help" }, t("daily.table_help")),
  );
}

/** @param {DaySummary} summary */
function otherDays({ day, today, first_day: min, finished }) {
  const before = (/** @type {number} */ days) =>
    new Date(Date.parse(today) - days * 86_400_000).toISOString().slice(0, 10);
  const links = range(DAYS_LISTED)
    .map(before)
    .filter((one) => one >= min)
    .map((one) => {
      const done = finished.includes(one);
      const attributes = { href: dayAddress(one), "aria-current": one === day ? "page" : null };
      return el(
        "a",
        { ...attributes, class: "button", "data-key": one },
        one === today ? t("daily.today") : formatDay(one, { weekday: "short", day: "numeric" }),
        done && icon("daily"),
        done && el("span", { class: "visually-hidden" }, t("daily.played")),
      );
    });
  const date = el("input", {
    id: "day",
    type: "date",
    value: day,
    min,
    max: today,
    required: true,
  });
  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    location.assign(dayAddress(date.value));
  }
  return el(
    "section",
    { class: "paper" },
    el("h2", {}, t("daily.other_days")),
    el("div", { class: "days" }, ...links),
    el(
      "form",
      { class: "inline-form", submit },
      el("label", { for: "day" }, t("daily.any_day")),
      date,
      el("button", {}, t("daily.open")),
    ),
    el("p", { class: "help" }, t("daily.honour")),
  );
}

/** @param {DaySummary} summary */
function show(summary) {
  const { deals, count } = summary;
  const isGraded = deals.length === count && total(deals).par !== null;
  redraw(content, invitation(summary), isGraded && shareSection(summary), otherDays(summary));
}

async function load() {
  retry.hidden = true;
  try {
    fill(errorMessage);
    /** @type {DaySummary} */
    let summary = await api(`daily?${new URLSearchParams(asked)}`);
    show(summary);
    while (summary.deals.some(({ par }) => par === null)) {
      fill(grading, t("daily.grading"));
      summary = await apiWithRetry("daily/grade", asked, (why) => fill(grading, why));
      show(summary);
    }
  } catch (error) {
    fill(errorMessage, errorText(error));
    retry.hidden = /bad_date|no_such_day/.test(errorReason(error)[0]);
  }
  fill(grading);
  if (!content.firstChild)
    fill(content, el("a", { class: "button", href: pageAddress("daily") }, t("daily.today")));
}

showHeader(t("menu_page.daily"));
fill(byId("main"), el("h1", {}, t("menu_page.daily")), errorMessage, retry, content);
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
await load();
