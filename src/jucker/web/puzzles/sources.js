// Where puzzles come from: the bots' games, or this browser's own mistakes.

import { OWN_MISTAKES_ADDRESS, pageAddress } from "../common/addresses.js";
import { apiWithRetry } from "../common/api.js";
import { t } from "../common/text.js";

/** @typedef {(why: string) => void} OnDelay */
/** @typedef {{puzzle: Advice | OwnMistake, address: string}} LoadedPuzzle */
/** @typedef {(onDelay: OnDelay) => Promise<LoadedPuzzle>} PuzzleSource gives the next puzzle each time */

const NEWEST_GAMES = 3;
const newSeed = () => Math.floor(Math.random() * 1e9);

/**
 * Each puzzle is fetched while the one before it is being solved.
 * @param {string} preset
 * @param {number} [firstSeed]
 * @returns {PuzzleSource}
 */
export function endlessPuzzles(preset, firstSeed = newSeed()) {
  /** @type {OnDelay} */
  let listener = () => {};
  /** @param {number} seed */
  const fetchOne = async (seed) => ({
    puzzle: await apiWithRetry("puzzles", { rules: { preset }, seed }, (why) => listener(why)),
    address: pageAddress("puzzles", `game=${preset}&seed=${seed}`),
  });
  /** @type {Promise<LoadedPuzzle | null> | null} */
  let prefetched = null;
  let seed = firstSeed;
  return async (onDelay) => {
    listener = onDelay;
    const found = (await prefetched) ?? (await fetchOne(seed));
    listener = () => {};
    // If this fails, the puzzle is fetched again when it is wanted, and any error shows then.
    prefetched = fetchOne((seed = newSeed())).catch(() => null);
    return found;
  };
}

/** @param {OnDelay} onDelay */
async function gradeNewestGames(onDelay) {
  /** @type {Statistics} */
  const { ungraded } = await apiWithRetry("statistics", undefined, onDelay);
  const total = Math.min(ungraded, NEWEST_GAMES);
  for (let number = 1; number <= total; number++) {
    onDelay(t("puzzles.grading", { number, total }));
    await apiWithRetry("statistics", {}, onDelay);
  }
}

/** @returns {PuzzleSource} */
export function ownMistakes() {
  let number = 0;
  return async (onDelay) => {
    if (number === 0) await gradeNewestGames(onDelay);
    const puzzle = await apiWithRetry(`puzzles/mine?number=${number}`, undefined, onDelay);
    number++;
    return { puzzle, address: OWN_MISTAKES_ADDRESS };
  };
}
