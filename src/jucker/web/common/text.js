// Translates messages and formats names. `say` mirrors jucker/text, and reads the same catalogue.

import { loadCatalogue } from "./host.js";
import { settings } from "./settings.js";

const catalogue = await loadCatalogue(settings.language);
document.documentElement.lang = settings.language;

/**
 * @param {string} code
 * @param {Record<string, unknown>} [args]
 * @returns {string}
 */
export function t(code, args = {}) {
  let key = code;
  if (args.you && `${code}_you` in catalogue) key += "_you";
  else if (args.count === 1 && `${code}_one` in catalogue) key += "_one";
  if (!(key in catalogue)) throw new RangeError(`No text for ${key}`);
  return catalogue[key].replace(/\{(\w+)(?::(\w+))?\}/g, (_, name, table) => {
    const value = args[name];
    if (Array.isArray(value)) return say(/** @type {Message} */ (value));
    if (table === "card") return cardName(String(value));
    return table ? t(`${table}.${value}`) : String(value);
  });
}

/** @param {Words} words */
export function say(words) {
  return typeof words === "string" ? words : t(...words);
}

/**
 * Says a sentence as a title, which has no full stop.
 * @param {Words} words
 */
export const sayAsTitle = (words) => say(words).replace(/\.$/, "");

/** @param {string} card */
export function cardName(card) {
  return t(card === "JK" ? "card.joker" : "card.name", { rank: card[0], suit: card[1] });
}

/** @param {number} number */
export function formatNumber(number) {
  return String(number).replace("-", "−");
}

/** @param {number} number */
export function formatSigned(number) {
  return number > 0 ? `+${number}` : formatNumber(number);
}

/**
 * Names a bot's level. `master:500` is "Master", and a custom bot keeps its own name.
 * @param {string | null} bot
 */
export const levelName = (bot) => bot && (catalogue[`level.${bot.split(":")[0]}`] ?? bot);

/** @param {string[]} names */
export const formatList = (names) => new Intl.ListFormat(settings.language).format(names);

const MAX_UNSHORTENED_LENGTH = 10;

/**
 * Shortens each long name to its first word, unless another name begins with that word too.
 * @param {{name: Words}[]} named the seats, or the sides
 */
export function shortNames(named) {
  const names = named.map(({ name }) => say(name));
  const firsts = names.map((name) => name.split(" ")[0]);
  return firsts.map((first, index) => {
    const shared = firsts.indexOf(first) !== firsts.lastIndexOf(first);
    return shared || names[index].length <= MAX_UNSHORTENED_LENGTH ? names[index] : first;
  });
}
