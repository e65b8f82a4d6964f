// The lessons that this browser has finished.

import { recall, remember } from "../common/storage.js";

/** @param {string} lesson */
export const isFinished = (lesson) => recall("lessons")[lesson] === true;

/** @param {string} lesson */
export const finish = (lesson) => remember("lessons", { ...recall("lessons"), [lesson]: true });
