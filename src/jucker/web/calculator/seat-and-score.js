// The seat, the calls so far and the score.

import { el, fill, range, redraw } from "../common/dom.js";
import { t } from "../common/text.js";
import { earlierBids } from "./position.js";

/** @typedef {import("./position.js").Spot} Spot */
/** @typedef {import("./position.js").Shape} Shape */

/**
 * Radio buttons, drawn as one bar.
 * @param {string} name
 * @param {string} legend
 * @param {string[]} labels
 * @param {number} chosen
 * @param {(index: number) => void} choose
 */
function bar(name, legend, labels, chosen, choose) {
  const radios = labels.map((label, index) => {
    const state = { checked: index === chosen, "data-key": `${name}-${index}` };
    const radio = el("input", { type: "radio", name, ...state, change: () => choose(index) });
    return el("label", {}, radio, el("span", {}, label));
  });
  return row(name, "radiogroup", legend, el("div", { class: "bar" }, ...radios));
}

/** @type {(name: string, role: string, legend: string, content: HTMLElement) => HTMLElement} */
function row(name, role, legend, content) {
  const attributes = { class: "row", id: name, role, "aria-labelledby": `${name}-legend` };
  return el("div", attributes, el("b", { id: `${name}-legend` }, legend), content);
}

/** @param {(update: Partial<Spot>) => void} change */
export function situation(change) {
  const calls = el("div");
  const scores = el("div", { class: "scores" });

  /** @type {(spot: Spot, shape: Shape) => HTMLElement[]} */
  function bidBars(spot, { seatNames, bids: choices }) {
    const bids = earlierBids(spot);
    const labels = choices.map((bid) => (bid === "pass" ? t("choice.pass") : bid));
    return bids.map((bid, at) => {
      const who = t(`who.${seatNames[seatNames.length - bids.length + at]}`);
      return bar(`bid${at}`, who, labels, choices.indexOf(bid), (index) =>
        change({ bids: bids.map((old, place) => (place === at ? choices[index] : old)) }),
      );
    });
  }

  /** @type {(spot: Spot, shape: Shape) => void} */
  function showScore({ score }, { sideNames }) {
    // Drawing the fields again would interrupt whoever is typing in one.
    if (scores.contains(document.activeElement)) return;
    const input = () => change({ score: inputs.map(({ value }) => Number(value)) });
    const inputs = score.map((value, side) =>
      el("input", { type: "number", name: sideNames[side], value, input }),
    );
    fill(scores, ...inputs.map((one) => el("label", {}, t(`who.${one.name}`), one)));
  }

  /** @type {(spot: Spot, shape: Shape) => void} */
  function show(spot, shape) {
    const places = range(shape.seatNames.length - 1).map((at) => t(`calculator.seat_${at + 1}`));
    const seats = [...places, t("chip.dealer")];
    const rounds = [t("calculator.round_1"), t("calculator.round_2")];
    const roundBar = bar("round", t("calculator.round"), rounds, spot.round - 1, (index) =>
      change({ round: index + 1 }),
    );
    redraw(
      calls,
      bar("seat", t("calculator.seat"), seats, spot.place - 1, (at) => change({ place: at + 1 })),
      ...(shape.bidding ? bidBars(spot, shape) : [roundBar]),
    );
    showScore(spot, shape);
  }

  const score = row("score", "group", t("calculator.score"), scores);
  return { element: el("div", { class: "situation" }, calls, score), show };
}
