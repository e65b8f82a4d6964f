// The position that the form describes. The player has seat 0.

import { range } from "../common/dom.js";
import { t } from "../common/text.js";

/**
 * @typedef {object} Spot
 * @property {Rules} rules
 * @property {string[]} hand
 * @property {string | null} upcard
 * @property {number} place in the order of calling, from 1. The last is the dealer's.
 * @property {number} round of calling
 * @property {string[]} bids by place, if trump is bid for: "pass" or "3", say
 * @property {number[]} score the player's side first, and then clockwise
 */

/**
 * What some rules ask of the form.
 * @typedef {ReturnType<typeof shapeOf>} Shape
 */

const SUITS = ["S", "H", "C", "D"];
const OTHERS = { 2: ["north"], 3: ["west", "east"], 4: ["west", "north", "east"] };

/**
 * @param {Catalog} catalog
 * @param {Rules} rules
 */
export function shapeOf(catalog, rules) {
  const { seats, partnerships, options, opening } = catalog.presets[rules.preset];
  const { deck = opening.deck, joker = false, target } = { ...options, ...rules };
  const ranks = [..."AKQJT987"].slice(0, Number(deck) / SUITS.length);
  const pack = SUITS.flatMap((suit) => ranks.map((rank) => rank + suit));
  /** @type {string[]} */
  const seatNames = [
    "you",
    ...(partnerships ? ["west", "partner", "east"] : Object(OTHERS)[seats]),
  ];
  const sideNames = partnerships ? ["us", "them"] : seatNames;
  return {
    seatNames,
    sideNames,
    ranks,
    pack: joker ? [...pack, "JK"] : pack,
    bidding: opening.bids.length > 0,
    bids: ["pass", ...opening.bids.map(String)],
    handSize: opening.hand_size,
    trumpAtOnce: opening.trump_at_once,
    openingScore: sideNames.map(() => (opening.counts_down ? Number(target) : 0)),
  };
}

/** @type {(rules: Rules, shape: Shape) => Spot} */
export function emptySpot(rules, shape) {
  return { rules, hand: [], upcard: null, place: 1, round: 1, bids: [], score: shape.openingScore };
}

/**
 * As much of a spot as still fits when the rules have changed.
 * @type {(spot: Spot, before: Shape, shape: Shape) => Spot}
 */
export function refitted(spot, before, shape) {
  const seats = shape.seatNames.length;
  const sameScoring =
    before.bidding === shape.bidding && String(before.openingScore) === String(shape.openingScore);
  return {
    ...spot,
    hand: spot.hand.filter((card) => shape.pack.includes(card)).slice(0, shape.handSize),
    upcard: !shape.bidding && shape.pack.includes(spot.upcard ?? "") ? spot.upcard : null,
    place: spot.place === before.seatNames.length ? seats : Math.min(spot.place, seats),
    round: shape.bidding ? 1 : spot.round,
    score: sameScoring ? spot.score : shape.openingScore,
  };
}

/** @param {Spot} spot */
export const earlierBids = ({ place, bids }) => range(place - 1).map((at) => bids[at] ?? "pass");

/**
 * What keeps the spot from being a question for the coach, if anything.
 * @type {(spot: Spot, shape: Shape) => string | null}
 */
export function whatIsMissing({ hand, upcard }, { handSize, bidding, trumpAtOnce }) {
  const count = handSize - hand.length;
  if (count > 0)
    return t(hand.length ? "calculator.pick_more" : "calculator.pick_cards", { count });
  if (!upcard && !bidding) return t("calculator.pick_upcard");
  return upcard && trumpAtOnce.includes(upcard[1])
    ? t("calculator.no_call", { suit: upcard[1] })
    : null;
}

/** Builds the body of a request for advice. @type {(spot: Spot, shape: Shape) => object} */
export function requestOf(spot, shape) {
  const { rules, hand, upcard, place, round, score } = spot;
  const seats = shape.seatNames.length;
  const actions = shape.bidding
    ? earlierBids(spot).map((bid) => (bid === "pass" ? bid : `bid ${bid}`))
    : range((round - 1) * seats + place - 1).map(() => "pass");
  return { rules, hand, upcard, dealer: seats - place, score, actions };
}
