// Reads and writes JSON in localStorage. Pages still work where it is blocked, full or damaged.

/**
 * @param {string} key
 * @returns {Record<string, any>} an empty object if nothing usable is stored
 */
export function readStored(key) {
  try {
    const value = JSON.parse(localStorage.getItem(`jucker.${key}`) ?? "");
    return value && typeof value === "object" ? value : {};
  } catch {
    return {};
  }
}

/**
 * @param {string} key
 * @param {object} value
 * @returns {boolean} whether it was stored
 */
export function writeStored(key, value) {
  try {
    localStorage.setItem(`jucker.${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
