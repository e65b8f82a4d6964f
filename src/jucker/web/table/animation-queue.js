// Shows each update in its turn, and then asks the player for whatever is theirs to do.

import { byId, set } from "../common/dom.js";
import { settingChanges } from "../common/settings.js";
import { t } from "../common/text.js";
import { me, room } from "../friends/room.js";
import { showBanner } from "../friends/seat-banner.js";
import { address, caption, clearLog } from "./caption-and-log.js";
import { hurry } from "./card-sliding.js";
import { showCoach } from "./coach-tools.js";
import { present, refresh } from "./event-animations.js";
import { focusForKeyboard } from "./keyboard.js";
import { on, onUpdate, send } from "./reconnecting-socket.js";
import { hideResult, showResult } from "./result-panel.js";
import { showTitle } from "./toolbar.js";
import { callPlayer } from "./turn-alert.js";
import { offer, rest } from "./turn-controls.js";

const DOUBLE_TAP_MS = 400;
/** More steps than bots alone can make in one deal. */
const FAR_BEHIND = 36;
const game = byId("game");

/** Updates not yet shown, the first of them being shown now. @type {Update[]} */
const queue = [];
/** The last update shown. @type {Update | null} */
let current = null;
/** Nothing new is offered until then, so that a second tap cannot make the next move too. */
let doubleTapOver = Promise.resolve();

/** After a new deal or a move taken back, what came before would only keep people waiting. */
const isBehind = () => queue.length > FAR_BEHIND || queue.slice(1).some(startsAfresh);
/** @param {Update} update */
const startsAfresh = ({ type, events }) =>
  (type === "sync" && !!room?.private) || events.some(({ kind }) => kind === "deal");

/** @param {Update} update what is on screen */
function withdrawOffer(update) {
  rest(update.view);
  showCoach(update, false);
}

async function drain() {
  set(game, { "data-waiting": null });
  await null; // The screen changes first, so that the cards have somewhere to be.
  while (queue.length) {
    const update = queue[0];
    if (current) withdrawOffer(current);
    if (JSON.stringify(update.view) !== JSON.stringify(current?.view)) hideResult();
    if (update.type === "step") callPlayer(update, false);
    // Moves were missed or taken back, so the log no longer leads up to the table.
    else if (update.version !== current?.version) clearLog();
    showTitle(update.view);
    hurry(isBehind());
    await present(update);
    current = update;
    withdrawOffer(update);
    showBanner(update.view);
    if (queue.length === 1) await doubleTapOver;
    queue.shift();
  }
  invite();
}

/** Asks for whatever the player has to do now. */
function invite() {
  if (!current) return;
  const update = current;
  const { view, version } = update;
  /** @param {string} action */
  const act = (action) => {
    if (!send({ type: "act", version, action })) return address(t("table.reconnecting"), "refusal");
    doubleTapOver = new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS));
    set(game, { "data-waiting": null });
    caption("");
    focusForKeyboard(byId("hand"));
    withdrawOffer(update);
  };
  const nextDeal = () => {
    if (send({ type: "deal", version })) set(game, { "data-waiting": null });
  };
  const myTurn = view.legal.length > 0 && !me()?.covered;
  callPlayer(current, myTurn);
  if (view.result) showResult(current, nextDeal);
  else if (myTurn) offer(view, act);
  else return;
  showCoach(update, myTurn);
  set(game, { "data-waiting": version });
}

onUpdate((update) => queue.push(update) === 1 && drain());
on("refused", ({ request }) => {
  if (!queue.length && ["act", "deal", null].includes(request)) invite();
});
on("room", () => {
  refresh();
  if (current) showBanner(current.view);
});
settingChanges.addEventListener("change", () => {
  refresh();
  if (game.hasAttribute("data-waiting")) invite();
  else if (current) showCoach(current, false);
});
