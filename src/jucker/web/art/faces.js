// The faces of the courts. Each looks left, with its eyes at y = 0 and its chin at y = 14.

import { INK, PAPER, SKIN, disc, flat, group, line, shape } from "./shapes.js";

export const SHADE = "#e6ab86";
const BLUSH = "#ee8474";
const LIPS = "#bf3a3c";

/** @typedef {{base: string, strand: string}} Hair */

export const BLOND = { base: "#f0c766", strand: "#a06d1e" };
export const AUBURN = { base: "#c8682e", strand: "#763113" };
export const CHESTNUT = { base: "#96592f", strand: "#4a2612" };
export const BROWN = { base: "#b98546", strand: "#613b18" };
export const RAVEN = { base: "#54403f", strand: "#221a1e" };
export const SILVER = { base: "#eceae6", strand: "#85858f" };
export const GREY = { base: "#bfc1c8", strand: "#63656f" };

export const NECK =
  shape("M-5.4 8V16L-7 22H9L7 15V3Z", SKIN) + flat("M-5.1 11V15.4Q2 17 6.7 10V5Z", SHADE, 0.8);

/** @param {boolean} lashes */
function eye(lashes) {
  return (
    flat("M-2.7 .3Q-.2-2.5 2.8 0Q0 2.2-2.7 .3Z", PAPER) +
    `<g stroke="none">${disc(-0.35, -0.05, 1.25, "#33303f")}${disc(-0.7, -0.4, 0.35, PAPER)}</g>` +
    line(`M-2.7 .3Q-.2-2.5 2.8 0${lashes ? "l.9-.7" : ""}`, INK, lashes ? 0.75 : 0.62) +
    line("M-1.8 1.1Q.2 1.8 2.2.7", "#b67c5c", 0.3)
  );
}

/** @param {boolean} lashes */
const eyes = (lashes) =>
  group("translate(2.5 -.2)", eye(lashes)) +
  group("translate(-6.2 -.2) scale(-.76 .96)", eye(lashes));

const CHEEKS =
  flat("M1 5a3 2.2 0 1 0 6 0a3 2.2 0 1 0-6 0", BLUSH, 0.3) +
  flat("M-8.8 4.6a1.4 1.9 0 1 0 2.8 0a1.4 1.9 0 1 0-2.8 0", BLUSH, 0.3);

const NOSE =
  flat("M-3-2.4Q-3.1 1.4-4.5 4.4L-2.6 5.6Q-1.6 2-3-2.4Z", SHADE, 0.45) +
  line("M-3.1-1.2Q-3.3 1.8-4.5 4.2Q-4.6 5.3-3 5.5Q-2 5.7-1.1 5", INK, 0.4);

const MAN = "M-9-11C-10.2-6-10-3-9.6-.5C-10.2 3-9.4 7.4-7.2 10.8C-6 12.8-4.6 14-2 14C3 14 8.6 10 9.8 4L10-11Z";

/** @param {Hair} hair */
export function youth(hair) {
  return [
    shape(MAN, SKIN),
    CHEEKS,
    eyes(false),
    line("M-.4-3.1Q2.6-4.9 5.7-3.2M-3.9-3Q-6.2-4.4-8.4-3.3", hair.strand, 0.85),
    NOSE,
    flat("M-4.6 8.7Q-2 9.4.6 8.3Q-.4 10.5-2.3 10.4Q-4 10.3-4.6 8.7Z", "#dd7d6c"),
    line("M-5.2 8.3Q-2 9.5 1.5 7.8M1.3 7.3l.6.8", "#7d2c28", 0.5),
  ].join("");
}

/**
 * A wide grin, with one eyebrow raised.
 * @param {Hair} hair
 */
export function jester(hair) {
  return [
    shape(MAN, SKIN),
    CHEEKS,
    CHEEKS,
    eyes(false),
    line("M-.4-3.6Q2.8-6.6 5.8-3.8M-3.9-3Q-6.2-4.6-8.4-3.2", hair.strand, 0.85),
    NOSE,
    flat("M-6 7.2Q-2 8.4 3 6.4Q1.6 11.4-2.2 11.3Q-5 11-6 7.2Z", LIPS),
    flat("M-5.4 7.5Q-2 8.5 2.3 6.8Q1.4 9.2-2.2 9.5Q-4.6 9.3-5.4 7.5Z", PAPER),
    line("M-6 7.2Q-2 8.4 3 6.4M2.6 5.7l1 1.1", "#7d2c28", 0.45),
  ].join("");
}

/**
 * The one-eyed jacks of tradition, hearts and spades, are seen from the side.
 * @param {Hair} hair
 */
export function profile(hair) {
  return [
    shape("M-7.4-11C-8.6-7.4-9-4.4-8.6-1.8Q-9.6 1-11.4 3.7Q-11.8 5.1-9.1 5.6Q-9 6.6-9.6 7.5L-8.8 8.4Q-9.6 9.5-8.2 10.4C-9 13-7.6 14.4-5.2 14.1C0 13.4 6 10.4 8 4V-11Z", SKIN),
    flat("M-4.6 4.8a3.2 2.5 0 1 0 6.4 0a3.2 2.5 0 1 0-6.4 0", BLUSH, 0.3),
    group("translate(-4.3 -.3) scale(.88 1.05)", eye(false)),
    line("M-7.4-3.2Q-4.2-5-.9-3.1", hair.strand, 0.9),
    line("M-8.6 5Q-7.2 5.4-7.2 3.9", INK, 0.35),
    flat("M-9.3 7.4L-6 8.1Q-7 9.8-8.7 9.7L-8.6 8.4Z", "#dd7d6c"),
    line("M-8.8 8.4Q-6.8 8.7-5.2 7.6", "#7d2c28", 0.5),
  ].join("");
}

/** @param {Hair} hair */
export function lady(hair) {
  return [
    shape("M-8.6-11C-10-6-9.8-3-9.4-.5C-9.8 3.4-8.8 7-6.4 10.2C-5 12.2-3.8 13.2-2 13.2C2.4 13.2 8 8.6 9.4 3L10-11Z", SKIN),
    CHEEKS,
    eyes(true),
    line("M-.2-3.3Q2.8-5.2 5.8-3.3M-4.1-3.3Q-6.2-4.8-8.2-3.5", hair.strand, 0.55),
    line("M-3.1 0Q-3.3 2.2-4.1 4Q-4.1 5-2.8 5.1Q-2.1 5.2-1.5 4.8", "#8a5440", 0.4),
    flat("M-4.9 8Q-3.6 6.7-2.5 7.4Q-1.2 6.7.8 7.8Q-.4 10-2.4 9.9Q-4.2 9.8-4.9 8Z", LIPS),
    line("M-4.9 8Q-2.4 8.9.8 7.8", "#7d1f26", 0.35),
  ].join("");
}

/**
 * The mouth is left to the beard.
 * @param {Hair} hair
 */
export function elder(hair) {
  return [
    shape(MAN, SKIN),
    CHEEKS,
    eyes(false),
    line("M-.5-2.7Q2.8-4.6 6-2.7M-3.8-2.7Q-6.2-4.2-8.6-2.9", hair.strand, 1.15),
    line("M1 2.3Q3 3 5 1.9", "#b67c5c", 0.3),
    NOSE,
  ].join("");
}
