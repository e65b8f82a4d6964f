// The card back. Many are on screen and moving at once, so each repeated figure is one path.

import { CREAM, GOLD, beads, disc, flat, group, line } from "./shapes.js";

const FIELD = "#9a1b2b";
const SHADOW = "#6f1120";

/** Four-pointed stars on a diagonal grid; their tips meet to form a trellis. */
function trellis() {
  let d = "";
  for (let y = -55; y <= 55; y += 10) {
    for (let x = -35; x <= 35; x += 10) {
      d += `M${x} ${y - 5}a5 5 0 0 0 5 5a5 5 0 0 0-5 5a5 5 0 0 0-5-5a5 5 0 0 0 5-5z`;
    }
  }
  return d;
}

/**
 * A ring of pointed petals about the origin.
 * @param {number} count
 * @param {number} inner the radius at which a petal starts
 * @param {number} outer the radius of its tip
 * @param {number} width
 * @param {number} [phase] the ring's rotation, in petals
 */
function petals(count, inner, outer, width, phase = 0) {
  let d = "";
  for (let i = 0; i < count; i++) {
    const angle = (2 * Math.PI * (i + phase)) / count;
    const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
    /** @type {(along: number, across: number) => string} */
    const at = (along, across) =>
      `${(along * sin + across * cos).toFixed(2)} ${(across * sin - along * cos).toFixed(2)}`;
    const belly = inner + (outer - inner) * 0.6;
    d += `M${at(inner, 0)}Q${at(belly, width)} ${at(outer, 0)}`;
    d += `Q${at(belly, -width)} ${at(inner, 0)}`;
  }
  return d;
}

const CARTOUCHE = "M0-47C7-32 31-25 31 0S7 32 0 47C-7 32-31 25-31 0S-7-32 0-47Z";
const CARTOUCHE_INNER = "M0-40.5C8-29 28-22.5 28 0S8 29 0 40.5C-8 29-28 22.5-28 0S-8-29 0-40.5Z";
const CORNERS = "M-40-60h15a15 15 0 0 1-15 15zM40-60v15a15 15 0 0 1-15-15zM40 60h-15a15 15 0 0 1 15-15zM-40 60v-15a15 15 0 0 1 15 15z";
const SPARKS = [[-34, -54], [34, -54], [-34, 54], [34, 54], [0, -29], [0, 29]]
  .map(([x, y]) => `M${x} ${y - 4}q1 3 4 4q-3 1-4 4q-1-3-4-4q3-1 4-4z`)
  .join("");

export function back() {
  return group(
    "translate(50 70)",
    `<rect x="-44.5" y="-64.5" width="89" height="129" rx="3.5" fill="${FIELD}"/>`,
    flat(trellis(), "#c8524c", 0.75),
    `<path d="${CARTOUCHE}${CORNERS}" fill="${SHADOW}" stroke="${GOLD}" stroke-width="1.2"
      stroke-linejoin="round"/>`,
    line("M-40-60H40V60H-40Z", GOLD, 1.2),
    line(CARTOUCHE_INNER, GOLD, 0.45),
    beads("M0-23A23 23 0 0 1 0 23A23 23 0 0 1 0-23", CREAM, 1.5, (46 * Math.PI) / 32),
    flat(petals(8, 8, 19, 4.4, 0.5) + SPARKS, GOLD),
    `<path d="${petals(8, 2, 21, 6.4)}" fill="${CREAM}" stroke="${SHADOW}" stroke-width=".7"/>`,
    flat(petals(8, 6, 15, 1.8), FIELD),
    `<circle r="4.2" fill="${GOLD}" stroke="${SHADOW}" stroke-width="1"/>`,
    disc(0, 0, 1.6, SHADOW),
  );
}
