// Parses cards as people type them: "JH jd, 10♥ ♠A".

import { t } from "../common/text.js";

const CARD = /JOKER|JK|(?:10|[789TJQKA])[CDHS]/g;
const SUIT_FIRST = /^([CDHS])(10|[789TJQKA])$/;
const LETTERS = new Map([..."♣♦♥♠"].map((symbol, index) => [symbol, "CDHS"[index]]));

/**
 * @param {string} text
 * @param {string[]} pack
 * @param {number} maxCards
 * @param {string[]} [taken] cards that are already in use
 * @returns {{cards: string[], error: string | null}} the valid cards, and the first error
 */
export function parseCards(text, pack, maxCards, taken = []) {
  const plain = text.replace(/[♣♦♥♠]\ufe0f?/g, ([symbol]) => LETTERS.get(symbol) ?? "");
  /** @type {string[]} */
  const cards = [];
  const errors = [];
  for (const word of plain.toUpperCase().split(/[\s,;./-]+/)) {
    const rankFirst = word.replace(SUIT_FIRST, "$2$1");
    const found = rankFirst.match(CARD) ?? [];
    if (found.join("") !== rankFirst) {
      errors.push(t("error.not_a_card", { text: word.slice(0, 20) }));
      continue;
    }
    for (const card of found.map((one) => one.replace("JOKER", "JK").replace("10", "T"))) {
      if (!pack.includes(card)) errors.push(t("error.not_in_pack", { card, size: pack.length }));
      else if ([...cards, ...taken].includes(card)) errors.push(t("error.card_twice", { card }));
      else if (cards.length === maxCards)
        errors.push(t("calculator.too_many", { count: maxCards }));
      else cards.push(card);
    }
  }
  return { cards, error: errors[0] ?? null };
}
