// The button and the dialog that show whether a deal's shuffle was fair, with its proof.

import { cardPicture } from "../common/card.js";
import { openDialog } from "../common/dialogs.js";
import { button, el } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { say, t } from "../common/text.js";
import { checkResultOf } from "./shuffle-protocol.js";
import { onUpdate } from "./reconnecting-socket.js";

/** @type {(name: string, cards: string[]) => HTMLElement} */
const dealtTo = (name, cards) =>
  el(
    "li",
    {},
    el("b", {}, name),
    el("div", {}, ...cards.map((card) => cardPicture({ card }, null))),
  );

/** @type {(name: string, value: string) => HTMLElement[]} */
const fact = (name, value) => [el("dt", {}, name), el("dd", {}, value)];

/** @type {(proof: Proof, view: View) => void} */
function openProof(proof, { seat, seats }) {
  const { fault } = checkResultOf(proof);
  const outcome = outcomeOf(proof);
  const verdict = outcome === "unmixed" && seat === null ? "watched" : outcome;
  const summary = t(fault ? `fair.fault_${fault}` : `fair.${outcome}_long`);
  const names = seats.map(({ name }) => say(name));
  const hands = proof.hands.map((hand, index) => dealtTo(names[index], hand));
  const salts = proof.salts.flatMap((salt, index) =>
    salt ? fact(t("fair.salt", { who: names[index] }), salt) : [],
  );
  openDialog(
    t("fair.title"),
    el("p", { class: "verdict" }, el("b", {}, t(`fair.${verdict}`)), " ", summary),
    el(
      "ul",
      { class: "dealt" },
      ...hands,
      proof.kitty.length > 0 && dealtTo(t("table.kitty"), proof.kitty),
    ),
    el("p", {}, t("fair.how")),
    el(
      "dl",
      { class: "proof-values" },
      ...fact(t("fair.commitment"), proof.commitment),
      ...fact(t("fair.seed"), proof.seed),
      ...salts,
      ...fact(t("fair.fingerprint"), proof.fingerprint),
    ),
    el("p", { class: "help" }, t("fair.verify")),
  );
}

/** @param {Proof} proof */
function outcomeOf(proof) {
  const { fault, usedOwnSalt } = checkResultOf(proof);
  return fault ? "failed" : usedOwnSalt ? "mixed" : "unmixed";
}

/** @param {Update} update */
export function fairnessButton({ proof, view }) {
  if (!proof) return null;
  const outcome = outcomeOf(proof);
  return button(
    { id: "fairness", "data-verdict": outcome, click: () => openProof(proof, view) },
    icon(outcome === "failed" ? "warning" : "fair"),
    // The "unmixed" outcome is too long to explain on a button.
    t(outcome === "unmixed" ? "fair.title" : `fair.${outcome}`),
  );
}

let warnedDeal = "";
// Show a failed check at once, since the others may deal again before the result is on screen.
onUpdate(({ proof, view }) => {
  if (!proof || outcomeOf(proof) !== "failed" || warnedDeal === proof.deal) return;
  warnedDeal = proof.deal;
  openProof(proof, view);
});
