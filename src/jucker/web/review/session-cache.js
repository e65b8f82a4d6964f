// Caches files and grades in sessionStorage, so that Back and a reload need not fetch them again.

const PREFIX = "jucker.review.";

/**
 * @param {string} key
 * @returns {any} null if it is not in the cache
 */
export function readCached(key) {
  try {
    return JSON.parse(sessionStorage.getItem(PREFIX + key) ?? "");
  } catch {
    return null;
  }
}

/**
 * Stores a value. If storage is blocked or stays full, the review works without the cache.
 * @param {string} key
 * @param {object} value
 * @param {((key: string) => boolean)[]} evictions tests for the keys to evict, tried in order
 */
export function writeCached(key, value, ...evictions) {
  try {
    sessionStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch (error) {
    const [mayEvict, ...rest] = evictions;
    if (!mayEvict || Object(error).name !== "QuotaExceededError") return;
    for (const stored of Object.keys(sessionStorage))
      if (stored.startsWith(PREFIX) && mayEvict(stored.slice(PREFIX.length)))
        sessionStorage.removeItem(stored);
    writeCached(key, value, ...rest);
  }
}

/** @param {string} key */
export const isGradesKey = (key) => key.startsWith("grades.");
