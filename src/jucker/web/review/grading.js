// Has the coach grade a game's deals one by one, and shows how far it has come.

import { consult, reporting } from "../common/api.js";
import { button, el, fill, problemLine, set } from "../common/dom.js";
import { sha256 } from "../common/sha256.js";
import { t } from "../common/text.js";
import { isGrades, keep, kept } from "./session-cache.js";

/** @param {import("./state.js").Review} review */
export function grading(review) {
  const { deals, players, seat } = review.outline;
  const wishes = deals.map(({ record }) => ({ record, players, seat }));
  // The same deal always gets the same grades, whichever table or file it comes from.
  // This file's address changes with an upgrade.
  const keys = wishes.map((wish) => `grades.${sha256(import.meta.url + JSON.stringify(wish))}`);
  const bar = el("progress", { max: deals.length, "aria-label": t("grading.progress") });
  const count = el("span");
  const progress = el("div", { id: "progress" }, count, bar);
  const delay = el("p", { class: "help", role: "status" });
  const problem = problemLine();
  const again = button({ hidden: true, click: gradeTheRest }, t("review.go_on"));

  function showProgress() {
    set(bar, { value: review.gradedCount });
    fill(count, t("review.progress", { done: review.gradedCount, total: deals.length }));
    progress.hidden = review.complete;
  }

  async function gradeTheRest() {
    again.hidden = true;
    await reporting(problem, async () => {
      while (!review.complete && !review.closed) {
        // The deal on screen comes first, then those that the reader will step into.
        const ahead = review.graded.indexOf(null, review.deal);
        const deal = ahead < 0 ? review.graded.indexOf(null) : ahead;
        const graded = await consult("review/deal", wishes[deal], (why) => fill(delay, why));
        keep(keys[deal], graded, (key) => isGrades(key) && !keys.includes(key));
        review.add(deal, graded);
        fill(delay);
      }
    });
    fill(delay);
    again.hidden = review.complete;
  }

  for (const [deal, graded] of keys.map(kept).entries()) if (graded) review.add(deal, graded);
  review.watch(() => review.gradedCount, showProgress);
  gradeTheRest();
  return { progress, trouble: el("div", { class: "trouble" }, delay, problem, again) };
}
