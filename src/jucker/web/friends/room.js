// Who is at the table, as the server last told it.

import { t } from "../common/text.js";
import { toast } from "../common/toast.js";
import { on, onUpdate, send } from "../table/reconnecting-socket.js";

/** @type {Room | null} */
export let room = null;
/** @type {"waiting" | "dealing" | "between" | "over"} */
export let stage = "waiting";

export const me = () => room?.people.find(({ id }) => id === room?.you);
export const host = () => room?.people.find(({ id }) => id === room?.host);
export const isHost = () => !!me() && me() === host();

/** @param {number} seat */
export const inSeat = (seat) => room?.people.find((person) => person.seat === seat);

/** @param {number} seat */
export const seatName = (seat) => inSeat(seat)?.name ?? t("who.bot", { number: seat + 1 });

/** @type {typeof send} */
export function request(wish) {
  const sent = send(wish);
  if (!sent) toast(t("table.reconnecting"), "refusal");
  return sent;
}

/** @type {(() => void)[]} */
const watchers = [];

/** Calls it whenever the people or the stage change. @param {() => void} watcher */
export function watchRoom(watcher) {
  watchers.push(watcher);
}

on("room", (told) => {
  room = told;
  if (stage === "waiting" && told.started) stage = "dealing";
  watchers.forEach((watcher) => watcher());
});

onUpdate(({ view }) => {
  const before = stage;
  stage = view.ending ? "over" : view.result ? "between" : "dealing";
  if (stage !== before) watchers.forEach((watcher) => watcher());
});

/** The reader knows of these already, when they are about the reader. */
const OWN_DOING = /\.(joined|renamed|sat|stood|covered|uncovered)$/;

on("notice", ({ text: [code, args] }) => {
  const you = !!args.who && args.who === me()?.name;
  // Before the game, the list of seats tells it all.
  if (stage !== "waiting" && !(you && OWN_DOING.test(code))) toast(t(code, { ...args, you }));
});
