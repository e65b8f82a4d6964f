// A hint: the coach's prices for this turn, and a glow on the best action.

import { priceTable } from "../coach/prices.js";
import { willPass } from "../common/api.js";
import { openDialog } from "../common/dialogs.js";
import { button, byId, el, fill, set } from "../common/dom.js";
import { iconButton } from "../common/icons.js";
import { say, t } from "../common/text.js";
import { on, send } from "./reconnecting-socket.js";
import { highlight } from "./turn-controls.js";

const RETRY_MS = 1000;
const panel = byId("hint-panel");
const body = el("div", { role: "status" });

/** The turn that a hint has been asked for. @type {number | null} */
let wanted = null;

/** @param {number} version */
export function askForHint(version) {
  if (!panel.hidden) return hide();
  if (wanted !== version || !body.querySelector("table")) {
    if (!send({ type: "hint", version })) return;
    fill(body, el("p", { class: "help" }, t("coach.thinking")));
  }
  wanted = version;
  const close = iconButton("close", t("common.close"), hide);
  fill(set(panel, { hidden: false, "aria-label": t("coach.hint") }), close, body);
}

function hide() {
  if (panel.contains(document.activeElement)) document.getElementById("hint")?.focus();
  panel.hidden = true;
}

export function closeHint() {
  wanted = null;
  hide();
}

/** @param {Priced} option */
const isPass = ({ action }) => action === "pass";

on("hint", ({ version, options }) => {
  if (version !== wanted) return;
  const [best, next] = options;
  // "Not alone" is half an answer to someone who wonders whether to call at all.
  const pass = next?.action === `${best.action} alone` && options.find(isPass);
  const reasons = (pass ? [best, pass] : [best]).map(({ why }) => say(why)).join(" ");
  // A small screen has room for the words alone, unless the trick is to be covered.
  const openFigures = () => openDialog(t("coach.hint"), el("p", {}, reasons), priceTable(options));
  const figures = button({ id: "figures", click: openFigures }, t("table.figures"));
  fill(body, el("p", {}, reasons, " ", figures), priceTable(options));
  highlight(best.action);
});

on("refused", ({ request, error }) => {
  const version = wanted;
  if (request !== "hint" || version === null) return;
  fill(body, el("p", { class: "help" }, say(error)));
  if (willPass(error))
    setTimeout(() => wanted === version && send({ type: "hint", version }), RETRY_MS);
});

addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && !document.querySelector("dialog[open]")) hide();
});
