// Opens a review from a file or the address. The address keeps the place, for Back and reloads.

import { currentQuery, reviewAddress } from "../common/addresses.js";
import { apiWithRetry } from "../common/api.js";
import { t } from "../common/text.js";
import { isGradesKey, readCached, writeCached } from "./session-cache.js";
import { Review } from "./state.js";

/** @type {(file: File, onDelay: (why: string) => void) => Promise<Review>} */
export async function reviewOfFile(file, onDelay) {
  const [outline, id] = [await apiWithRetry("review", file, onDelay), Date.now().toString(36)];
  writeCached(`file.${id}`, outline, isGradesKey, () => true);
  return new Review(outline, { file: id });
}

/** @type {(id: string) => GameOutline} */
function cachedOutline(id) {
  const outline = readCached(`file.${id}`);
  if (!outline) throw new Error(t("review.file_gone"));
  return outline;
}

/** @type {(onDelay: (why: string) => void) => Promise<Review | null>} */
export async function reviewAtAddress(onDelay) {
  const query = currentQuery();
  // A link from a message may have brought its sentence's punctuation along.
  const [table, file] = ["table", "file"].map((key) => query.get(key)?.replace(/[^\w-]/g, ""));
  let review;
  if (table) {
    const game = parseInt(query.get("game") || "1");
    if (!(game >= 1)) throw new Error(t("review.bad_link"));
    const outline = await apiWithRetry(`tables/${table}/review?game=${game}`, undefined, onDelay);
    review = new Review(outline, { table, game });
  } else if (file) review = new Review(cachedOutline(file), { file });
  else return null;
  if (query.has("seat")) review.selectSeat(Number(query.get("seat")));
  review.go({ deal: Number(query.get("deal")) - 1, step: Number(query.get("step")) - 1 });
  return review;
}

/** @param {Review} review */
export function addressOf({ source, deal, step, seat }) {
  return reviewAddress(source, { deal: deal + 1, step: step + 1, seat });
}

/** @param {Review} review */
export function savePlaceInAddress(review) {
  try {
    if (!review.closed) history.replaceState(null, "", addressOf(review));
  } catch {
    // Safari limits how often the address may change, and a key held down exceeds that.
  }
}
