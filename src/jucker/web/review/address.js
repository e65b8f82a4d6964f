// The address says which review is open and where, so that a reload or Back finds the same spot.

import { currentQuery, reviewAddress } from "../common/addresses.js";
import { consult } from "../common/api.js";
import { t } from "../common/text.js";
import { isGrades, keep, kept } from "./session-cache.js";
import { Review } from "./state.js";

/** @type {(file: File, onDelay: (why: string) => void) => Promise<Review>} */
export async function reviewOfFile(file, onDelay) {
  const [outline, id] = [await consult("review", file, onDelay), Date.now().toString(36)];
  keep(`file.${id}`, outline, isGrades, () => true);
  return new Review(outline, { file: id });
}

/** @type {(id: string) => Outline} */
function keptOutline(id) {
  const outline = kept(`file.${id}`);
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
    const outline = await consult(`tables/${table}/review?game=${game}`, undefined, onDelay);
    review = new Review(outline, { table, game });
  } else if (file) review = new Review(keptOutline(file), { file });
  else return null;
  if (query.has("seat")) review.follow(Number(query.get("seat")));
  review.go({ deal: Number(query.get("deal")) - 1, step: Number(query.get("step")) - 1 });
  return review;
}

/** @param {Review} review */
export function addressOf({ source, deal, step, seat }) {
  return reviewAddress(source, { deal: deal + 1, step: step + 1, seat });
}

/** @param {Review} review */
export function notePlace(review) {
  try {
    if (!review.closed) history.replaceState(null, "", addressOf(review));
  } catch {
    // Safari refuses when a key is held down for long.
  }
}
