// The objects that the court figures hold. Each stands upright on x = 0, from y = 9 down to the
// hand at y = 60.

import {
  CREAM, GOLD, INK, NAVY, OLD_GOLD, PAPER, SKIN, SUIT,
  band, beads, disc, flat, group, line, mirrored, shape,
} from "./shapes.js";
import { pip } from "./symbols.js";

const STEEL = "#e4eaf0";
const STEEL_SHADE = "#a9b7c9";
const WOOD = "#a56a35";
const LEAF = "#6f9a55";

/** A fist closed on the object, with its cuff. */
export const HAND = [
  shape("M2 57.4L7.4 59.6Q8.4 64 4.6 67.6L0 64Z", PAPER),
  shape("M-2.6 56.4H2Q5.6 57.6 5.2 61Q4.8 64.6 1.4 64.8H-2.4a1.05 1.05 0 0 1-.4-2.1a1.05 1.05 0 0 1-.3-2.1a1.05 1.05 0 0 1 .1-2.1a1.05 1.05 0 0 1 .4-2.1Z", SKIN),
  line("M-3 58.5H.8M-3.1 60.6H1M-2.8 62.7H.8", INK, 0.35),
  shape("M3.6 57.4Q2.4 54.2-1 54.8Q-2.2 56.4 1 57", SKIN),
].join("");

const TASSEL = shape("M-1.6 0H1.6L3.2 6.4Q0 8-3.2 6.4Z", SUIT) + band("M-1.6 0H1.6", GOLD, 1.4);

export const HALBERD = [
  band("M0 20V68", WOOD, 1.7),
  shape("M0 8L2.2 15L1 19V31H-1V19L-2.2 15Z", STEEL),
  shape("M1 21Q5 21 6.4 16.6Q12.4 24.6 6.4 33Q5 28 1 28Z", STEEL),
  flat("M6.5 17.4Q11.8 24.6 6.5 32.2Q9 24.6 6.5 17.4Z", STEEL_SHADE),
  shape("M-1 22.4Q-4 22.4-6.4 26.6Q-3.6 25.4-1 26.6Z", STEEL),
  disc(3.8, 24.5, 1, GOLD),
  group("translate(0 32)", TASSEL),
].join("");

export const PARTISAN = [
  band("M0 26V68", WOOD, 1.7),
  shape("M0 8Q4.4 17 2.6 24Q5.4 24.6 6.8 21.6Q7.4 28.6 1.2 29.6H-1.2Q-7.4 28.6-6.8 21.6Q-5.4 24.6-2.6 24Q-4.4 17 0 8Z", STEEL),
  flat("M0 9Q4 17 2.2 24.4L1 29.3H0Z", STEEL_SHADE),
  group("translate(0 31)", TASSEL),
].join("");

export const TORCH = [
  band("M0 38V68", WOOD, 1.9),
  shape("M0 31C-8 29-6.6 22-4.4 17.6Q-3.8 20.6-2.4 21C-3 16 0 12.6 2.6 9C1.6 15 8 18.6 6.8 25Q6 30 0 31Z", SUIT),
  flat("M0 30.6C-4.6 28.6-3.6 25-1 23.4Q1 21.6.8 18C5 22 5.6 28.6 0 30.6Z", GOLD),
  shape("M-5 30H5Q4.6 34.6 1.8 36L1.2 43H-1.2L-1.8 36Q-4.6 34.6-5 30Z", GOLD),
  band("M-5 30H5M-2 36.4H2", GOLD, 1.3),
].join("");

export const PENNANT = [
  shape("M0 17H11V41L5.8 36L0 41Z", SUIT),
  line("M2.2 18.6H9.6V37.6L5.8 34L2.2 37.4Z", GOLD, 0.6),
  pip("D", 5.9, 26, 7.4, CREAM),
  band("M0 16V68", GOLD, 1.5),
  shape("M0 7.8L2.3 13L0 16.4L-2.3 13Z", STEEL),
].join("");

export const SWORD = [
  shape("M0 8.4L2.9 14.4L2.5 51H-2.5L-2.9 14.4Z", STEEL),
  flat("M0 9.2L2.6 14.4L2.2 51H0Z", STEEL_SHADE),
  band("M0 52V66", NAVY, 2),
  band("M-6.6 50Q0 54 6.6 50", GOLD, 1.8),
  disc(0, 52, 1.8, GOLD),
  disc(0, 67, 1.9, GOLD),
].join("");

export const AXE = [
  band("M0 14V68", GOLD, 1.7),
  shape("M1 19.6Q4.6 19 5.6 13Q14.4 23 5.6 33.4Q4.6 27.4 1 26.6Z", STEEL),
  flat("M5.8 13.8Q13.8 23 5.8 32.6Q10 23 5.8 13.8Z", STEEL_SHADE),
  shape("M-1 20.4L-6.4 23.2L-1 26ZM0 8.6L1.8 14H-1.8Z", STEEL),
  shape("M-1.8 18.4H1.8V28H-1.8Z", SUIT),
  beads("M0 20.4V27", GOLD, 1.3, 2.8),
].join("");

/** @param {string} suit */
export const sceptre = (suit) =>
  [
    band("M0 26V68", GOLD, 1.8),
    mirrored(shape("M0 31Q1 25.6 6 25Q5 30.6 0 33Z", GOLD)),
    disc(0, 20.4, 6.3, GOLD),
    disc(0, 20.4, 4.8, CREAM),
    pip(suit, 0, 20.4, 6.8),
    shape("M0 8.6L2 12L0 14.2L-2 12Z", GOLD),
    disc(0, 34, 2, SUIT),
    disc(0, 46, 1.8, GOLD),
  ].join("");

export const ORB_STAFF = [
  band("M0 26V68", GOLD, 1.8),
  band("M0 9.6V18M-3 12.8H3", GOLD, 1.5),
  disc(0, 23, 6, NAVY),
  band("M-5.4 23Q0 25.6 5.4 23M0 17.6V24", GOLD, 1.2),
  band("M-2.6 30H2.6M-1.8 44H1.8", GOLD, 1.6),
].join("");

const STEM =
  band("M0 67V48Q0 38 1 30", LEAF, 1) +
  shape("M0 50Q1 42 8.4 40.6Q8 48.6 0 50ZM.2 43Q-5.6 42-6 35.4Q-.4 36.6.2 43Z", LEAF);

/**
 * @param {number} count
 * @param {string} petal
 */
const whorl = (count, petal) =>
  Array.from({ length: count }, (_, i) => group(`rotate(${(360 * i) / count})`, petal)).join("");

const ROSE_PETAL = "M0 0C-7-4-5-9.4 0-7.8C5-9.4 7-4 0 0Z";

export const ROSE =
  STEM +
  group(
    "translate(1 24)",
    group("rotate(36)", whorl(5, shape("M-2-5L0-9.4L2-5Z", LEAF))),
    whorl(5, shape(ROSE_PETAL, SUIT)),
    group("rotate(36) scale(.58)", whorl(5, shape(ROSE_PETAL, PAPER))),
    disc(0, 0, 1.8, GOLD),
  );

export const TULIP =
  STEM +
  group(
    "translate(1 31)",
    shape("M0 0C-6-4-4-12 0-17C4-12 6-4 0 0Z", GOLD),
    mirrored(
      shape("M0 0C-8 0-5-9-7.6-15C-1-13 1.4-6 0 0Z", SUIT),
      line("M-2-2.4Q-3-7-4.6-10.6", GOLD, 0.6),
    ),
  );

export const LILY =
  STEM +
  group(
    "translate(1 30)",
    mirrored(shape("M0 1C0-8 4-13 7.4-11C10-9.4 9.4-5 7-3.6C7-8 3.6-6 2 1Z", PAPER)),
    shape("M0 1C-1-4-4-8-3.4-12Q-2.6-15.4 0-18.6Q2.6-15.4 3.4-12C4-8 1-4 0 1Z", PAPER),
    line("M0-4V-13", OLD_GOLD, 0.7),
    band("M-2.2 1H2.2", GOLD, 1.5),
  );

const DAISY = whorl(8, shape("M0 0C-3.4-6.4 3.4-6.4 0 0Z", PAPER)) + disc(0, 0, 1.6, GOLD);

export const DAISIES =
  band("M.6 36Q5 33 5.6 28M1 32L2 17", LEAF, 0.8) +
  STEM +
  ["2 16", "-2.4 25", "5.8 27"].map((at) => group(`translate(${at})`, DAISY)).join("");
