// This browser's own memory. Pages still work where storage is blocked, full or damaged.

/**
 * @param {string} key
 * @returns {Record<string, any>} an empty object if nothing usable is stored
 */
export function recall(key) {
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
export function remember(key, value) {
  try {
    localStorage.setItem(`jucker.${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
