// The pips of the number cards, and the aces' single large pip.

import { GOLD, OLD_GOLD, PAPER, SUIT, beads, flat, group, line, mirrored } from "./shapes.js";
import { SUIT_PATHS, pip } from "./symbols.js";

/** @typedef {[x: number, y: number]} Point */

/** @type {(...rows: number[]) => Point[]} */
const pairs = (...rows) => rows.flatMap((y) => [[36.5, y], [63.5, y]]);

/**
 * The 3 to 6 serve as score markers, so their pips are large and can be covered one at a time.
 * If they were larger, the middle club of the 5 would reach into the columns beside it.
 * The 6 has pips of the same size as the 5.
 * @type {Record<string, {size: number, points: Point[]}>}
 */
const LAYOUTS = {
  3: { size: 26, points: [[50, 33], [50, 70], [50, 107]] },
  4: { size: 26, points: [[29, 35], [71, 35], [29, 105], [71, 105]] },
  5: { size: 21, points: [[29, 33], [71, 33], [50, 70], [29, 107], [71, 107]] },
  6: { size: 21, points: [[29, 33], [71, 33], [29, 70], [71, 70], [29, 107], [71, 107]] },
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

const LEAF = "M0 0Q4-4.4 11 0Q4 4.4 0 0Z";

/** By tradition, the ace of spades is ornamented. */
function ornateSpade() {
  const inlay = mirrored(
    line("M0-39C12-21 38.5-9 38.5 10C38.5 20 32 25.5 24 25.5C13 25.5 7 17 0 7", GOLD, 1.5),
    line("M0 7C5-5 14-7 21-4C32 1 32 18 22 18C14 18 13 7 20 6.5Q24 6.5 23.5 10.5", PAPER, 1.8),
    flat("M1.5-3C2-12 7-18 15-14C9-13 5-9 1.5-3Z", PAPER),
    flat("M0-29C5-22 5-14 0-6Z", GOLD),
    flat("M0 30L3 39L0 45Z", GOLD),
  );
  const laurel = mirrored(
    line("M0 64Q20 65 30 55", OLD_GOLD, 1.2),
    ...[[5, 64, -4], [14, 63, -16], [22, 60.4, -28]].flatMap(([x, y, angle]) =>
      [-34, 34].map((side) =>
        group(`translate(${x} ${y}) rotate(${angle + side})`, flat(LEAF, OLD_GOLD)),
      ),
    ),
    group("translate(29 56) rotate(-44)", flat(LEAF, OLD_GOLD)),
  );
  const crown =
    flat("M-10-57L-14-72L-6-65L0-76L6-65L14-72L10-57Z", OLD_GOLD) +
    beads("M-14-74L0-79L14.1-74", OLD_GOLD, 4, 14.86);
  return `<g transform="translate(50 70) scale(.6)" stroke-linecap="round">
    ${flat(SUIT_PATHS.S, SUIT)}${inlay}${laurel}${crown}</g>`;
}

/** @param {string} suit */
export function ace(suit) {
  return suit === "S" ? ornateSpade() : pip(suit, 50, 70, 48);
}
