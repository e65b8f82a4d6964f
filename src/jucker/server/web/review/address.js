// The address says which review is open and where, so that a reload or Back finds the same spot.

import { consult } from "../coach/consult.js";
import { t } from "../common/text.js";
import { Review } from "./review.js";

const FILE_KEY = "jucker.review.";

/** Keeps a file's outline for as long as the tab lives. @param {Outline} outline */
function keep(outline) {
  const id = Date.now().toString(36);
  const store = () => sessionStorage.setItem(FILE_KEY + id, JSON.stringify(outline));
  try {
    try {
      store();
    } catch {
      const earlier = Object.keys(sessionStorage).filter((key) => key.startsWith(FILE_KEY));
      earlier.forEach((key) => sessionStorage.removeItem(key));
      store();
    }
  } catch {
    // Storage is blocked. The review works, but a reload will ask for the file again.
  }
  return id;
}

/** @type {(id: string) => Outline} */
function kept(id) {
  try {
    return JSON.parse(sessionStorage.getItem(FILE_KEY + id) ?? "");
  } catch {
    throw new Error(t("review.file_gone"));
  }
}

/** @type {(file: File, onDelay: (why: string) => void) => Promise<Review>} */
export async function reviewOfFile(file, onDelay) {
  const outline = await consult("review", file, onDelay);
  return new Review(outline, { file: keep(outline) });
}

/** @type {(onDelay: (why: string) => void) => Promise<Review | null>} */
export async function reviewAtAddress(onDelay) {
  const query = new URLSearchParams(location.search);
  const [table, file, game] = [query.get("table"), query.get("file"), query.get("game") ?? "1"];
  let review;
  if (table) {
    const path = `tables/${encodeURIComponent(table)}/review?${new URLSearchParams({ game })}`;
    review = new Review(await consult(path, undefined, onDelay), { table, game: Number(game) });
  } else if (file) review = new Review(kept(file), { file });
  else return null;
  if (query.has("seat")) review.follow(Number(query.get("seat")));
  review.go({ deal: Number(query.get("deal")) - 1, step: Number(query.get("step")) - 1 });
  return review;
}

/** @param {Review} review */
export function addressOf({ source, deal, step, seat }) {
  const pairs = Object.entries({ ...source, deal: deal + 1, step: step + 1, seat });
  return `/review?${new URLSearchParams(pairs.map(([name, value]) => [name, String(value)]))}`;
}

/** @param {Review} review */
export function notePlace(review) {
  try {
    if (!review.closed) history.replaceState(null, "", addressOf(review));
  } catch {
    // Safari refuses when a key is held down for long.
  }
}
