// The lessons that this browser has finished, and the positions that it has solved in them.

import { readStored, writeStored } from "./storage.js";

/** @type {Set<string>} Those solved on this page, in case storage is blocked. */
const solvedHere = new Set();

/** @param {string} lesson */
export const isLessonFinished = (lesson) => readStored("lessons")[lesson] === true;

/** @param {string} lesson */
export const markFinished = (lesson) =>
  writeStored("lessons", { ...readStored("lessons"), [lesson]: true });

/** @param {string} exercise its key */
export const isSolved = (exercise) =>
  solvedHere.has(exercise) || readStored("exercises")[exercise] === true;

/** @param {string} exercise its key */
export function markSolved(exercise) {
  solvedHere.add(exercise);
  writeStored("exercises", { ...readStored("exercises"), [exercise]: true });
}
