// The pips of the number cards.

import { group } from "./draw.js";
import { pip } from "./suits.js";

/** @typedef {[x: number, y: number]} Point */

/** @type {(...rows: number[]) => Point[]} */
const pairs = (...rows) => rows.flatMap((y) => [[36.5, y], [63.5, y]]);

/**
 * The 3 and 4 keep the score, so their pips are large and spaced to be covered one at a time.
 * @type {Record<string, {size: number, points: Point[]}>}
 */
const LAYOUTS = {
  3: { size: 26, points: [[50, 33], [50, 70], [50, 107]] },
  4: { size: 26, points: [[29, 35], [71, 35], [29, 105], [71, 105]] },
  7: { size: 20, points: [...pairs(26, 70, 114), [50, 48]] },
  8: { size: 20, points: [...pairs(26, 70, 114), [50, 48], [50, 92]] },
  9: { size: 18.5, points: [...pairs(22, 54, 86, 118), [50, 70]] },
  T: { size: 17.5, points: [...pairs(22, 54, 86, 118), [50, 38], [50, 102]] },
};

/**
 * @param {string} rank
 * @param {string} suit
 */
export function pips(rank, suit) {
  const { size, points } = LAYOUTS[rank];
  return points
    .map(([x, y]) => group(`rotate(${y > 70 ? 180 : 0} ${x} ${y})`, pip(suit, x, y, size)))
    .join("");
}
