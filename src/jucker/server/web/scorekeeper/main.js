// Keeps score for real cards. The sheet lives in this browser; the server does the scoring.

import { api, reporting, rulesAddress } from "../common/api.js";
import { button, byId, el, fill, redraw } from "../common/dom.js";
import { scoreSheet, sidePanel } from "../common/scores.js";
import { settingChanges } from "../common/settings.js";
import { showHeader } from "../common/site.js";
import { recall, remember } from "../common/storage.js";
import { say, t } from "../common/text.js";
import { entryForm } from "./entry.js";
import { askForNewGame, askForPlayers } from "./setup.js";

const MEMORY = "scorekeeper";
/** @type {ScoreSheet} */
const BLANK = { rules: { preset: "standard" }, names: [], dealer: 0, deals: [] };

/** `replaced` is the sheet before "New game", which Undo brings back. */
function stored() {
  const { sheet, replaced } = recall(MEMORY);
  return {
    sheet: /** @type {ScoreSheet} */ ({ ...BLANK, ...sheet }),
    replaced: /** @type {ScoreSheet | null} */ (replaced ?? null),
  };
}

let state = stored();
let busy = false;
const board = el("section", { class: "board", "aria-label": t("table.status") });
const news = el("div", { class: "news", role: "status" });
const entry = el("section", { class: "paper entry" });
const tools = el("div", { class: "actions" });
const history = el("section", { class: "paper" });
const problem = el("p", { class: "problem", role: "alert" });

/**
 * Takes a new state only if the server accepts its sheet. A second tap meanwhile is dropped.
 * @param {Partial<typeof state>} change
 */
async function update(change) {
  if (busy) return;
  busy = true;
  await reporting(problem, async () => {
    const next = { ...state, ...change };
    /** @type {Standings} */
    const standings = await api("scorekeeper", next.sheet);
    state = next;
    show(standings);
    if (change.sheet && !remember(MEMORY, { version: 1, ...state })) {
      throw new Error(t("error.browser_storage"));
    }
  });
  busy = false;
  // On a small screen the form fills the view, with the score above it and any problem below.
  if (change.sheet) (problem.textContent ? problem : board).scrollIntoView({ block: "nearest" });
}

function undo() {
  const { sheet, replaced } = state;
  if (sheet.deals.length) update({ sheet: { ...sheet, deals: sheet.deals.slice(0, -1) } });
  else if (replaced) update({ sheet: replaced, replaced: null });
}

function newGame() {
  reporting(problem, () =>
    askForNewGame((rules) => {
      const { sheet, replaced } = state;
      const names = Array.isArray(sheet.names) ? sheet.names : [];
      update({
        sheet: { ...BLANK, rules, names },
        replaced: sheet.deals.length ? sheet : replaced,
      });
    }),
  );
}

const newGameButton = button({ "data-key": "new", click: newGame }, t("keeper.new_game"));

/** @param {Standings} standings */
function show(standings) {
  const { sheet, replaced } = state;
  const { sides, deals, ending } = standings;
  const last = deals.at(-1);
  const dealer = say(standings.seats[standings.dealer]);
  fill(board, ...sides.map((side, index) => sidePanel(side, index, standings.markers)));
  fill(
    news,
    el("p", { class: "next" }, ending ? say(ending) : t("keeper.deals_next", { who: dealer })),
    el("p", {}, last ? say(last.reason) : say(standings.goal)),
  );
  const hadFocus = entry.contains(document.activeElement);
  entry.hidden = Boolean(ending);
  entryForm(entry, standings, (deal) =>
    update({ sheet: { ...sheet, deals: [...sheet.deals, deal] } }),
  );
  const editPlayers = () =>
    askForPlayers(sheet, standings.seats.length, (players) =>
      update({ sheet: { ...sheet, ...players } }),
    );
  redraw(
    tools,
    button({ "data-key": "undo", disabled: !last && !replaced, click: undo }, t("keeper.undo")),
    button({ "data-key": "players", click: editPlayers }, t("keeper.players")),
    newGameButton,
  );
  if (hadFocus) (ending ? newGameButton : entry.querySelector("button"))?.focus();
  const name = t(`preset.${sheet.rules.preset}`);
  fill(
    history,
    el("h2", {}, t("table.sheet")),
    scoreSheet(
      sides,
      deals.map((deal) => deal.rows.map((row) => row.points)),
    ),
    el("p", {}, el("a", { href: rulesAddress(sheet.rules) }, `${t("common.rules")}: ${name}`)),
  );
}

showHeader(t("keeper.title"));
const title = el("h1", { class: "unseen" }, t("keeper.title"));
fill(tools, newGameButton);
fill(byId("main"), title, board, news, entry, problem, tools, history);
settingChanges.addEventListener("change", () => update({}));
// Another tab may have scored a deal.
addEventListener("storage", () => {
  state = stored();
  update({});
});
await update({});
