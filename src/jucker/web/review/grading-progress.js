// Asks the coach to grade a game's deals one by one, and shows the progress.

import { apiWithRetry, showingErrors } from "../common/api.js";
import { button, el, errorLine, fill, set } from "../common/dom.js";
import { sha256 } from "../common/sha256.js";
import { t } from "../common/text.js";
import { isGradesKey, readCached, writeCached } from "./session-cache.js";

/** @param {import("./state.js").Review} review */
export function startGrading(review) {
  const { deals, players, seat } = review.outline;
  const requests = deals.map(({ record }) => ({ record, players, seat }));
  // The same deal always gets the same grades, whichever table or file it comes from.
  // This file's address changes with an upgrade, and so the cached grades expire then.
  const keys = requests.map(
    (request) => `grades.${sha256(import.meta.url + JSON.stringify(request))}`,
  );
  const bar = el("progress", { max: deals.length, "aria-label": t("grading.progress") });
  const count = el("span");
  const progress = el("div", { id: "progress" }, count, bar);
  const delay = el("p", { class: "help", role: "status" });
  const errorMessage = errorLine();
  const retryButton = button({ hidden: true, click: gradeTheRest }, t("common.try_again"));

  function showProgress() {
    set(bar, { value: review.gradedCount });
    fill(count, t("review.progress", { done: review.gradedCount, total: deals.length }));
    progress.hidden = review.complete;
  }

  async function gradeTheRest() {
    retryButton.hidden = true;
    await showingErrors(errorMessage, async () => {
      while (!review.complete && !review.closed) {
        // Grade the deal on screen first, then the later deals, and then the earlier ones.
        const ahead = review.graded.indexOf(null, review.deal);
        const deal = ahead < 0 ? review.graded.indexOf(null) : ahead;
        const graded = await apiWithRetry("review/deal", requests[deal], (why) => fill(delay, why));
        writeCached(keys[deal], graded, (key) => isGradesKey(key) && !keys.includes(key));
        review.add(deal, graded);
        fill(delay);
      }
    });
    fill(delay);
    retryButton.hidden = review.complete;
  }

  for (const [deal, graded] of keys.map(readCached).entries()) if (graded) review.add(deal, graded);
  review.watch(() => review.gradedCount, showProgress);
  gradeTheRest();
  return {
    progress,
    status: el("div", { class: "grading-status" }, delay, errorMessage, retryButton),
  };
}
