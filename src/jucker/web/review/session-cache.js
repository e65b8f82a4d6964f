// What the tab keeps, so that Back and a reload need neither the file nor the coach again.

const PREFIX = "jucker.review.";

/**
 * @param {string} key
 * @returns {any} null if it is not kept
 */
export function kept(key) {
  try {
    return JSON.parse(sessionStorage.getItem(PREFIX + key) ?? "");
  } catch {
    return null;
  }
}

/**
 * Where storage is blocked or stays full, nothing is kept, and the review works all the same.
 * @param {string} key
 * @param {object} value
 * @param {((key: string) => boolean)[]} spare what may go to make room, the least missed first
 */
export function keep(key, value, ...spare) {
  try {
    sessionStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch (error) {
    const [mayGo, ...rest] = spare;
    if (!mayGo || Object(error).name !== "QuotaExceededError") return;
    for (const stored of Object.keys(sessionStorage))
      if (stored.startsWith(PREFIX) && mayGo(stored.slice(PREFIX.length)))
        sessionStorage.removeItem(stored);
    keep(key, value, ...rest);
  }
}

/** @param {string} key */
export const isGrades = (key) => key.startsWith("grades.");
