// The suit symbols, the no-trump symbol, and the corner indices that show a card's rank and suit.

import { SUIT, bothEnds } from "./shapes.js";

/**
 * Each symbol is centred on the origin, and is 100 units tall.
 * @type {Record<string, string>}
 */
export const SUIT_PATHS = {
  C: "M0-50C13-50 22.5-40.5 22.5-28.5C22.5-22 20-17 16-12.5C19-14 23-15 27-15C40-15 49-5 49 7.5C49 21 39.5 30.5 27 30.5C17 30.5 9 25 4.5 17C5 31 9 42 19 50H-19C-9 42-5 31-4.5 17C-9 25-17 30.5-27 30.5C-39.5 30.5-49 21-49 7.5C-49-5-40-15-27-15C-23-15-19-14-16-12.5C-20-17-22.5-22-22.5-28.5C-22.5-40.5-13-50 0-50Z",
  D: "M0-52Q18-23 41 0Q18 23 0 52Q-18 23-41 0Q-18-23 0-52Z",
  H: "M0-26C4-40 13-47 24-47C38-47 47-36 47-22C47 4 16 22 0 49C-16 22-47 4-47-22C-47-36-38-47-24-47C-13-47-4-40 0-26Z",
  S: "M0-51C14-28 44-14 44 10C44 23 35 31 24 31C15 31 8 26 4 19C5 32 9 43 18 50H-18C-9 43-5 32-4 19C-8 26-15 31-24 31C-35 31-44 23-44 10C-44-14-14-28 0-51Z",
};

/** The letters NT, to fill an icon 108 units square. Their stems are over 2 px wide at 16 px. */
export const NO_TRUMP = `<path fill="${SUIT}"
  d="M0 94V14H16L39 62V14H54V94H38L15 46V94ZM60 14H108V30H92V94H76V30H60Z"/>`;

/**
 * One suit symbol, centred on (x, y).
 * @param {string} suit
 * @param {number} x
 * @param {number} y
 * @param {number} size its height
 * @param {string} [fill]
 */
export function pip(suit, x, y, size, fill = SUIT) {
  return `<path d="${SUIT_PATHS[suit]}" fill="${fill}" stroke="none"
    transform="translate(${x} ${y}) scale(${size / 100})"/>`;
}

/**
 * The ranks are stroked paths and not text, so that no device's fonts can alter them. These are
 * their centre lines, about x = 0 and from y = 0 to 20. The stroke makes them 24 units tall.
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
