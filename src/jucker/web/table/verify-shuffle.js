// Checks a revealed shuffle against what this page saw. docs/fairness.md gives the recipe.

import { sha256 } from "../common/sha256.js";

/**
 * @typedef {object} Observed
 * @property {string[]} commitments all that the server gave for this deal
 * @property {number[]} botSeats the seats that had no person when the cards were dealt
 * @property {string | null} upcard
 * @property {{seat: number, card: string}[]} cards those that the page saw held or played
 */

/** Every pack is the highest cards of each suit, and the joker if their number is odd. */
function packOf(/** @type {number} */ size) {
  const ranks = [..."AKQJT987".slice(0, Math.floor(size / 4))];
  const cards = ranks.flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));
  return size % 2 ? [...cards, "JK"] : cards;
}

/** @type {(proof: Proof, view: View) => boolean} */
function followsFromSeed({ seed, salts, hands, kitty }, view) {
  const key = sha256([seed, ...salts].join(":"));
  const dealt = [...hands.flat(), ...kitty];
  const order = packOf(dealt.length)
    .map((card) => [sha256(`${key}:deal:${card}`), card])
    .sort(([one], [other]) => (one < other ? -1 : 1));
  const even = hands.every(({ length }) => length === hands[0].length);
  const shaped = even && hands.length === view.seats.length && kitty.length === view.kitty;
  return shaped && order.map(([, card]) => card).join() === dealt.join();
}

/**
 * Lists the cards that a seat could have held, by the deal or by an exchange.
 * @type {(proof: Proof, view: View, seat: number) => string[]}
 */
function cardsAvailableTo({ hands, kitty, dealer }, { rules, seats }, seat) {
  /** @param {number} giver */
  const gives = (giver) =>
    giver === seat || (rules.partners_best && seats[giver].side === seats[seat].side);
  return [
    ...hands.flatMap((hand, giver) => (gives(giver) ? hand : [])),
    ...(gives(dealer) ? kitty.slice(0, 1) : []),
    ...(rules.going_under ? kitty.slice(1, 4) : []),
  ];
}

/**
 * @param {Proof} proof
 * @param {View} view
 * @param {Observed} seen
 * @returns {"commitment" | "salts" | "cards" | null} what is wrong, if anything
 */
export function findShuffleFault(proof, view, seen) {
  const hash = sha256(proof.seed);
  if ([proof.commitment, ...seen.commitments].some((given) => given !== hash)) return "commitment";
  const { salts, kitty } = proof;
  const wellFormed = salts.every((salt) => /^[0-9a-f]*$/.test(salt));
  if (!wellFormed || salts.length !== view.seats.length) return "salts";
  if (seen.botSeats.some((seat) => salts[seat])) return "salts";
  const agrees =
    followsFromSeed(proof, view) &&
    (!seen.upcard || seen.upcard === kitty[0]) &&
    seen.cards.every(({ seat, card }) => cardsAvailableTo(proof, view, seat).includes(card));
  return agrees ? null : "cards";
}
