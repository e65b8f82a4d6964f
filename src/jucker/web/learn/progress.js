// The lessons that this browser has finished.

import { readStored, writeStored } from "../common/storage.js";

/** @param {string} lesson */
export const isLessonFinished = (lesson) => readStored("lessons")[lesson] === true;

/** @param {string} lesson */
export const markFinished = (lesson) =>
  writeStored("lessons", { ...readStored("lessons"), [lesson]: true });
