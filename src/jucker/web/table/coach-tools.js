// The coach at the table: the Hint and Undo buttons, the trump tracker and the beginner's guide.

import { cardTag } from "../coach/prices.js";
import { cardLabel } from "../common/card.js";
import { button, byId, el, fill, redraw, set } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { settings } from "../common/settings.js";
import { say, t } from "../common/text.js";
import { askForHint, closeHint } from "./hint-panel.js";
import { onUpdate, send } from "./reconnecting-socket.js";
import { highlightAction } from "./turn-controls.js";

/** The server's latest version, which can be ahead of the screen. An undo must name it. */
let latestVersion = 0;
onUpdate(({ version }) => (latestVersion = version));

/** @type {(name: "undo" | "hint", enabled: boolean, click: () => void) => HTMLElement} */
const toolButton = (name, enabled, click) =>
  button(
    { id: name, "data-key": name, disabled: !enabled, title: t(`coach.${name}`), click },
    icon(name),
    el("span", {}, t(`coach.${name}`)),
  );

/** @param {TrackedTrump} trump */
function trackedTrump({ rank, suit, bower, state }) {
  const card = rank + suit;
  const label = t(`coach.trump_${state}`, { name: cardLabel({ card, bower }) });
  const attributes = { "data-state": state, role: "img", "aria-label": label, title: label };
  return el("span", attributes, cardTag(card));
}

/**
 * @param {Update} update what is on screen
 * @param {boolean} myTurn whether the player is being asked to move
 */
export function showCoach({ view, version }, myTurn) {
  const { coach } = view;
  if (!myTurn) closeHint();
  const takeBack = () => send({ type: "undo", version: latestVersion });
  redraw(
    byId("coach-tools"),
    coach?.take_back && toolButton("undo", true, takeBack),
    coach && toolButton("hint", myTurn, () => askForHint(version)),
  );
  const trumps = settings.tracker ? (coach?.trumps ?? []) : [];
  const out = trumps.filter(({ state }) => state === "out").length;
  fill(
    set(byId("tracker"), { hidden: !trumps.length, "aria-label": t("setting.tracker") }),
    el("small", {}, t("coach.trumps_out", { count: out })),
    ...trumps.map(trackedTrump),
  );
  const guide = myTurn ? coach?.guide : null;
  const words = guide ? say(guide.text) : "";
  if (byId("guide").textContent !== words) fill(byId("guide"), words);
  if (guide) highlightAction(guide.action);
}
