// What happened before a position, for someone who was not there.

import { cardTag } from "../coach/prices.js";
import { el, set } from "../common/dom.js";
import { cardName, say, t } from "../common/text.js";

/** The bubbles, the plates or the dealer's place tell these. */
const IMPLIED = ["event.pass", "event.discard_unseen", "event.sits_out", "event.together"];
const ABOUT_THE_UPCARD = ["event.pick_up", "event.turn_down"];
/** Stands for the card in a sentence, until its picture takes its place. */
const GAP = "\0";

/** @type {(code: string, args: Message[1], card: string) => HTMLElement} */
function withCard(code, args, card) {
  const [before, after] = t(code, { ...args, upcard: GAP }).split(GAP);
  const name = el("span", { class: "unseen" }, cardName(card));
  return el("span", {}, before, cardTag(card), name, after);
}

/** @type {(view: Scene, past: Advice["story"]) => (HTMLElement | string)[]} */
function callsSoFar(view, { calls, upcard }) {
  const sentences = calls.flatMap(([code, args]) => {
    if (upcard && ABOUT_THE_UPCARD.includes(code))
      return [withCard(code.replace("event", "quiz"), args, upcard), " "];
    return view.trump && !IMPLIED.includes(code) ? [t(code, args), " "] : [];
  });
  const told = view.upcard || calls.some(([code]) => ABOUT_THE_UPCARD.includes(code));
  return upcard && !told ? [...sentences, withCard("quiz.left_lying", {}, upcard)] : sentences;
}

/**
 * Laid out as the cards lay on the table.
 * @type {(view: Scene, trick: Advice["story"]["tricks"][number]) => HTMLElement}
 */
function earlierTrick({ seats }, { plays, winner }) {
  const told = plays.map(({ seat, card }) => `${say(seats[seat].name)}: ${cardName(card)}.`);
  const label = [...told, t("table.trick_won", { who: say(seats[winner].name) })].join(" ");
  const tags = plays.map(({ seat, card }, order) =>
    set(cardTag(card), {
      "data-place": seats[seat].place,
      "data-led": order === 0,
      "data-won": seat === winner,
    }),
  );
  return el("div", { class: "earlier", role: "img", "aria-label": label, title: label }, ...tags);
}

/** @param {Omit<Advice, "options">} picture */
export function story({ view, story: past }) {
  const calls = callsSoFar(view, past);
  const key = el(
    "div",
    { class: "key", "aria-hidden": true },
    el("span", { "data-led": true }, t("quiz.led")),
    el("span", { "data-won": true }, t("quiz.won")),
  );
  const tricks = past.tricks.map((trick) => earlierTrick(view, trick));
  const row = { class: "tricks", role: "group", "aria-label": t("quiz.earlier") };
  return el(
    "div",
    { class: "story" },
    calls.length > 0 && el("p", {}, ...calls),
    tricks.length > 0 && el("div", row, ...tricks, key),
  );
}
