// The page's part in a fair shuffle: it stores the commitment, adds a salt, and checks the proof.

import { sha256 } from "../common/sha256.js";
import { readStored, writeStored } from "../common/storage.js";
import { personInSeat, room } from "../friends/room.js";
import { on, onUpdate, send } from "./reconnecting-socket.js";
import { findShuffleFault } from "./verify-shuffle.js";

const COMMITMENTS_KEPT = 40;

/** @typedef {{fault: string | null, usedOwnSalt: boolean}} CheckResult */

/** @type {WeakMap<Proof, CheckResult>} */
const checkResults = new WeakMap();
/**
 * A copy in memory, for a browser whose storage is blocked.
 * @type {Record<string, string[]>}
 */
let commitments = {};
/** @type {Omit<import("./verify-shuffle.js").Observed, "commitments"> & {deal: string}} */
let seen = { deal: "", botSeats: [], upcard: null, cards: [] };

/** The secret is stored, so that every tab and a reloaded page derive the same salts. */
function browserSecret() {
  const { secret } = readStored("secret");
  if (typeof secret === "string") return secret;
  const fresh = crypto.getRandomValues(new Uint32Array(8)).join();
  writeStored("secret", { secret: fresh });
  return fresh;
}

const secret = browserSecret();
/** @param {string} deal */
const keyOf = (deal) => `${room?.table} ${deal}`;
/** @type {(deal: string, commitment: string) => string} */
const saltFor = (deal, commitment) => sha256(`${secret} ${keyOf(deal)} ${commitment}`).slice(0, 32);

/** @param {string} deal */
function commitmentsFor(deal) {
  commitments = { ...commitments, ...readStored("commitments") };
  const given = commitments[keyOf(deal)];
  return Array.isArray(given) ? given : [];
}

on("shuffle", ({ deal, commitment, wants_salt: wantsSalt }) => {
  // A server that could commit twice could pick the deal that it liked better.
  const given = [...new Set([...commitmentsFor(deal), commitment])];
  commitments[keyOf(deal)] = given;
  writeStored(
    "commitments",
    Object.fromEntries(Object.entries(commitments).slice(-COMMITMENTS_KEPT)),
  );
  if (wantsSalt) send({ type: "salt", deal, salt: saltFor(deal, commitment) });
});

onUpdate(({ view, events, proof }) => {
  const deal = `${view.game}.${view.sheet.length + (view.result ? 0 : 1)}`;
  if (seen.deal !== deal) seen = { deal, botSeats: [], upcard: null, cards: [] };
  if (events.some(({ kind }) => kind === "deal")) {
    seen.botSeats = [...view.seats.keys()].filter((seat) => !personInSeat(seat));
  }
  seen.upcard ??= view.upcard;
  const held = view.hand.map(({ card }) => ({ seat: view.seat ?? 0, card }));
  seen.cards.push(...held, ...view.trick, ...(view.last_trick?.plays ?? []));
  if (!proof) return;
  const fault = findShuffleFault(proof, view, { ...seen, commitments: commitmentsFor(deal) });
  checkResults.set(proof, {
    fault,
    usedOwnSalt: proof.salts.includes(saltFor(deal, proof.commitment)),
  });
});

/** @param {Proof} proof */
export const checkResultOf = (proof) => /** @type {CheckResult} */ (checkResults.get(proof));
