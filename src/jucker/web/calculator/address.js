// A spot as an address: calculator?hand=JH,JD,AH,9S,9C&up=QH&seat=2&round=1&score=3,4

import { pageAddress, parseOptionValue } from "../common/addresses.js";
import { t } from "../common/text.js";
import { readCards } from "./parse-cards.js";
import { earlierBids, emptySpot } from "./position.js";

/** @typedef {import("./position.js").Spot} Spot */
/** @typedef {import("./position.js").Shape} Shape */

/** @type {(spot: Spot, shape: Shape) => string} */
export function addressOf(spot, shape) {
  const { preset, ...options } = spot.rules;
  const parts = {
    hand: spot.hand.join(),
    up: spot.upcard,
    seat: spot.place === shape.seatNames.length ? "dealer" : spot.place,
    round: spot.round > 1 ? spot.round : null,
    bids: shape.bidding && spot.place > 1 ? earlierBids(spot).join() : null,
    score: String(spot.score) === String(shape.openingScore) ? null : spot.score.join(),
    game: preset === "standard" ? null : preset,
    ...options,
  };
  const given = Object.entries(parts).filter(([, value]) => value !== null);
  return pageAddress("calculator", given.map((pair) => pair.join("=")).join("&"));
}

/** As the server reads a name. @param {string} text */
const folded = (text) => text.trim().toLowerCase();

/**
 * Unchecked. Other keys are left alone, since apps add their own to a shared link.
 * @type {(query: URLSearchParams, catalog: Catalog) => Rules}
 */
export function rulesIn(query, catalog) {
  const options = [...query].filter(([name]) => Object.hasOwn(catalog.options, name));
  const values = options.map(([name, text]) => [name, parseOptionValue(folded(text))]);
  return { preset: folded(query.get("game") || "standard"), ...Object.fromEntries(values) };
}

/**
 * All that can be read of a link, and the first thing that is wrong with it.
 * @type {(query: URLSearchParams, rules: Rules, shape: Shape) => {spot: Spot, fault?: string}}
 */
export function spotIn(query, rules, shape) {
  const hand = readCards(query.get("hand") ?? "", shape.pack, shape.handSize);
  const up = readCards(shape.bidding ? "" : (query.get("up") ?? ""), shape.pack, 1, hand.cards);
  const spot = { ...emptySpot(rules, shape), hand: hand.cards, upcard: up.cards[0] ?? null };
  const faults = [hand.fault, up.fault];

  /** @type {(key: string, allowed: string[], value?: string | null) => number} */
  const placeAmong = (key, allowed, value = query.get(key)) => {
    const index = value === null ? 0 : allowed.indexOf(folded(value));
    const cause = { key, value: value?.slice(0, 20), allowed: allowed.join(", ") };
    if (index < 0) faults.push(t("calculator.bad_value", cause));
    return Math.max(index, 0);
  };
  const places = shape.seatNames.slice(1).map((_, index) => String(index + 1));
  spot.place = 1 + placeAmong("seat", [...places, "dealer"]);
  spot.round = 1 + placeAmong("round", shape.bidding ? ["1"] : ["1", "2"]);
  const bids = (shape.bidding && query.get("bids")?.split(",")) || [];
  spot.bids = bids.map((bid) => shape.bids[placeAmong("bids", shape.bids, bid)]);

  const score = query.get("score")?.split(",");
  const sides = spot.score.length;
  if (score?.length === sides && score.every((points) => /^-?\d{1,4}$/.test(points)))
    spot.score = score.map(Number);
  else if (score) faults.push(t("error.bad_score", { sides }));
  return { spot, fault: faults.find(Boolean) ?? undefined };
}
