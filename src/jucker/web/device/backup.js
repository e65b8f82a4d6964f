// Saves all of a player's data as one file, and adds such a file to what the device has.

import { api } from "../common/api.js";
import { localDay } from "../common/dates.js";
import { saveAsFile } from "../common/save-file.js";
import { readStored, writeStored } from "../common/storage.js";
import { say, t } from "../common/text.js";
import { sendForText } from "../offline/requests.js";

export const MAX_MEGABYTES = 100;
const PREFIX = "jucker.";
/** What was said to this browser about its own download does not hold for another. */
const OWN_KEY = "offline";

export async function exportData() {
  const keys = Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX) && key !== PREFIX + OWN_KEY)
    .map((key) => key.slice(PREFIX.length));
  const pageData = Object.fromEntries(keys.map((key) => [key, readStored(key)]));
  const { ok, text } = await sendForText("export", pageData);
  if (!ok) throw new Error(say(JSON.parse(text).error));
  const name = `jucker-${localDay()}.json`;
  saveAsFile(text, name);
  return t("offline.exported", { name });
}

/** @param {File} file */
export async function importData(file) {
  if (file.size > MAX_MEGABYTES * 1e6) {
    throw new Error(t("error.too_large", { megabytes: MAX_MEGABYTES }));
  }
  /** @type {{games: number, page: Record<string, object>}} */
  const { games, page } = await api("import", file);
  // Where both have a value, the device's own stands, so that an old file undoes nothing.
  const stored = Object.entries(page).map(([key, value]) =>
    writeStored(key, { ...value, ...readStored(key) }),
  );
  if (stored.includes(false)) throw new Error(t("error.browser_storage"));
  return games ? t("offline.imported", { count: games }) : t("offline.nothing_new");
}
