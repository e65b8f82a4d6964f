// Saves a text that the page has made as a file.

import { el } from "./dom.js";

const BLOB_LIFETIME_MS = 60_000;

/** @type {(text: string, name: string) => void} */
export function saveAsFile(text, name) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), BLOB_LIFETIME_MS);
}
