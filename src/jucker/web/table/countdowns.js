// The turn timer's countdown, and the countdown to the next deal. The server keeps the real time,
// and sends the seconds left whenever they change.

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
let tickTimer = 0;
/**
 * The seat on turn at the server. The animations may not have reached that turn yet.
 * @type {number | null}
 */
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
  // The server adds time for animating the last moves, so cap the count at the table's limit.
  const seconds = Math.min(turn ?? 0, room?.timer ?? 0);
  set(clockChip, { hidden: turn === null, "data-urgent": seconds <= URGENT_SECONDS });
  set(clockChip, { "aria-label": t("table.seconds_left", { seconds }) });
  clockChip.textContent = String(seconds);
  dealCountdown.textContent = deal === null ? "" : t("table.dealing_in", { seconds: deal });
  clearTimeout(tickTimer);
  if (turn || deal) tickTimer = setTimeout(tick, TICK_MS);
}

on("room", ({ clock }) => start("turn", clock));
on("ready", ({ clock }) => start("deal", clock));
onUpdate(({ clock, view }) => {
  if (timedSeat !== view.turn) clockChip.remove();
  timedSeat = view.turn;
  deadlines.deal = null;
  start("turn", clock);
});
