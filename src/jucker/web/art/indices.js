// The corner indices. They are stroked paths, not text, so that no device's fonts can alter them.

import { SUIT, bothEnds } from "./draw.js";
import { pip } from "./suits.js";

/**
 * Centre lines, about x = 0 and from y = 0 to 20. The stroke brings them to 24 units tall.
 * @type {Record<string, string>}
 */
const GLYPHS = {
  7: "M-6.5 0H6.5Q-.5 9-2 20",
  8: "M0 9.2C-7.4 7.4-7.4 0 0 0S7.4 7.4 0 9.2C-8.8 11.2-8.6 20 0 20S8.8 11.2 0 9.2Z",
  9: "M6.4 6.4A6.3 6.3 0 1 0 6.4 6.5V9C6.4 17 3.6 20-.6 20Q-3.6 20-5.2 18.4",
  T: "M-10 2L-7.6 0V20M3.4 0C7 0 8.2 3.4 8.2 10S7 20 3.4 20S-1.4 16.6-1.4 10S-.2 0 3.4 0Z",
  J: "M-.6 0H6.8M4 0V14.4C4 18 2.2 20-1.2 20S-6.4 18-6.4 14.6",
  Q: "M-.3 0C4.7 0 7 3.8 7 9.6S4.7 19.2-.3 19.2S-7.6 15.4-7.6 9.6S-5.3 0-.3 0ZM.2 13.2L5.4 20.2Q6.8 22 8.8 22",
  K: "M-6 0V20M6.4 0L-6 12.6M-1 7.8L7 20",
  A: "M-7.4 20L-.5 0H.5L7.4 20M-5 14H5",
};

/**
 * The rank with its suit beneath, top left and again bottom right.
 * @param {string} rank
 * @param {string} suit
 */
export function indices(rank, suit) {
  return bothEnds(
    `<path d="${GLYPHS[rank]}" transform="translate(14.5 8.5)" fill="none" stroke="${SUIT}"
      stroke-width="${rank === "T" ? 3.6 : 3.9}" stroke-linecap="round" stroke-linejoin="round"/>`,
    pip(suit, 14.2, 42, 16),
  );
}
