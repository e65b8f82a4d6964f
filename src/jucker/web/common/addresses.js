// Builds and reads the addresses of the site's pages. host.js decides where the site's root is.

import { currentPage, downloadAttributes, siteAddress } from "./host.js";

/**
 * @param {string} page such as "games"
 * @param {string} [query] already encoded, and without its question mark
 */
export const pageAddress = (page, query) => siteAddress(query ? `${page}?${query}` : page);

export const HOME_ADDRESS = pageAddress("");
export const OWN_MISTAKES_ADDRESS = pageAddress("puzzles", "mine");

/** @param {string} table */
export const tableAddress = (table) => pageAddress(`table/${table}`);

/** @param {string} evening */
export const eveningAddress = (evening) => pageAddress(`events/${evening}`);

/** @param {string} lesson */
export const lessonAddress = (lesson) => pageAddress(`learn/${lesson}`);

/** @param {Record<string, OptionValue>} values */
const queryOf = (values) =>
  String(new URLSearchParams(Object.entries(values).map(([key, value]) => [key, String(value)])));

/** @param {Rules} rules */
export const rulesAddress = (rules) => pageAddress("rules", queryOf(rules));

/**
 * Returns the address that queues its visitor for a game with strangers.
 * @param {Rules} rules
 * @param {string} [party] the word that two partners share
 */
export const queueAddress = (rules, party) =>
  `${pageAddress("lobby")}#${queryOf({ find: JSON.stringify(rules), ...(party && { party }) })}`;

/**
 * @param {{table: string, game: number} | {file: string} | {share: string}} source
 * @param {Record<string, number>} [place] the deal, step and seat to open at
 */
export function reviewAddress(source, place = {}) {
  const game = "table" in source ? { table: source.table, game: source.game } : source;
  return pageAddress("review", queryOf({ ...game, ...place }));
}

/**
 * Returns the attributes of a link that downloads a game's record.
 * @type {(table: string, game: number) => ReturnType<typeof downloadAttributes>}
 */
export const recordDownload = (table, game) =>
  downloadAttributes(`tables/${table}/record?game=${game}`);

/**
 * Adds the scheme and the host, so that an address can be shared.
 * @param {string} address
 */
export const fullAddress = (address) => new URL(address, location.href).href;

/** Returns the address that is in the browser's address bar. */
export const currentFullAddress = () => location.href;

/** @param {string} address */
export const isCurrentPage = (address) => address === pageAddress(currentPage().path);

/** Returns the code of the table or evening, or the lesson's name, in the open page's address. */
export const currentPathParameter = () => currentPage().path.split("/")[1];

/** @param {string} [fallback] the query to use if the open page's address has none */
export const currentQuery = (fallback = "") => new URLSearchParams(currentPage().query || fallback);

/**
 * Finds the code in a link to a table or an evening, anywhere in a text.
 * @param {string} text
 */
export const linkedCode = (text) => text.match(/\/(?:table|events)\/([\w-]+)/i)?.[1];

/**
 * Reads a rule option's value as it is written in a query.
 * @param {string} text
 */
export function parseOptionValue(text) {
  if (text === "true" || text === "false") return text === "true";
  return /^\d+$/.test(text) ? Number(text) : text;
}
