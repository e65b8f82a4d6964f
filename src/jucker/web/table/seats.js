// Draws the seats: each player's name, role, tricks won and speech bubble.

import { suitIcon } from "../art/cards.js";
import { cardLabel } from "../common/card.js";
import { byId, el, fill, set } from "../common/dom.js";
import { levelName, say, shortNames, t } from "../common/text.js";
import { personInSeat } from "../friends/room.js";
import { pile } from "./card-piles.js";
import { clockFor } from "./countdowns.js";

/** @type {{root: HTMLElement, nameplate: HTMLElement, count: HTMLElement, bubble: HTMLElement}[]} */
let parts = [];
const SHORT_NAME_LENGTH = 7;
const bidBox = el("p", { class: "bid-box" });

/** @type {(name: string, kind: string) => HTMLElement} */
const newPile = (name, kind) => el("div", { class: `pile ${kind}`, "data-pile": name });

/** @param {View} view */
export function buildSeats(view) {
  parts = view.seats.map(({ place, side }, seat) => {
    const [nameplate, count] = [el("div", { class: "nameplate" }), el("span", { class: "count" })];
    const bubble = el("div", { class: "bubble" });
    const root = el(
      "div",
      { class: `seat ${place}`, role: "group", "data-side": side },
      place !== "south" && newPile(`hand:${seat}`, "backs"),
      nameplate,
      el("div", { class: "tricks-won" }, newPile(`won:${seat}`, "won"), count),
      bubble,
    );
    return { root, nameplate, count, bubble };
  });
  // A watcher sees the table from seat 0, whose cards stay face down.
  set(fill(byId("hand")), {
    "data-pile": `hand:${view.seat ?? 0}`,
    "data-watching": view.seat === null,
    "aria-label": view.seat === null ? t("friends.watching") : t("terminal.hand"),
    tabindex: -1,
  });
  fill(
    set(byId("felt"), { "aria-label": t("table.felt"), "data-seats": view.seats.length }),
    ...parts.map(({ root }) => root),
    set(newPile("kitty", "kitty"), { "data-label": view.kitty > 0 && t("table.kitty") }),
    newPile("upcard", "upcard"),
    bidBox,
    ...view.seats.map(({ place }, seat) => newPile(`trick:${seat}`, `played ${place}`)),
  );
}

/** @type {(view: View, seat: number) => (HTMLElement | false)[]} */
function chips(view, seat) {
  const { alone, out } = view.seats[seat];
  const role = alone ? t("chip.alone") : t("chip.maker");
  /** @type {(kind: string, ...content: (Node | string)[]) => HTMLElement} */
  const chip = (kind, ...content) => el("span", { class: `chip ${kind}` }, ...content);
  const isMaker = view.maker === seat;
  const person = personInSeat(seat);
  return [
    !!person?.covered && chip("out", t("chip.bot")),
    !!person?.away && !person.covered && chip("away", t("chip.away")),
    view.turn === seat && clockFor(seat),
    view.dealer === seat && chip("dealer", t("chip.dealer")),
    isMaker && view.trump !== null && chip("maker", suitIcon(view.trump), role),
    alone && !isMaker && chip("lone", role),
    out && chip("out", t(view.sides.length === view.seats.length ? "chip.dropped" : "chip.out")),
  ];
}

/** @type {(name: string, label: string | null) => void} */
function describePile(name, label) {
  set(pile(name), { role: label && "img", "aria-label": label });
}

/** @param {View} view */
export function showSeats(view) {
  const names = shortNames(view.seats);
  view.seats.forEach(({ name, tricks, out, said }, seat) => {
    const { root, nameplate, count, bubble } = parts[seat];
    const onTurn = view.turn === seat;
    set(root, { "aria-label": say(name), "data-turn": onTurn, "data-out": out && !onTurn });
    fill(
      set(nameplate, { title: levelName(view.bots[seat]) ?? say(name) }),
      el("b", { class: names[seat].length > SHORT_NAME_LENGTH && "long" }, names[seat]),
      onTurn &&
        el("span", { class: "visually-hidden" }, t("chip.turn", { you: seat === view.seat })),
      ...chips(view, seat),
    );
    const label = t("word.tricks", { count: tricks });
    fill(set(count, { role: "img", "aria-label": label, hidden: !tricks }), String(tricks));
    const words = said ? say(said) : "";
    if (bubble.textContent !== words) fill(bubble, words && el("span", {}, words));
    const play = view.trick.find((played) => played.seat === seat);
    describePile(`trick:${seat}`, play ? `${say(name)}: ${cardLabel(play)}` : null);
  });
  const bid = view.bid_box && el("b", {}, say(view.bid_box));
  fill(set(bidBox, { hidden: !bid }), el("small", {}, t("table.bid_box")), bid);
  describePile("upcard", view.upcard && t("event.upcard", { card: view.upcard }));
  const nearest = view.seat ?? 0;
  set(byId("hand"), { "data-out": view.seats[nearest].out && view.turn !== nearest });
}
