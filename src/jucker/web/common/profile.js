// Keeps this browser's name and face the same as its account's, if it is signed in to one.

import { api } from "./api.js";
import { ON_DEVICE } from "./host.js";
import { changeSetting, settingChanges, settings } from "./settings.js";
import { readStored, writeStored } from "./storage.js";

/**
 * @typedef {object} AccountSummary
 * @property {string | null} id
 * @property {string} device
 * @property {{name: string, face: string, name_is_fixed: boolean} | null} account
 * @property {boolean} banned
 * @property {{id: string, label: string, created: number}[]} devices
 * @property {{id: string, label: string, created: number}[]} passkeys
 * @property {{id: string, name: string}[]} blocks
 * @property {{value: number, games: number, provisional: boolean, provisional_games: number}} rating
 * @property {{time: number, outcome: string, rating: number, change: number}[]} history
 */

/** The arrow keys pass through many faces on their way to one. */
const SETTLE_MS = 500;
let [knownFace, timer] = [settings.avatar, 0];

// A server's own offline app shares its storage, but has no accounts.
export const hasAccount = () => !ON_DEVICE && !!readStored("account").signedIn;

/** @returns {Promise<AccountSummary>} */
export async function loadProfile() {
  const summary = await api("account");
  writeStored("account", { signedIn: !!summary.account });
  if (summary.account) {
    writeStored("player", { name: summary.account.name });
    knownFace = summary.account.face;
    if (knownFace !== settings.avatar) changeSetting("avatar", knownFace);
  }
  return summary;
}

settingChanges.addEventListener("change", () => {
  clearTimeout(timer);
  if (!hasAccount() || settings.avatar === knownFace) return;
  const save = () =>
    api("account/profile", { face: (knownFace = settings.avatar) }).catch(() => {});
  timer = setTimeout(save, SETTLE_MS);
});
