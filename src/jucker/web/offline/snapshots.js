// Keeps a snapshot of Python's memory, taken after the imports. Every page starts its own Python,
// and restoring a snapshot takes a fraction of the time. Without one, all still works.

const CACHE = `jucker snapshot ${import.meta.url.replace(/[^/]*$/, "")}`;
/** A snapshot is about 30 MB, and must never take the room that a saved game needs. */
const ROOM_TO_SPARE = 150e6;

/** @param {string} build */
export async function loadSnapshot(build) {
  try {
    return await (await (await caches.open(CACHE)).match(build))?.arrayBuffer();
  } catch {
    return undefined;
  }
}

/**
 * @param {string} build
 * @param {Uint8Array<ArrayBuffer>} snapshot
 */
export async function storeSnapshot(build, snapshot) {
  try {
    await dropSnapshot();
    const { quota = 0, usage = 0 } = await navigator.storage.estimate();
    if (quota - usage < ROOM_TO_SPARE) return;
    await (await caches.open(CACHE)).put(build, new Response(snapshot));
  } catch {
    // The next start takes the longer way.
  }
}

export const dropSnapshot = () => caches.delete(CACHE);
