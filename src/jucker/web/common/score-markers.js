// The score shown with two marker cards, one lying on the other.

import { cardBack, cardFace } from "../art/cards.js";
import { set, svg } from "./dom.js";
import { settings } from "./settings.js";

/** @typedef {[x: number, y: number, degrees?: number]} Offset */
/** @typedef {[rank: string | null, offset: Offset]} Placed a null rank lies face down */

const SMALLEST_FRAME = 180;
/** @type {Offset} */
const SQUARE = [0, 0];
/** @type {Offset} */
const STACKED = [7, 7];
/** @type {Offset} */
const CROSSED = [0, 0, 90];

// prettier-ignore
/** Crossed cards count five. @type {[Placed, Placed][]} */
const THREE_AND_FOUR = [
  [[null, SQUARE], [null, STACKED]],
  [["3", SQUARE], [null, [0, 52]]],
  [["4", SQUARE], [null, [0, 56]]],
  [[null, SQUARE], ["3", STACKED]],
  [[null, SQUARE], ["4", STACKED]],
  [[null, SQUARE], [null, CROSSED]],
  [["3", SQUARE], [null, [0, 32, 90]]],
  [["4", SQUARE], [null, [0, 38, 90]]],
  [[null, SQUARE], ["3", CROSSED]],
  [[null, SQUARE], ["4", CROSSED]],
  [["3", SQUARE], ["4", [0, 68, 90]]],
];

/**
 * Where the top card lies to leave 1, 2, 3... pips of a 5 or a 6 in view.
 * @type {Record<string, Offset[]>}
 */
// prettier-ignore
const UNCOVERING = {
  5: [[15, 17, 49], [0, 52], [0, 88], [50, 88], [92, 0]],
  6: [[15, 17, 49], [0, 52], [50, 0], [0, 88], [50, 88], [92, 0]],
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

/** The box round the cards. @param {Placed[]} placed */
function boundsOf(placed) {
  const edges = placed.map(([, [x, y, degrees = 0]]) => {
    const [sin, cos] = [Math.sin, Math.cos].map((part) =>
      Math.abs(part((degrees * Math.PI) / 180)),
    );
    const [across, down] = [50 * cos + 70 * sin, 50 * sin + 70 * cos];
    return [x + 50 - across, x + 50 + across, y + 70 - down, y + 70 + down];
  });
  const [left, top] = [0, 2].map((edge) => Math.min(...edges.map((box) => box[edge])));
  const [right, bottom] = [1, 3].map((edge) => Math.max(...edges.map((box) => box[edge])));
  return { left, top, width: right - left, height: bottom - top };
}

/**
 * @param {number} score
 * @param {number} side picks the suit
 */
export function markers(score, side) {
  const placed = layout(Math.min(score, 10), settings.markers);
  const cards = placed.map(([rank, [x, y, degrees]]) => {
    const card = rank ? cardFace(rank + "HSDC"[side]) : cardBack();
    const transform = `translate(${x} ${y}) rotate(${degrees ?? 0} 50 70)`;
    return svg(
      "g",
      { transform },
      set(card, { width: 100, height: 140, overflow: "visible", "data-rank": rank }),
    );
  });
  // CSS gives the frame one shape; the cards are centred in it, as large as they fit.
  const { left, top, width, height } = boundsOf(placed);
  const tall = Math.max(height, SMALLEST_FRAME);
  const viewBox = `${left} ${top - (tall - height) / 2} ${width} ${tall}`;
  return svg("svg", { class: "markers", viewBox, "aria-hidden": true }, ...cards);
}
