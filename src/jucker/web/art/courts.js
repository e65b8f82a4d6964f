// Assembles a double-headed court card from a figure.

import { HAND } from "./held-objects.js";
import {
  GOLD, NAVY, OLD_GOLD, PAPER,
  band, beads, bothEnds, disc, group, outlined,
} from "./shapes.js";
import { JACKS } from "./jacks.js";
import { KINGS } from "./kings.js";
import { QUEENS } from "./queens.js";
import { pip } from "./symbols.js";

/**
 * The upper half of a court.
 * @typedef {object} CourtFigure
 * @property {string} head drawn looking left, about the point between the eyes
 * @property {string} [behind] the parts of the head that lie behind the shoulders
 * @property {string} body drawn about x = 0, down to the middle of the card at y = 70
 * @property {string} held
 * @property {"left" | "right"} facing
 */

/** @type {Record<string, Record<string, CourtFigure>>} */
const FIGURES = { J: JACKS, Q: QUEENS, K: KINGS };

// The panel is notched at two corners to leave the indices on bare paper.
const PANEL = `<path d="M30 5H91Q95 5 95 9V82Q95 86 91 86H80Q74 86 74 92V131Q74 135 70 135H9Q5 135 5 131V58Q5 54 9 54H20Q26 54 26 48V9Q26 5 30 5Z"
  fill="#f8efd9" stroke="${OLD_GOLD}" stroke-width=".6"/>`;

/**
 * The belt hides the seam between the two halves.
 * @param {string} suit
 */
const belt = (suit) =>
  band("M10.6 70H89.4", GOLD, 2.6) +
  beads("M11 70H89.1", NAVY, 1.2, 3) +
  disc(50, 70, 5.6, GOLD) +
  disc(50, 70, 4.2, PAPER) +
  pip(suit, 50, 70, 5.8);

/**
 * @param {string} rank J, Q or K
 * @param {string} suit
 */
export function court(rank, suit) {
  const { head, behind = "", body, held, facing } = FIGURES[rank][suit];
  const pose =
    facing === "left" ? "translate(49 34) scale(1.1)" : "translate(51 34) scale(-1.1 1.1)";
  return (
    PANEL +
    outlined(
      bothEnds(group(pose, behind), group("translate(50 0)", body), group(pose, head)),
      belt(suit),
      bothEnds(group("translate(82 0)", held, HAND)),
    )
  );
}
