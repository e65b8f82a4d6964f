// Carries the request for a new table from the first page to the table's own.

const NEW_TABLE = "jucker.new-table.";

/**
 * Leaves the making of a table to the table's page, so that a new game waits for only one Python.
 * @param {object | undefined} request
 * @returns {string | null} the table's code, or null if the request could not be stored
 */
export function postponeNewTable(request) {
  const table = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36).toUpperCase();
  try {
    sessionStorage.setItem(NEW_TABLE + table, JSON.stringify(request));
    return table;
  } catch {
    return null;
  }
}

/** @param {string} table */
export function postponedRequest(table) {
  try {
    return sessionStorage.getItem(NEW_TABLE + table) ?? "";
  } catch {
    return "";
  }
}
