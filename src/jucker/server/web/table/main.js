// The table. It knows no rules: it shows what the server sends, and sends back what is tapped.

import { byId, el, fill, set } from "../common/dom.js";
import { settingChanges } from "../common/settings.js";
import { say, t } from "../common/text.js";
import { connect } from "./connection.js";
import { offer, rest } from "./controls.js";
import { present, refresh } from "./director.js";
import { focusForKeyboard } from "./keyboard.js";
import { address, caption } from "./narrator.js";
import { hideResult, showResult } from "./result.js";
import { buildToolbar, showTitle } from "./toolbar.js";

const DOUBLE_TAP_MS = 400;
const tableId = location.pathname.split("/")[2];
const [game, trouble] = [byId("game"), byId("trouble")];

/** Updates not yet shown, the first of them being shown now. @type {Update[]} */
const queue = [];
/** The last update shown. @type {Update | null} */
let current = null;
/** Nothing new is offered until then, so that a second tap cannot make the next move too. */
let doubleTapOver = Promise.resolve();

const send = connect(tableId, {
  update(update) {
    fill(trouble);
    if (queue.push(update) === 1) drain();
  },
  refused(error) {
    if (!queue.length) invite();
    // A stale move was a second tap, or made in another tab; the table already shows the truth.
    if (error[0] !== "error.stale_move") fill(trouble, say(error));
  },
  closed(error, final) {
    const home = final && el("a", { class: "button primary", href: "/" }, t("common.home"));
    const text = error ? say(error) : t("table.reconnecting");
    if (final || trouble.textContent !== text) fill(trouble, text, home);
  },
});

async function drain() {
  set(game, { "data-waiting": null });
  while (queue.length) {
    const update = queue[0];
    if (current) rest(current.view);
    if (update.version !== current?.version) hideResult();
    showTitle(update.view);
    await present(update);
    current = update;
    rest(update.view);
    if (queue.length === 1) await doubleTapOver;
    queue.shift();
  }
  invite();
}

/** Asks for whatever the player has to do now. */
function invite() {
  if (!current) return;
  const { view, version } = current;
  /** @param {object} move */
  const submit = (move) => {
    if (!send({ ...move, version })) return address(t("table.reconnecting"), "refusal");
    doubleTapOver = new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS));
    set(game, { "data-waiting": null });
    caption("");
    focusForKeyboard(byId("hand"));
    rest(view);
  };
  if (view.result) showResult(view, tableId, () => submit({ type: "deal" }));
  else if (view.legal.length) offer(view, (action) => submit({ type: "act", action }));
  else return;
  set(game, { "data-waiting": version });
}

buildToolbar();
settingChanges.addEventListener("change", () => {
  refresh();
  if (game.hasAttribute("data-waiting")) invite();
});
