// The jacks: beardless, in a feathered hat and a slashed doublet.

import { HALBERD, PARTISAN, PENNANT, TORCH } from "./held-objects.js";
import {
  CREAM, GOLD, INK, NAVY, OLD_GOLD, PAPER, SKIN, SUIT,
  band, beads, disc, flat, group, line, mirrored, shape,
} from "./shapes.js";
import { AUBURN, BLOND, BROWN, CHESTNUT, NECK, profile, youth } from "./faces.js";
import { pip } from "./symbols.js";

/** @typedef {import("./faces.js").Hair} Hair */

/**
 * A pageboy cut around a face.
 * @param {Hair} hair
 */
const pageboy = (hair) =>
  shape("M-9-11C-14-5-11.6 0-12.8 4C-13.4 8-9.6 9.6-5 8V-11Z", hair.base) +
  line("M-11-4Q-10.8 1-11.4 4Q-11.4 6.4-9.8 6.8", hair.strand) +
  youth(hair) +
  shape("M-10.4-11Q-11-7-9.8-4.6Q-7.4-5.6-6-7.6Q0-5 5.6-6.8C8.4-3 8 0 7.6 3.4C7 8 9 10 11.8 9.8C15.4 9.6 16.4 6.6 15.2 3.4C14 0 16-5 11.6-11Z", hair.base) +
  line("M8.6-6Q10.4-1 9.6 3.6C9.2 8.4 14.2 8.6 13.4 4.8M11.2-6Q12.8-2 12 3", hair.strand);

/**
 * Curls around a face.
 * @param {Hair} hair
 */
const curls = (hair) =>
  shape("M-9-11Q-13.6-8-12.2-3.6Q-14.6 0-12.2 3Q-13.4 8-8 8.4H-5V-11Z", hair.base) +
  youth(hair) +
  shape("M-10.4-11Q-11.6-5-7-6.4Q-4-4.6-2-7Q1.6-4.8 4-7Q8.4-6 7.2-2.4Q9.2 0 7.6 3Q6.4 6.6 8.4 8Q9 12 13 10.4Q17 9.4 15.4 5Q18 1.6 15.2-1.6Q17-7 11.6-11Z", hair.base) +
  line("M10-4.6c3.4-1.6 4.6 3 1.6 3M10.4 1c3.8-1.6 5 3.4 1.8 3.2M9.8 6c-.4 3.6 4.2 3.4 3.6.8", hair.strand, 0.55);

/**
 * Hair swept behind the ear, around a profile.
 * @param {Hair} hair
 */
const swept = (hair) =>
  profile(hair) +
  shape("M-8.6-11Q-10.6-7.6-9-5.4Q-6-5.8-4.4-7.4Q-2-5.8.6-6Q1.8-2 .8 2.2L3.6 1.4L5.4 5Q5.6 10.4 9.6 10.2Q13 11.4 15.6 8.4Q13.4 7.8 13.4 5.6Q15.2 5 15.8 3C12.6 1.6 15-5 10.6-11Z", hair.base) +
  line("M3.4-6.4Q4.4-4 4-2.4M6.4-6Q8.6-1 7.8 4Q7.8 7.6 10 8.4M9.8-6Q11.4-2 10.8 2Q10.8 5 12 6.4", hair.strand) +
  shape("M2.8.4C3.4-2.2 6.6-1.6 6.2 1.6Q5.8 5.4 3 5", SKIN) +
  line("M4 .6Q5.4.4 4.4 3.2", INK, 0.3);

const PLUME =
  shape("M2-13C1-21 9-25.6 16-23.4C22.6-21 23.6-13 20.4-6.4Q18.6-8 18.8-10.8Q17-10.6 16.6-14Q14.6-13 13.4-16Q11.6-14 9.8-15.6Q7.6-12.4 2-13Z", PAPER) +
  line("M3-14C7-22 19-24 20.4-10M8-18.4L8.6-21.6M12-19.8L13.6-22.4M16.4-18.8L19-20M19-15.6L21.2-15.8M13.4-16L12.4-19.6M16.6-14L16-18.6", OLD_GOLD, 0.4);

const BROOCH = disc(0, 0, 2.3, GOLD) + disc(0, 0, 1, NAVY);

const BERET = [
  shape("M-10.6-9C-19-10-19-17.6-11-20C-2-22.8 13-21 16.4-14.6C17.8-11 15-8.4 12.4-7.4Z", SUIT),
  flat("M-13.4-12.4Q-15-16-11.6-18Q-13 -15-13.4-12.4ZM-8.6-13Q-10-17.4-6-19.6Q-6.6-16-8.6-13ZM-3.2-13.2Q-4-17.6-.4-20Q-.8-16-3.2-13.2Z", CREAM),
  PLUME,
  shape("M-10.8-11.6Q1-13.6 13.2-9.8L12.6-6.4Q1-10-10.4-8.2Z", GOLD),
  beads("M-8.6-10.1Q1-11.7 12-8.4", NAVY, 1.2, 2.8),
  group("translate(3.6 -12.4)", BROOCH),
].join("");

const HUNTING_HAT = [
  shape("M-11-10C-7-17 0-23.6 6-22.6C10-20 12-14 12.6-8Z", SUIT),
  line("M-6-13.6Q-1-19.6 5-20.8", GOLD, 0.6),
  shape("M3-12C5-20 12-24.6 20.4-24.2Q19.6-21.4 17.2-20.4L17.8-19.4Q15.6-17 13.2-17L13.4-15.8Q9-13 3-12Z", PAPER),
  line("M4-12.6Q10-20.6 18.6-23.4", OLD_GOLD, 0.5),
  shape("M-18-7.4C-8-12.6 4-12.4 14.6-16C16.4-12 15.6-8 13-5C4-8.6-8-8.8-18-7.4Z", GOLD),
  beads("M-5.6-9.8Q5-10.6 13.6-10.4", NAVY, 1.4, 3),
].join("");

const BROAD_HAT = [
  shape("M-10-11C-11-20-6-22.6 0-22.4C7-22 11-19 11.4-10Z", SUIT),
  band("M-9.6-15Q0-17.6 10.4-13", GOLD, 1.8),
  PLUME,
  shape("M-19-14.6C-12-12.4-6-14.4 1-13C8-11.6 13-10 19.4-4.6C14-3.6 9-7.6 1-8.2C-8-9-16-5.6-19-14.6Z", SUIT),
  line("M-18-13.8C-12-11.8-6-13.8 1-12.4C8-11 13-9.4 18.2-5", GOLD, 1),
  group("translate(3.4 -15.2)", BROOCH),
].join("");

const ROLLED_CAP = [
  shape("M-11-13C-13-21-6-23 0-22.6C8-22 13-18 12-10Z", SUIT),
  group("translate(0 -1)", PLUME),
  shape("M-10.6-7.6C-18-8-17.4-16-10-16.2Q3-16.6 13-12.6C18-10 16.4-5.6 12.6-6Q1-10-10.6-7.6Z", SUIT),
  line("M-13.6-9.6Q-13.6-13.4-10.6-15.2M-8.4-9Q-7.8-13-4.8-15.2M-2.6-9.4Q-2-12.8 1-14.8M3.2-9.2Q4-12.2 6.6-13.8M9-7.9Q9.8-10.8 12-12", GOLD, 1.5),
  group("translate(2 -17)", BROOCH),
].join("");

const RUFF =
  shape("M-7 48.6Q-12.6 49-12 52.4Q-12.4 55.6-8.8 55.2Q-7.6 58-4.6 56.8Q-2.4 59.2 0 57.4Q2.4 59.2 4.6 56.8Q7.6 58 8.8 55.2Q12.4 55.6 12 52.4Q12.6 49 7 48.6Q0 53-7 48.6Z", PAPER) +
  line("M0 53V57.4", INK, 0.35) +
  mirrored(line("M3 52.6L4.6 56.8M5.6 51.8L8.8 55.2M7.6 50.6L12 52.4", INK, 0.35));

const POINTED_COLLAR =
  mirrored(
    shape("M0 53L7 48.4L14.6 52Q12.6 57.6 6.6 60.6Z", PAPER),
    beads("M12.4 52.8Q10.6 56.4 6.8 58.4", OLD_GOLD, 0.9, 1.7),
  ) + disc(0, 53.4, 1.4, GOLD);

/**
 * @param {string} suit
 * @param {string} sleeve
 * @param {string} front the pattern on one side of the shirt
 * @param {string} collar
 */
function doublet(suit, sleeve, front, collar) {
  return (
    mirrored(
      shape("M20 54C31 51 40 59 40 70H20Z", SUIT),
      sleeve,
      shape("M0 51L8 49.6L22 53.6Q25.6 61 24.6 70H0", SUIT),
      band("M21.6 54Q25.2 61 24.4 70", GOLD, 2.2),
      beads("M22.4 56Q24.8 62 24.4 70", NAVY, 1.1, 2.6),
      flat("M0 52H7.6V70H0Z", CREAM),
      front,
      band("M7.8 53V70", GOLD, 1.3),
      pip(suit, 15.8, 63.6, 7.6, GOLD),
    ) + collar
  );
}

const CHEVRONS = line("M0 60.4L7 57M0 64L7 60.6M3 66.2L7 64.2", NAVY, 1.3);
const STRIPES = line("M1.6 54V70M4.8 54V70", NAVY, 1.4);

const SLASHED = shape("M25.6 56Q30.6 61 29 69Q26.4 63 25.6 56ZM29.4 56.4Q35 61 34 69Q31.8 62 29.4 56.4ZM34 59Q38.4 63 38 69Q36.4 64 34 59Z", CREAM);
const PANED = shape("M24 53.6Q31 59 31 70H28Q28 60 22 55ZM29.4 54.4Q37 60 37 70H34Q34 60 26.6 53.6Z", GOLD);

/** @type {Record<string, import("./courts.js").CourtFigure>} */
export const JACKS = {
  C: {
    behind: NECK,
    head: curls(CHESTNUT) + ROLLED_CAP,
    body: doublet("C", PANED, STRIPES, RUFF),
    held: PARTISAN,
    facing: "left",
  },
  D: {
    behind: NECK,
    head: pageboy(AUBURN) + BROAD_HAT,
    body: doublet("D", SLASHED, STRIPES, POINTED_COLLAR),
    held: PENNANT,
    facing: "right",
  },
  H: {
    behind: NECK,
    head: swept(BLOND) + BERET,
    body: doublet("H", PANED, CHEVRONS, RUFF),
    held: TORCH,
    facing: "left",
  },
  S: {
    behind: NECK,
    head: swept(BROWN) + HUNTING_HAT,
    body: doublet("S", SLASHED, CHEVRONS, POINTED_COLLAR),
    held: HALBERD,
    facing: "right",
  },
};
