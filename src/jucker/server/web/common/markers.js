// The score shown with two marker cards, one lying on the other.

import { cardBack, cardFace } from "../art/cards.js";
import { set, svg } from "./dom.js";
import { settings } from "./settings.js";

/** @typedef {[x: number, y: number, degrees?: number]} Offset */
/** @typedef {[rank: string | null, offset: Offset]} Placed a null rank lies face down */

/** @type {Offset} */
const SQUARE = [0, 0];
/** @type {Offset} */
const STACKED = [7, 7];
/** @type {Offset} */
const CROSSED = [0, 0, 90];

/** Crossed cards count five. @type {[Placed, Placed][]} */
const THREE_AND_FOUR = [
  [
    [null, SQUARE],
    [null, STACKED],
  ],
  [
    ["3", SQUARE],
    [null, [0, 52]],
  ],
  [
    ["4", SQUARE],
    [null, [0, 56]],
  ],
  [
    [null, SQUARE],
    ["3", STACKED],
  ],
  [
    [null, SQUARE],
    ["4", STACKED],
  ],
  [
    [null, SQUARE],
    [null, CROSSED],
  ],
  [
    ["3", SQUARE],
    [null, [0, 32, 90]],
  ],
  [
    ["4", SQUARE],
    [null, [0, 38, 90]],
  ],
  [
    [null, SQUARE],
    ["3", CROSSED],
  ],
  [
    [null, SQUARE],
    ["4", CROSSED],
  ],
  [
    ["3", [0, 0, -14]],
    ["4", [0, 36, 76]],
  ],
];

/**
 * Where the top card lies to leave 1, 2, 3... pips of a 5 or a 6 in view.
 * @type {Record<string, Offset[]>}
 */
const UNCOVERING = {
  5: [
    [14, 16, 49],
    [0, 52],
    [0, 88],
    [50, 88],
    [92, 0],
  ],
  6: [
    [14, 16, 49],
    [0, 52],
    [50, 0],
    [0, 88],
    [50, 88],
    [92, 0],
  ],
};

/**
 * @param {number} score 0 to 10
 * @param {string} pair
 * @returns {[Placed, Placed]}
 */
function layout(score, pair) {
  if (pair === "3-4" || score === 0) return THREE_AND_FOUR[score];
  // With these pairs the score is simply the pips in view.
  const [below, above] = pair.split("-");
  const bothUp = score > Number(below);
  const uncovered = bothUp ? score - Number(above) : score;
  return [
    [below, SQUARE],
    [bothUp ? above : null, UNCOVERING[below][uncovered - 1]],
  ];
}

/**
 * @param {number} score
 * @param {number} side picks the suit
 */
export function markers(score, side) {
  const cards = layout(Math.min(score, 10), settings.markers).map(([rank, [x, y, degrees]]) => {
    const card = rank ? cardFace(rank + "HSDC"[side]) : cardBack();
    const transform = `translate(${x} ${y}) rotate(${degrees ?? 0} 50 70)`;
    return svg("g", { transform }, set(card, { width: 100, height: 140, "data-rank": rank }));
  });
  const frame = svg("svg", { class: "markers", "aria-hidden": true }, ...cards);
  const viewBox = settings.markers === "3-4" ? "-30 -12 160 212" : "-24 -6 220 238";
  return set(frame, { viewBox });
}
