// SHA-256 of a text. It uses a library because browsers offer no crypto.subtle on plain http.

import { sha256 as digest } from "../vendor/noble-hashes/sha2.js";
import { bytesToHex } from "../vendor/noble-hashes/utils.js";

/**
 * Returns the hash of the text's UTF-8 bytes, in lower-case hex.
 * @param {string} text
 */
export const sha256 = (text) => bytesToHex(digest(new TextEncoder().encode(text)));
