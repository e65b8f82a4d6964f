// Cards as people type them: "JH jd, 10♥ ♠A".

import { t } from "../common/text.js";

const CARD = /JOKER|JK|(?:10|[789TJQKA])[CDHS]/g;
const SUIT_FIRST = /^([CDHS])(10|[789TJQKA])$/;
const LETTERS = new Map([..."♣♦♥♠"].map((symbol, index) => [symbol, "CDHS"[index]]));

/**
 * @param {string} text
 * @param {string[]} pack
 * @param {number} most
 * @param {string[]} [taken] cards that lie elsewhere
 * @returns {{cards: string[], fault: string | null}} the good cards, and the first fault
 */
export function readCards(text, pack, most, taken = []) {
  const plain = text.replace(/[♣♦♥♠]\ufe0f?/g, ([symbol]) => LETTERS.get(symbol) ?? "");
  /** @type {string[]} */
  const cards = [];
  const faults = [];
  for (const word of plain.toUpperCase().split(/[\s,;./-]+/)) {
    const rankFirst = word.replace(SUIT_FIRST, "$2$1");
    const found = rankFirst.match(CARD) ?? [];
    if (found.join("") !== rankFirst) {
      faults.push(t("error.not_a_card", { text: word.slice(0, 20) }));
      continue;
    }
    for (const card of found.map((one) => one.replace("JOKER", "JK").replace("10", "T"))) {
      if (!pack.includes(card)) faults.push(t("error.not_in_pack", { card, size: pack.length }));
      else if ([...cards, ...taken].includes(card)) faults.push(t("error.card_twice", { card }));
      else if (cards.length === most) faults.push(t("calculator.too_many", { count: most }));
      else cards.push(card);
    }
  }
  return { cards, fault: faults[0] ?? null };
}
