// Counts how many puzzles in a row were solved at the first try.

import { el, fill } from "../common/dom.js";
import { readStored, writeStored } from "../common/storage.js";
import { t } from "../common/text.js";

/** @param {unknown} value */
const count = (value) => (Number.isInteger(value) ? Math.max(0, Number(value)) : 0);

const saved = readStored("puzzles");
let [streak, best, counted] = [count(saved.streak), count(saved.best), saved.counted];
export const streakLine = el("p", { id: "streak" });

function show() {
  const record = el("small", {}, t("puzzles.best", { count: best }));
  fill(streakLine, el("b", {}, t("puzzles.streak", { count: streak })), record);
}

/**
 * Only the first try counts, even after a reload.
 * @param {string} puzzle its address
 * @param {boolean} right
 */
export function countTry(puzzle, right) {
  if (puzzle === counted) return;
  [counted, streak] = [puzzle, right ? streak + 1 : 0];
  best = Math.max(best, streak);
  writeStored("puzzles", { streak, best, counted });
  show();
}

show();
