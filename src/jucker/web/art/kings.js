// The kings: bearded, in a tall crown and an ermine mantle.

import { AXE, ORB_STAFF, SWORD, sceptre } from "./held-objects.js";
import {
  GOLD, INK, NAVY, OLD_GOLD, PAPER, SUIT,
  band, beads, disc, flat, group, line, mirrored, shape,
} from "./shapes.js";
import { AUBURN, CHESTNUT, GREY, SILVER, elder } from "./faces.js";
import { pip } from "./symbols.js";

/** @typedef {import("./faces.js").Hair} Hair */

const CHEEK_LINE = "M9.6-1C8 5 4.6 7.4 1 7H-6Q-8.6 6.6-9.8 3.6";
const BEARDS = {
  pointed: `${CHEEK_LINE}C-12 12-8 19-3 25C3 20 12 14 9.6-1Z`,
  forked: `${CHEEK_LINE}C-12 11-10 19-6.6 24Q-3 22.6-2 19.6Q-.6 22.6 3 23.6C8 18 12 10 9.6-1Z`,
  curled: `${CHEEK_LINE}Q-12 8-10.4 11.6Q-11 16.4-7.4 17.4Q-6 21.6-2 20.4Q2.4 21.6 4 17.8Q8.6 17 8.8 12.4Q12 7 9.6-1Z`,
};

/**
 * @param {Hair} hair
 * @param {keyof typeof BEARDS} beard
 */
function head(hair, beard) {
  return [
    shape("M-9-10C-14-5-12 1-14 6C-15.6 11-11 14-6 12H9V-10Z", hair.base),
    line("M-11.2-3Q-11 3-12.2 7Q-12.4 10-10 10.4", hair.strand),
    elder(hair),
    shape("M6-9C9-4 8 2 8 7C8 12 10 14.4 13.4 14C17.6 13.4 18.4 9.4 16.4 6C14 1.6 16-4 12-9Z", hair.base),
    line("M10.4-6Q12 0 11.4 7C11.4 13 16.6 12.4 15 8.4Q14 7.4 13.4 8.8M12.6-5Q13.4 0 13.4 4", hair.strand),
    shape(BEARDS[beard], hair.base),
    line("M-7.6 11.4Q-7.6 15-5.6 18M-3.6 13Q-4 15.6-3 18.4M.4 12.6Q1.2 15.6 0 18.6M4.4 10.6Q5 13.6 3.4 16.4M7.6 6.6Q8 9.6 6.8 12.4", hair.strand),
    shape("M-5 8.4H.4Q-.4 10.8-2.4 10.8T-5 8.4Z", "#d4695e"),
    shape("M-2.6 6.2C0 4.8 2.6 8.6 6 7.2C4.6 11 -.4 10-2.6 7.9C-4.4 10-8.6 10.6-10 7.2C-7 8.4-5 5-2.6 6.2Z", hair.base),
  ].join("");
}

/** @param {string} top */
const crown = (top) =>
  group(
    "translate(1 0)",
    top,
    shape("M-12.2-11Q0-13.6 12.2-11L11.8-6.4Q0-8.8-11.8-6.4Z", GOLD),
    disc(0, -10.2, 1.7, SUIT),
    mirrored(disc(5, -9.7, 1, PAPER), disc(9, -9.2, 1.2, NAVY)),
  );

const POINTED_CROWN = crown(
  shape("M-11-11C-13-23 13-23 11-11Z", SUIT) +
    shape("M-12-11L-15.6-21Q-11-15-8.6-15.4L-7.6-21.6Q-5-15.6-3-15.8L0-22.6L3-15.8Q5-15.6 7.6-21.6L8.6-15.4Q11-15 15.6-21L12-11Z", GOLD) +
    mirrored(disc(15.4, -20.8, 1.3, GOLD), disc(7.6, -21.6, 1.3, GOLD)) +
    disc(0, -22.4, 1.5, GOLD) +
    line("M-11.6-12.6Q0-15.2 11.6-12.6", OLD_GOLD, 0.6),
);

const ARCHED_CROWN = crown(
  mirrored(
    shape("M0-19.4C7-24 19-21 12-11H0", SUIT),
    band("M0-19C7-23.4 18.4-21 12-11.4", GOLD, 1.8),
    beads("M3-20.5C9-22.4 17-20 12.6-12.6", PAPER, 1.1, 2.2),
    shape("M3.6-12Q4.4-15.4 7-17.4Q9-15 9.6-11Z", GOLD),
  ) +
    shape("M-2-12L-1.5-20.4H1.5L2-12Z", GOLD) +
    disc(0, -21.8, 2.1, GOLD),
);

const ERMINE_TAILS = [[12.4, 54.4], [19.6, 55.4], [15.8, 60], [12.6, 65], [18.6, 65.6]]
  .map(([x, y]) => `M${x} ${y - 1.5}q1.7 2.4 0 3.4q-1.7-1 0-3.4z`)
  .join("");

/** @param {string} suit */
function mantle(suit) {
  return (
    mirrored(
      shape("M14 50C30 51 40 58 40.4 70H14Z", SUIT),
      pip(suit, 30.4, 63.8, 7.2, GOLD),
      line("M24 53.8C33 56 38 61 38.4 70", GOLD, 0.7),
      flat("M0 48H11V70H0Z", NAVY),
      shape("M7 46.6Q17 47 25 52.6Q25.6 61 22 70H8.6Q11 58 7 46.6Z", PAPER),
      flat(ERMINE_TAILS, INK),
      band("M25 53Q25.6 61 22.2 70", GOLD, 1.2),
    ) +
    beads("M-8.4 58.4Q0 68 8.6 58.4", INK, 3.2, 2.5) +
    beads("M-8.4 58.4Q0 68 8.6 58.4", GOLD, 2.4, 2.5)
  );
}

/** @type {Record<string, import("./courts.js").CourtFigure>} */
export const KINGS = {
  C: {
    head: head(CHESTNUT, "curled") + ARCHED_CROWN,
    body: mantle("C"),
    held: ORB_STAFF,
    facing: "left",
  },
  D: {
    head: head(AUBURN, "forked") + POINTED_CROWN,
    body: mantle("D"),
    held: AXE,
    facing: "right",
  },
  H: {
    head: head(SILVER, "curled") + ARCHED_CROWN,
    body: mantle("H"),
    held: sceptre("H"),
    facing: "left",
  },
  S: {
    head: head(GREY, "pointed") + POINTED_CROWN,
    body: mantle("S"),
    held: SWORD,
    facing: "right",
  },
};
