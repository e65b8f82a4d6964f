// Says how the check of a deal came out, and shows its working.

import { cardPicture } from "../common/card.js";
import { openDialog } from "../common/dialog.js";
import { button, el } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { say, t } from "../common/text.js";
import { verdictOn } from "./fairness.js";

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

/** @type {(proof: Proof, view: View, summary: string) => void} */
function openWorking(proof, { seats }, summary) {
  const names = seats.map(({ name }) => say(name));
  const hands = proof.hands.map((hand, seat) => dealtTo(names[seat], hand));
  const salts = proof.salts.flatMap((salt, seat) =>
    salt ? fact(t("fair.salt", { who: names[seat] }), salt) : [],
  );
  openDialog(
    t("fair.title"),
    el("p", { class: "verdict" }, summary),
    el("p", {}, t("fair.how")),
    el(
      "ul",
      { class: "dealt" },
      ...hands,
      proof.kitty.length > 0 && dealtTo(t("table.kitty"), proof.kitty),
    ),
    el(
      "dl",
      { class: "working" },
      ...fact(t("fair.commitment"), proof.commitment),
      ...fact(t("fair.seed"), proof.seed),
      ...salts,
      ...fact(t("fair.fingerprint"), proof.fingerprint),
    ),
    el("p", { class: "help" }, t("fair.verify")),
  );
}

/** @param {Update} update */
export function fairnessButton({ proof, view }) {
  if (!proof) return null;
  const { fault, mixed } = verdictOn(proof);
  const verdict = fault ? "failed" : mixed ? "mixed" : "unmixed";
  const summary = fault ? t(`fair.fault_${fault}`) : t(`fair.${verdict}_long`);
  return button(
    { id: "fairness", "data-verdict": verdict, click: () => openWorking(proof, view, summary) },
    icon(fault ? "warning" : "fair"),
    t(`fair.${verdict}`),
  );
}
