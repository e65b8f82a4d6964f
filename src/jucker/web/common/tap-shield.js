// Keeps the second tap of a double tap from undoing the first, or pressing what took its place.

import { el } from "./dom.js";

export const DOUBLE_TAP_MS = 400;
/** A double click selects a word in these, and they never move or vanish under a finger. */
const FIELDS = "input, textarea, select, label";

/** Covers the spot of the last tap. A covered control gets no press, focus or drag either. */
const shield = el("div", { class: "tap-shield", mousedown: (event) => event.preventDefault() });
let shieldTimer = 0;
let secondTapExpected = false;

/** Lets a second tap follow the one being handled, as confirming and quick stepping need. */
export function expectSecondTap() {
  secondTapExpected = true;
}

/** A modal dialog covers everything else, so the shield goes inside the topmost one. */
function raiseShield() {
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(shield);
}

/** @param {MouseEvent} event */
function coverTap(event) {
  const { target, detail } = event;
  const byPointer = detail > 0 && target instanceof Element;
  if (!byPointer || secondTapExpected || target === shield || target.closest(FIELDS)) return;
  shield.style.translate = `${event.clientX}px ${event.clientY}px`;
  raiseShield();
  clearTimeout(shieldTimer);
  const elapsed = performance.now() - event.timeStamp;
  shieldTimer = setTimeout(() => shield.remove(), DOUBLE_TAP_MS - elapsed);
}

const keepShieldOnTop = () => shield.isConnected && raiseShield();
const expectOneTap = () => (secondTapExpected = false);

/** Every page does this, through its header. A second call changes nothing. */
export function shieldAgainstDoubleTaps() {
  addEventListener("close", keepShieldOnTop, true);
  addEventListener("click", expectOneTap, true);
  addEventListener("click", coverTap);
}
