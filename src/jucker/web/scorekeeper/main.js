// The scorekeeper page, for real cards. The browser stores the sheet, and the server scores it.

import { ApiError, api, showingErrors } from "../common/api.js";
import { dealForm, forgetDraft } from "../common/deal-form.js";
import { button, byId, el, errorLine, fill, set } from "../common/dom.js";
import { showHeader } from "../common/header.js";
import { icon } from "../common/icons.js";
import { onePressButton, restDuring } from "../common/one-press.js";
import { settingChanges } from "../common/settings.js";
import { t } from "../common/text.js";
import {
  BLANK_HISTORY,
  afterRedo,
  afterUndo,
  readHistory,
  withDeal,
  withNewGame,
  writeHistory,
} from "./history.js";
import { askForNewGame, askForPlayers } from "./setup-dialogs.js";
import { gameStatus, scoreboard, sheetSection, showStandings } from "./standings.js";

/** @typedef {import("./history.js").SheetHistory} SheetHistory */
/** @typedef {(before: Standings, after: Standings) => string} Notice says what a change did */

const MAX_DEALS = 1000;

let state = readHistory();
/** @type {Standings | null} */
let shown = null;
let damaged = false;
const entry = el("section", { class: "paper entry" });
const errorMessage = errorLine();

/** Shows the stored sheet. An answer is dropped if the sheet has changed since it was asked for. */
async function refresh() {
  const asked = state;
  await showingErrors(errorMessage, async () => {
    /** @type {Standings} */
    const standings = await api("scorekeeper", asked.sheet).catch((error) => {
      // Only a sheet that was accepted is ever stored, so a refusal means damage.
      if (!(error instanceof ApiError && error.status === 400)) throw error;
      damaged = true;
      throw new Error(t("keeper.damaged"));
    });
    if (state === asked) show(standings);
  });
}

/**
 * Stores and shows a change if the server accepts the new sheet, and otherwise throws.
 * @param {SheetHistory} next
 * @param {{notice?: Notice, endsDraft?: boolean}} [how] `endsDraft` if it ends the half-entered deal
 */
async function change(next, { notice, endsDraft } = {}) {
  const [basis, before] = [state, shown];
  /** @type {Standings} */
  const standings = await api("scorekeeper", next.sheet);
  if (state !== basis) throw new Error(t("keeper.changed_elsewhere"));
  state = next;
  if (endsDraft) forgetDraft();
  show(standings, before && notice?.(before, standings));
  errorMessage.textContent = writeHistory(state) ? "" : t("error.browser_storage");
  // On a small screen the form fills the view, with the score above it and any problem below.
  (errorMessage.textContent ? errorMessage : title).scrollIntoView({ block: "nearest" });
}

/** @param {() => Promise<unknown>} task */
async function onPress(task) {
  await restDuring(showingErrors(errorMessage, task));
  if (errorMessage.textContent) errorMessage.scrollIntoView({ block: "nearest" });
}

/** @param {ScoredDeal} deal */
const addDeal = (deal) =>
  onPress(async () => {
    if (state.sheet.deals.length >= MAX_DEALS)
      throw new Error(t("keeper.full", { most: MAX_DEALS }));
    await change(withDeal(state, deal), { endsDraft: true });
  });

/** @type {(code: string, standings: Standings) => string} */
function aboutLastDeal(code, { deals, sheet_numbers: numbers }) {
  const number = numbers.at(-1);
  return t(number ? code : `${code}_uncounted`, { number, reason: deals.at(-1)?.reason });
}

function undo() {
  const [next, isDeal] = [afterUndo(state), state.sheet.deals.length > 0];
  /** @type {Notice} */
  const notice = (before) =>
    isDeal ? aboutLastDeal("keeper.removed", before) : t("keeper.removed_game");
  if (next) onPress(() => change(next, { notice, endsDraft: !isDeal }));
}

function redo() {
  const next = afterRedo(state);
  const isDeal = Boolean(next?.sheet.deals.length);
  /** @type {Notice} */
  const notice = (_, after) =>
    isDeal ? aboutLastDeal("keeper.restored", after) : t("keeper.restored_game");
  if (next) onPress(() => change(next, { notice, endsDraft: !isDeal }));
}

function newGame() {
  showingErrors(errorMessage, () =>
    askForNewGame((rules, seats) =>
      change(withNewGame(damaged ? BLANK_HISTORY : state, rules, seats), { endsDraft: true }),
    ),
  );
}

function editPlayers() {
  if (!shown) return;
  const { seats, sides } = shown;
  askForPlayers(state.sheet, seats.length, sides.length < seats.length, (players) =>
    change({ ...state, sheet: { ...state.sheet, ...players } }),
  );
}

/** @type {(name: "undo" | "redo", press: () => void) => HTMLButtonElement} */
const historyButton = (name, press) =>
  onePressButton(
    { "data-key": name, disabled: true },
    press,
    icon("undo"),
    el("span", {}, t(`keeper.${name}`)),
  );

const [undoButton, redoButton] = [historyButton("undo", undo), historyButton("redo", redo)];
const newGameButton = button({ "data-key": "new", click: newGame }, t("keeper.new_game"));
const playersButton = button(
  { "data-key": "players", hidden: true, click: editPlayers },
  t("keeper.players"),
);

/** @type {(standings: Standings, notice?: string | null) => void} */
function show(standings, notice) {
  [shown, damaged] = [standings, false];
  const focused = document.activeElement;
  const wasEntering = entry.contains(focused);
  showStandings(standings, state.sheet.rules, notice);
  entry.hidden = standings.over;
  dealForm(entry, standings, state.sheet.rules, addDeal);
  set(undoButton, { disabled: !afterUndo(state) });
  set(redoButton, { disabled: !afterRedo(state) });
  if (focused === undoButton && undoButton.disabled) redoButton.focus();
  if (focused === redoButton && redoButton.disabled) undoButton.focus();
  playersButton.hidden = false;
  newGameButton.classList.toggle("primary", standings.over);
  if (wasEntering) (standings.over ? newGameButton : entry.querySelector("button"))?.focus();
}

// Another tab may have scored a deal, and so may a later page if the Back button restored this one.
function catchUp() {
  if (JSON.stringify(readHistory()) === JSON.stringify(state)) return;
  state = readHistory();
  refresh();
}

showHeader(t("keeper.title"));
const heading = el("h1", {}, t("keeper.title"));
const title = el("div", { class: "title-row" }, heading, redoButton, undoButton);
const tools = el("div", { class: "actions" }, playersButton, newGameButton);
fill(
  byId("main"),
  title,
  el("div", { class: "scorekeeping" }, scoreboard, gameStatus, entry, errorMessage, tools),
  sheetSection,
);
settingChanges.addEventListener("change", refresh);
addEventListener("storage", catchUp);
addEventListener("pageshow", ({ persisted }) => persisted && catchUp());
await refresh();
