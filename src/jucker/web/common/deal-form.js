// The form for scoring one deal: the maker, the bid or going alone, and the tricks.

import { button, el, range, redraw, set } from "./dom.js";
import { readStored, writeStored } from "./storage.js";
import { say, t } from "./text.js";
import { onePressButton } from "./one-press.js";

/** @typedef {import("./dom.js").Child} Child */

const DRAFT_KEY = "scorekeeper-draft";
/** The half-entered deal. It outlasts each redraw, and a reload or a change of language too. */
let draft = readStored(DRAFT_KEY);

export function forgetDraft() {
  writeStored(DRAFT_KEY, (draft = {}));
}

/** @type {(label: string, ...buttons: Child[]) => HTMLElement} */
const group = (label, ...buttons) =>
  el("fieldset", {}, el("legend", {}, label), el("div", { class: "button-group" }, ...buttons));

/**
 * @param {HTMLElement} container
 * @param {Pick<Standings, "form" | "seats">} standings
 * @param {Rules} rules
 * @param {(deal: ScoredDeal) => void} submit
 */
export function dealForm(container, { form, seats }, rules, submit) {
  const game = JSON.stringify(rules);
  if (draft.game !== game || !Array.isArray(draft.taken))
    draft = { game, taken: seats.map(() => 0) };
  /** @type {Partial<ScoredDeal>} */
  const deal = (draft.deal = { ...draft.deal });
  /**
   * Each seat's tricks in Buck Euchre, or null for a player who dropped.
   * @type {(number | null)[]}
   */
  const taken = draft.taken;
  const counts = range(form.hand_size + 1);

  /** @type {(key: string, label: string, pressed: boolean, change: () => void) => HTMLElement} */
  const pick = (key, label, pressed, change) => {
    const click = () => {
      change();
      writeStored(DRAFT_KEY, draft);
      show();
    };
    return button({ "data-key": key, "aria-pressed": pressed, click }, label);
  };

  /** @param {number | null} maker */
  function chooseMaker(maker) {
    deal.maker = maker;
    taken.forEach((_, seat) => (maker === null || seat === maker) && (taken[seat] ??= 0));
  }

  function makers() {
    const unplayed = form.no_maker && !form.by_seat;
    return group(
      t(form.bids.length ? "keeper.bidder" : form.no_trump ? "keeper.caller" : "keeper.maker"),
      ...seats.map((name, seat) =>
        pick(`maker-${seat}`, say(name), deal.maker === seat, () => chooseMaker(seat)),
      ),
      form.by_seat &&
        pick("nobody", t("keeper.nobody"), deal.maker === null, () => chooseMaker(null)),
      unplayed && onePressButton({}, () => submit({ maker: null }), t("keeper.all_passed")),
      form.redeal &&
        onePressButton({}, () => submit({ maker: null, redeal: true }), t("choice.redeal")),
    );
  }

  function bids() {
    /** @type {(label: string, bid: number, alone: boolean) => HTMLElement} */
    const bidPick = (label, bid, alone) =>
      pick(`bid-${bid}-${alone}`, label, deal.bid === bid && deal.alone === alone, () =>
        Object.assign(deal, { bid, alone }),
      );
    const sizes = form.bids.map((bid) => bidPick(String(bid), bid, false));
    return group(t("keeper.bid"), ...sizes, bidPick(t("choice.moon"), form.hand_size, true));
  }

  function loners() {
    const mayDefend =
      form.defend_alone === "always" || (form.defend_alone !== "never" && deal.alone);
    deal.defended_alone &&= Boolean(mayDefend);
    /** @type {(key: "alone" | "defended_alone") => HTMLElement} */
    const toggle = (key) =>
      set(
        pick(key, t(`keeper.${key}`), Boolean(deal[key]), () => (deal[key] = !deal[key])),
        { class: "toggle" },
      );
    return el(
      "div",
      { class: "button-group" },
      toggle("alone"),
      mayDefend && toggle("defended_alone"),
    );
  }

  function makersTricks() {
    const disabled = deal.maker === undefined || (form.bids.length > 0 && !deal.bid);
    /** @type {(count: number) => HTMLElement} */
    const score = (count) => {
      const click = () => submit({ maker: null, ...deal, tricks: [count] });
      return onePressButton({ "data-key": `tricks-${count}`, disabled }, click, String(count));
    };
    return [
      group(
        t(form.loners || form.bids.length ? "keeper.tricks" : "keeper.tricks_solo"),
        ...counts.map(score),
      ),
    ];
  }

  function tricksBySeat() {
    const rows = seats.map((name, seat) => {
      /** @type {(count: number | null, label: string) => HTMLElement} */
      const countPick = (count, label) =>
        pick(`taken-${seat}-${count}`, label, taken[seat] === count, () => (taken[seat] = count));
      const mayDrop = deal.maker != null && deal.maker !== seat;
      return group(
        t("keeper.tricks_of", { who: say(name) }),
        ...counts.map((count) => countPick(count, String(count))),
        mayDrop && countPick(null, t("keeper.dropped")),
      );
    });
    const click = () => {
      const dropped = range(seats.length).filter((seat) => taken[seat] === null);
      submit({ maker: deal.maker ?? null, dropped, tricks: taken.map((count) => count ?? 0) });
    };
    const disabled = deal.maker === undefined;
    return [...rows, onePressButton({ class: "primary", disabled }, click, t("keeper.score_it"))];
  }

  function show() {
    const tricks = form.by_seat ? tricksBySeat() : makersTricks();
    redraw(container, makers(), form.bids.length > 0 && bids(), form.loners && loners(), ...tricks);
  }

  show();
}
