// Timing and movement. CSS decides where a card lies; this makes it travel there.

import { PACES, settings } from "../common/settings.js";

const TRAVEL_MS = 340;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

let behind = false;

/** Drops the pauses, to catch up with a game that others have played on. @param {boolean} on */
export function hurry(on) {
  behind = on;
}

/** @param {number} milliseconds at normal speed */
function paced(milliseconds) {
  return milliseconds * PACES[/** @type {keyof typeof PACES} */ (settings.speed)];
}

/**
 * Pauses stay when motion is reduced: they are the time to read what happened.
 * @param {number} milliseconds at normal speed
 */
export function pause(milliseconds) {
  // A hidden tab's timers are slowed, and nobody is there to read.
  if (behind || document.hidden) return Promise.resolve();
  return new Promise((resolve) => setTimeout(resolve, paced(milliseconds)));
}

/**
 * @param {Element} element
 * @param {Keyframe[]} frames
 * @param {number} [milliseconds] at normal speed
 */
export function animate(element, frames, milliseconds = TRAVEL_MS) {
  if (reducedMotion.matches) return;
  element.animate(frames, { duration: paced(milliseconds), easing: "cubic-bezier(.2,.7,.3,1)" });
}

/** @param {HTMLElement} card */
function poseOf(card) {
  const box = card.getBoundingClientRect();
  const { rotate, scale } = getComputedStyle(card);
  return {
    x: box.left + box.width / 2,
    y: box.top + box.height / 2,
    width: card.offsetWidth * (parseFloat(scale) || 1),
    degrees: parseFloat(rotate) || 0,
  };
}

/**
 * Makes a change to the page, and slides every card from where it was to where it ends up.
 * @param {() => void} change
 */
export function rearrange(change) {
  const cards = [...document.querySelectorAll(/** @type {"div"} */ (".pile > .card"))];
  const before = cards.map(poseOf);
  change();
  for (const card of cards) card.getAnimations().forEach((animation) => animation.cancel());
  const after = cards.map(poseOf);
  cards.forEach((card, index) => {
    const [from, to] = [before[index], after[index]];
    const [dx, dy] = [from.x - to.x, from.y - to.y];
    if (!to.width || Math.hypot(dx, dy) + Math.abs(from.width - to.width) < 1) return;
    animate(card, [
      { translate: `${dx}px ${dy}px`, scale: from.width / to.width, rotate: `${from.degrees}deg` },
      { translate: "0 0", scale: 1, rotate: `${to.degrees}deg` },
    ]);
  });
}
