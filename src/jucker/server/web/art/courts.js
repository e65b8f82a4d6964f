// The court cards.

import { pip } from "./suits.js";

/**
 * @param {string} _rank
 * @param {string} suit
 */
export function court(_rank, suit) {
  return pip(suit, 50, 70, 36);
}
