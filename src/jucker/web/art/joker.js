// The joker: a dancing jester. He is full length and unframed, so that he never passes for a jack.

import { HAND } from "./held-objects.js";
import {
  CREAM, GOLD, INK, OLD_GOLD, PAPER, SKIN, SUIT,
  band, beads, bothEnds, disc, flat, group, line, mirrored, outlined, shape,
} from "./shapes.js";
import { AUBURN, NECK, jester } from "./faces.js";

const TEAL = "#1c8c86";

/** A five-pointed star of radius 10, about the origin. */
const STAR = "M0-10L2.8-3.9L9.5-3.1L4.6 1.5L5.9 8.1L0 4.8L-5.9 8.1L-4.6 1.5L-9.5-3.1L-2.8-3.9Z";

const INDEX = `<path d="${STAR}" transform="translate(19 20.5) scale(1.42)" fill="${SUIT}"
  stroke="${SUIT}" stroke-width="1.3" stroke-linejoin="round"/>`;

/**
 * @param {number} x
 * @param {number} y
 * @param {number} [scale]
 */
const bell = (x, y, scale = 1) =>
  group(
    `translate(${x} ${y}) scale(${scale})`,
    disc(0, 0, 2.3, GOLD),
    line("M-2.2-.3Q0 .5 2.2-.3M0 1V2.2"),
    flat("M-1.4-1.1a.6 .5 0 1 0 1.2 0a.6 .5 0 1 0-1.2 0", PAPER),
  );

const HALO =
  disc(50, 70, 40, CREAM) +
  line("M10 70a40 40 0 1 0 80 0a40 40 0 1 0-80 0", OLD_GOLD, 0.6) +
  beads("M7.4 70a42.6 42.6 0 1 0 85.2 0a42.6 42.6 0 1 0-85.2 0", OLD_GOLD, 1, 3.346);

const CAP = [
  shape("M-7-11C-9-22-4-33 6-33C11-33 14.6-30.6 16-27C10-29.6 5.6-26 6.4-20L8-10Z", TEAL),
  line("M-2.4-16C-3-24 0-30 7-30.6", PAPER, 0.5),
  shape("M-10.6-9C-13-14-19-14-21.6-5C-24.6-15-19-22.4-11.6-22C-6-21.6-1.6-17.6 .6-11Z", GOLD),
  line("M-5.6-14C-10-20-19-19.6-20.8-12", OLD_GOLD, 0.6),
  shape("M0-11C3-19 10-23.4 17-22C24.6-20.4 28-13 26-4C23-13 15.6-14 12.4-7Z", SUIT),
  line("M6-13.6C11-20.4 21-20 24.4-12", GOLD, 0.6),
  shape("M-11.2-11.6Q1-14.2 13.2-9.8L12.6-6.2Q1-10.2-10.6-7.8Z", PAPER),
  beads("M-8.8-10.1Q1-12 12-8.3", SUIT, 1.5, 2.8),
  bell(-21.2, -3),
  bell(17, -25.6),
  bell(25.6, -2),
].join("");

const HEAD = [
  shape("M-9-10Q-13.6-7-12.2-3Q-13 1-15 2Q-12 7-7 6V-10Z", AUBURN.base),
  jester(AUBURN),
  shape("M-10.4-10Q-11-6-9-5.6L-7-8H5Q8.4-6 7.6-2Q9.4 2 7.8 6Q12 10 16.6 4.6Q13.6 3.4 14.2 0Q15-5 11.6-9Z", AUBURN.base),
  line("M10-5Q11.6-1 10.6 3Q11 6 13.4 5.6", AUBURN.strand),
  CAP,
].join("");

const COLLAR =
  mirrored(
    shape("M6 54Q13 54.6 20 60Q13 62.4 4 59Z", PAPER),
    shape("M6.6 54.6Q11.6 60 12 67.6Q5.6 65 1 58Z", TEAL),
    bell(20.6, 60.8, 0.7),
    bell(12.2, 68.6, 0.7),
  ) +
  shape("M-4.6 57Q0 58.6 4.6 57Q4.6 64 0 69.6Q-4.6 64-4.6 57Z", PAPER) +
  band("M-6.2 54.4Q0 60 6.2 54.4", GOLD, 1.4) +
  bell(0, 70.6, 0.7);

/**
 * One half of the motley tunic.
 * @param {string} cloth
 * @param {string} stripe
 */
const tunic = (cloth, stripe) =>
  shape("M0 82H9.6Q16 87 18.6 95Q13 94.4 10 91.4Q9.6 96 7 99Q2.4 96.6 0 92Z", stripe) +
  line("M6.4 84L10 91.4", INK) +
  shape("M0 57.4L6 55L13 58Q14 70 9.6 83H0Z", cloth) +
  line("M4 62L3 82M8.6 62Q8.6 73 6.4 82", stripe, 0.9) +
  bell(19.2, 96, 0.7) +
  bell(7.2, 100, 0.7);

/**
 * Drawn about the ankle, with its curled toe to the left.
 * @param {string} colour
 */
const slipper = (colour) =>
  shape("M-2.2 0C-3.4 5-6.4 6.4-9 3.6C-8.8 9-4.6 9.2-1.4 8.4H3.2Q4.2 4 2.2 0Z", colour) +
  shape("M-3.2-2.4H3.4L4.4 2L1.6 .4L0 3L-1.6 .4L-4.4 2Z", TEAL) +
  bell(-9, 2.4, 0.7);

// The feet stay out of the bottom left corner, where the page puts a badge.
const LEGS = [
  shape("M0 88Q0 100 2.8 107Q2.4 114 4.2 124H8.2Q11.6 113 9.4 106.6Q12.4 98 11 88Z", GOLD),
  group("translate(6.2 124)", slipper(SUIT)),
  shape("M-10 85Q-20 88-26.4 93.4Q-28.6 96.4-25.6 99Q-20 103-11 106L-9 101.6Q-13 97.4-18 96Q-8 97-1 92Z", SUIT),
  group("translate(-9.6 104) rotate(-62)", slipper(GOLD)),
].join("");

const ARMS = [
  shape("M11 58Q22 60 28.6 70Q30 72.6 27.6 74.6Q22 79.6 15.6 82L13.4 77.6L21 71.4Q16 69 11 68Z", SUIT),
  shape("M14.6 78Q10 77.6 7.4 80.6Q7 84.6 11 84.4Q14 84 16 81.4Z", SKIN),
  band("M14.4 77.4L16.6 81.6", PAPER, 1.8),
  shape("M-11 58Q-18 61-21.6 69L-27 65.6L-30 71Q-25 76.6-20.6 77.4Q-17 77-11 68Z", GOLD),
].join("");

const WAND = [
  line("M0 45C-6 47-3 53-7 57", TEAL, 1.1),
  band("M0 42V74", SUIT, 1.5),
  bell(-7.4, 58.4, 0.7),
  group("translate(0 40.6) scale(.62)", shape(STAR, GOLD)),
  disc(0, 74.6, 1.5, GOLD),
  HAND,
].join("");

export function joker() {
  return (
    HALO +
    outlined(
      group(
        "translate(55 0)",
        LEGS,
        group("translate(-.6 42)", NECK),
        tunic(GOLD, SUIT),
        group("scale(-1 1)", tunic(SUIT, GOLD)),
        band("M-9.4 82.4Q0 84.4 9.4 82.4", TEAL, 2.2),
        disc(0, 83.4, 2, GOLD),
        ARMS,
        COLLAR,
        group("translate(.4 42) rotate(5)", HEAD),
      ),
      group("translate(21.6 66) rotate(-8) translate(0 -59)", WAND),
    ) +
    bothEnds(INDEX)
  );
}
