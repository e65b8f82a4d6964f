// The four suit symbols, each centred on the origin and 100 units tall, and the no-trump symbol.

import { SUIT } from "./draw.js";

/** @type {Record<string, string>} */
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
