// Countdowns. The server keeps the time, and says how much is left whenever that changes.

import { el, set } from "../common/dom.js";
import { t } from "../common/text.js";
import { room } from "../friends/room.js";
import { on, onUpdate } from "./reconnecting-socket.js";

const URGENT_SECONDS = 5;
const TICK_MS = 250;

const clockChip = el("span", { class: "chip clock", role: "timer", hidden: true });
export const dealCountdown = el("span", { role: "timer" });

/** @type {{turn: number | null, deal: number | null}} */
const deadlines = { turn: null, deal: null };
let ticking = 0;
/** The seat on turn, which the page may not have come to yet. @type {number | null} */
let timedSeat = null;

/** @param {number} seat */
export const clockFor = (seat) => seat === timedSeat && clockChip;

/** @type {(name: keyof typeof deadlines, seconds: number | null) => void} */
function start(name, seconds) {
  deadlines[name] = seconds === null ? null : performance.now() + seconds * 1000;
  tick();
}

/** @param {number | null} deadline */
const secondsTo = (deadline) =>
  deadline === null ? null : Math.max(0, Math.ceil((deadline - performance.now()) / 1000));

function tick() {
  const [turn, deal] = [secondsTo(deadlines.turn), secondsTo(deadlines.deal)];
  // The server adds the time that the page needs to show the last moves.
  const seconds = Math.min(turn ?? 0, room?.timer ?? 0);
  set(clockChip, { hidden: turn === null, "data-urgent": seconds <= URGENT_SECONDS });
  set(clockChip, { "aria-label": t("table.seconds_left", { seconds }) });
  clockChip.textContent = String(seconds);
  dealCountdown.textContent = deal === null ? "" : t("table.dealing_in", { seconds: deal });
  clearTimeout(ticking);
  if (turn || deal) ticking = setTimeout(tick, TICK_MS);
}

on("room", ({ clock }) => start("turn", clock));
on("ready", ({ clock }) => start("deal", clock));
onUpdate(({ clock, view }) => {
  if (timedSeat !== view.turn) clockChip.remove();
  timedSeat = view.turn;
  deadlines.deal = null;
  start("turn", clock);
});
