// The saved games in IndexedDB: an SQLite file in numbered chunks, and a token for its revision.
// jucker/browser/store.py is its one user.

const [STORE, REVISION] = ["database", "revision"];
/** Numbers sort before text, so this leaves out the revision. */
const chunksFrom = (/** @type {number} */ first) => IDBKeyRange.bound(first, Infinity);

/** @type {Promise<IDBDatabase> | null} */
let connection = null;

function connect() {
  return (connection ??= new Promise((resolve, reject) => {
    const request = indexedDB.open("jucker", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      // Clearing the site's data, for one, must not wait for this tab.
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
  }));
}

/**
 * Runs one transaction, and resolves when it is on disk.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => () => T} work makes the requests, and returns how to read them
 * @returns {Promise<T>}
 */
async function transact(mode, work, mayRetry = true) {
  try {
    const transaction = (await connect()).transaction(STORE, mode, { durability: "strict" });
    const result = work(transaction.objectStore(STORE));
    return await new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(result());
      transaction.onabort = () => reject(transaction.error ?? new DOMException("", "AbortError"));
    });
  } catch (error) {
    // A browser may close the connection, as Safari does while the app is in the background.
    connection = null;
    if (mayRetry) return transact(mode, work, false);
    // Python can catch only an Error, and reads its name.
    throw Object.assign(new Error(String(error)), { name: Object(error).name });
  }
}

export function revision() {
  return transact("readonly", (store) => {
    const stored = store.get(REVISION);
    return () => stored.result ?? "";
  });
}

export function load() {
  return transact("readonly", (store) => {
    const [stored, chunks] = [store.get(REVISION), store.getAll(chunksFrom(0))];
    return () => [stored.result ?? "", chunks.result];
  });
}

/**
 * Resolves to false, and saves nothing, if another tab has saved since the `expected` revision.
 * @param {string} expected
 * @param {string} next
 * @param {number} count
 * @param {[number, Uint8Array][]} changed
 */
export function save(expected, next, count, changed) {
  return transact("readwrite", (store) => {
    const stored = store.get(REVISION);
    const isExpected = () => (stored.result ?? "") === expected;
    stored.onsuccess = () => {
      if (!isExpected()) return;
      for (const [number, chunk] of changed) store.put(chunk, number);
      store.delete(chunksFrom(count));
      store.put(next, REVISION);
    };
    return isExpected;
  });
}
