// The queens: long hair, a low coronet, a veil or lace collar, and a flower.

import { DAISIES, LILY, ROSE, TULIP } from "./held-objects.js";
import {
  CREAM, GOLD, INK, NAVY, OLD_GOLD, PAPER, SKIN, SUIT,
  band, beads, disc, flat, group, line, mirrored, shape,
} from "./shapes.js";
import { AUBURN, BLOND, CHESTNUT, RAVEN, SHADE, lady } from "./faces.js";
import { pip } from "./symbols.js";

/** @typedef {import("./faces.js").Hair} Hair */

const VEIL =
  shape("M0-15C-12-16-15-8-16 2C-17 11-20 16-23 24H25C22 16 19 11 18 2C17-8 14-16 0-15Z", PAPER) +
  beads("M-13-8C-15.6 2-15 10-20.6 22M15-8C17.4 2 17 10 22.6 22", OLD_GOLD, 0.9, 2);

const LACE_COLLAR = group(
  "translate(1 0)",
  mirrored(
    shape("M0 22H14L18 15Q21.2 12.6 19.4 9.6Q21.4 6 18.6 4Q19.2 0 16 0Q15-3.4 12-1.6L0 6Z", PAPER),
    line("M8 18L19 9.8M8 14L18.2 4.4M8 10L15.8.4", OLD_GOLD, 0.4),
  ),
);

/** @param {Hair} hair */
const backHair = (hair) =>
  shape("M0-15.6C-10-16-14-8-13 0C-12.4 5-15 8-14 13Q-13 18-8 20H12Q17 17 16.6 12C16 7 15 5 15.2-1C15.4-10 10-16 0-15.6Z", hair.base) +
  line("M-11 2C-10.6 7-13 10-11 15M-8.6 9Q-9.6 14-7 17", hair.strand);

const THROAT = shape("M-3.6 8V16H5.4V3", SKIN);
const CHIN_SHADOW = flat("M-3.3 11V14.2Q2 15.8 5.1 10.6V5Z", SHADE, 0.7);

/** @param {Hair} hair */
const parting = (hair) =>
  shape("M-3-9.4C-5-6-8-4.6-10 0C-13-7-9-15.6 0-15.6C10-16 15-9 13.4 0Q12 4 9 4.6C8.4-3 1-4 -3-9.4Z", hair.base) +
  line("M-3-9.4L-2.4-13M-5-10.4Q-8.4-8-9.8-4M0-10C4-6.6 9.6-6 10.6 1M4-11Q11-8.6 12.2-3", hair.strand) +
  disc(8.4, 6.4, 1.2, PAPER);

/** @param {Hair} hair */
const lock = (hair) =>
  shape("M10 2C12 8 7.6 11 9 16C10 20 13 21 11.4 26.6C17 24 17.4 19.6 16 15.6C14.6 11 17 6 13.4-2", hair.base) +
  line("M12.4 3C13.8 9 10.6 12 12 16Q14.6 20.6 13.4 23", hair.strand);

/** @param {Hair} hair */
const braid = (hair) =>
  [25, 21, 17, 13, 9, 5]
    .map((y, i) =>
      group(
        `translate(${11.8 + (i % 2)} ${y}) scale(${i % 2 ? -1 : 1} 1)`,
        shape("M-2.4-3.4C2-4 4 0 1.6 3.4C-2 3.4-4 0-2.4-3.4Z", hair.base),
        line("M-1-1.8Q.8-.4.8 1.6", hair.strand, 0.35),
      ),
    )
    .join("");

/** @param {string} points */
const coronet = (points) =>
  group(
    "translate(.8 0) rotate(3)",
    points,
    shape("M-9.6-14.2Q0-16.6 9.6-14.2L9.4-11.4Q0-13.6-9.4-11.4Z", GOLD),
    beads("M-7.2-13.3Q0-14.7 7.4-13.3", SUIT, 1.5, 3.61),
  );

const PEARL_POINTS =
  shape("M-9.4-14L-11.4-19L-7-16.4L-5.6-20.6L-2.6-16.8L0-22L2.6-16.8L5.6-20.6L7-16.4L11.4-19L9.4-14Z", GOLD) +
  mirrored(disc(11.4, -19.2, 1.1, PAPER), disc(5.6, -20.8, 1.1, PAPER)) +
  disc(0, -22.2, 1.3, PAPER);

const DIADEM =
  shape("M-9.6-14Q-12-18-9-18.6Q-6.6-21.4-4-20Q-2-21.4 0-23.6Q2-21.4 4-20Q6.6-21.4 9-18.6Q12-18 9.6-14Z", GOLD) +
  disc(0, -18.8, 1.8, SUIT) +
  mirrored(disc(5.6, -17.6, 1.1, PAPER));

/** @param {string} suit */
function gown(suit) {
  return (
    flat("M-5 48H5Q5.4 52 16 54L10 63H-10L-16 54Q-5.4 52-5 48Z", SKIN) +
    mirrored(
      line("M5 48Q5.4 52 16 54", INK, 0.5),
      shape("M15 54C29 53.6 39 59 40.4 70H12Z", SUIT),
      line("M28.6 58Q33 63 33.4 70", GOLD, 0.6),
      beads("M32.4 61.4Q35.6 65 36 70", CREAM, 1.2, 2.4),
      pip(suit, 25.4, 64.4, 6.6, GOLD),
      flat("M0 61Q11 61 15 54L17 70H0Z", NAVY),
      line("M0 63L7 70M5 62L13 70M11 60L16 65M0 70L9 61M6 70L15 61", GOLD, 0.55),
      shape("M14.6 53.6L19 54.2Q21.6 62 19 70H14.4Q17 62 14.6 53.6Z", CREAM),
      beads("M17.6 57.4Q19 63 17.2 69", SUIT, 1.5, 3.4),
    ) +
    band("M-14.6 54.6Q-11 61.4 0 61.4T14.6 54.6", GOLD, 1.6)
  );
}

const NECKLACE =
  beads("M-4 16Q0 22 6 15.6", OLD_GOLD, 1.7, 1.6) +
  beads("M-4 16Q0 22 6 15.6", PAPER, 1.1, 1.6) +
  disc(0.8, 21, 1.3, SUIT);

/**
 * @param {Hair} hair
 * @param {(hair: Hair) => string} tress
 * @param {string} points
 */
const head = (hair, tress, points) =>
  CHIN_SHADOW + NECKLACE + lady(hair) + tress(hair) + parting(hair) + coronet(points);

/** @type {Record<string, import("./courts.js").CourtFigure>} */
export const QUEENS = {
  C: {
    behind: VEIL + backHair(AUBURN) + THROAT,
    head: head(AUBURN, braid, DIADEM),
    body: gown("C"),
    held: DAISIES,
    facing: "right",
  },
  D: {
    behind: LACE_COLLAR + backHair(CHESTNUT) + THROAT,
    head: head(CHESTNUT, braid, PEARL_POINTS),
    body: gown("D"),
    held: TULIP,
    facing: "left",
  },
  H: {
    behind: VEIL + backHair(BLOND) + THROAT,
    head: head(BLOND, lock, DIADEM),
    body: gown("H"),
    held: ROSE,
    facing: "right",
  },
  S: {
    behind: LACE_COLLAR + backHair(RAVEN) + THROAT,
    head: head(RAVEN, lock, PEARL_POINTS),
    body: gown("S"),
    held: LILY,
    facing: "left",
  },
};
