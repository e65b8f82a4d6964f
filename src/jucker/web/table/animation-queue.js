// The animation queue: it shows the server's updates in order, and then prompts the player to act.

import { byId, set } from "../common/dom.js";
import { settingChanges } from "../common/settings.js";
import { t } from "../common/text.js";
import { me, room } from "../friends/room.js";
import { showSeatBanner } from "../friends/seat-banner.js";
import { announce, clearLog, showCaption } from "./caption-and-log.js";
import { skipPauses } from "./card-sliding.js";
import { showCoach } from "./coach-tools.js";
import { animateUpdate, refresh } from "./event-animations.js";
import { focusForKeyboard } from "./keyboard.js";
import { on, onUpdate, send } from "./reconnecting-socket.js";
import { hideResult, showResult } from "./result-panel.js";
import { showTitle } from "./toolbar.js";
import { updateTurnAlert } from "./turn-alert.js";
import { disableControls, enableControls } from "./turn-controls.js";

const DOUBLE_TAP_MS = 400;
/** Pauses are skipped beyond this many queued updates, which is more than bots make in one deal. */
const MAX_BACKLOG = 36;
const game = byId("game");

/**
 * The updates still to show. The first is being animated now.
 * @type {Update[]}
 */
const queue = [];
/**
 * The last update shown.
 * @type {Update | null}
 */
let current = null;
/** Resolves when a double tap is over. The next turn waits, or a second tap could play it. */
let doubleTapOver = Promise.resolve();

/** Says whether to skip pauses: the queue is long, or holds a later deal or an undo. */
const shouldSkipPauses = () => queue.length > MAX_BACKLOG || queue.slice(1).some(supersedesEarlier);
/** @param {Update} update */
const supersedesEarlier = ({ type, events }) =>
  (type === "sync" && !!room?.private) || events.some(({ kind }) => kind === "deal");

/** @param {Update} update what is on screen */
function endTurn(update) {
  disableControls(update.view);
  showCoach(update, false);
}

async function drainQueue() {
  set(game, { "data-waiting": null });
  await null; // Let main.js show the game first, so that cards can be measured.
  while (queue.length) {
    const update = queue[0];
    if (current) endTurn(current);
    if (JSON.stringify(update.view) !== JSON.stringify(current?.view)) hideResult();
    if (update.type === "step") updateTurnAlert(update, false);
    // Moves were missed or undone, so the log no longer matches the table.
    else if (update.version !== current?.version) clearLog();
    showTitle(update.view);
    skipPauses(shouldSkipPauses());
    await animateUpdate(update);
    current = update;
    endTurn(update);
    showSeatBanner(update.view);
    if (queue.length === 1) await doubleTapOver;
    queue.shift();
  }
  promptPlayer();
}

/** Shows the deal's result, or enables the controls if it is the player's turn. */
function promptPlayer() {
  if (!current) return;
  const update = current;
  const { view, version } = update;
  /** @param {string} action */
  const act = (action) => {
    if (!send({ type: "act", version, action }))
      return announce(t("table.reconnecting"), "refusal");
    doubleTapOver = new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS));
    set(game, { "data-waiting": null });
    showCaption("");
    focusForKeyboard(byId("hand"));
    endTurn(update);
  };
  const nextDeal = () => {
    if (send({ type: "deal", version })) set(game, { "data-waiting": null });
  };
  const myTurn = view.legal.length > 0 && !me()?.covered;
  updateTurnAlert(current, myTurn);
  if (view.result) showResult(current, nextDeal);
  else if (myTurn) enableControls(view, act);
  else return;
  showCoach(update, myTurn);
  set(game, { "data-waiting": version });
}

onUpdate((update) => queue.push(update) === 1 && drainQueue());
on("refused", ({ request }) => {
  if (!queue.length && ["act", "deal", null].includes(request)) promptPlayer();
});
on("room", () => {
  refresh();
  if (current) showSeatBanner(current.view);
});
settingChanges.addEventListener("change", () => {
  refresh();
  if (game.hasAttribute("data-waiting")) promptPlayer();
  else if (current) showCoach(current, false);
});
