// The buttons and keys that move through a game.

import { badge } from "../coach/grades.js";
import { button, el, set } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { expectSecondTap } from "../common/tap-shield.js";
import { t } from "../common/text.js";

/** @typedef {import("./state.js").Review} Review */

/** @type {(review: Review, event: KeyboardEvent) => void} */
export function stepByKey(review, event) {
  const direction = event.key === "ArrowRight" ? 1 : event.key === "ArrowLeft" && -1;
  const inField = event.target instanceof Element && event.target.closest("input, dialog");
  if (!direction || inField || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const place = event.shiftKey ? review.nextMistake(direction) : review.nextStep(direction);
  if (place) review.go(place);
}

/** @type {(review: Review, onMove: () => void) => HTMLElement} */
export function stepper(review, onMove) {
  /** @param {import("./state.js").Place | undefined} place */
  function go(place) {
    expectSecondTap();
    if (!place) return;
    review.go(place);
    onMove();
  }

  /** @type {(name: string, find: () => Parameters<typeof go>[0], ...content: Element[]) => Element} */
  function stepButton(name, find, ...content) {
    const label = t(`review.${name}`);
    const id = name.replace("_", "-");
    const control = button({ id, "aria-label": label, title: label }, ...content);
    // Use aria-disabled, because a disabled button would lose the focus at the end of the game.
    review.watch(
      () => !find(),
      () => set(control, { "aria-disabled": !find() }),
    );
    return set(control, { click: () => go(find()) });
  }

  const deals = el(
    "select",
    {
      id: "deal",
      "aria-label": t("score.deal"),
      change: () => go({ deal: deals.selectedIndex, step: 0 }),
    },
    ...review.graded.map((_, deal) =>
      el("option", {}, t("table.deal_number", { number: review.numberOf(deal) })),
    ),
  );
  review.watch(
    () => review.deal,
    () => (deals.selectedIndex = review.deal),
  );
  return el(
    "div",
    { class: "stepper", role: "group", "aria-label": t("review.steps") },
    stepButton(
      "previous_mistake",
      () => review.nextMistake(-1),
      icon("previous"),
      badge("mistake"),
    ),
    stepButton("previous_step", () => review.nextStep(-1), icon("previous")),
    deals,
    stepButton("next_step", () => review.nextStep(1), icon("next")),
    stepButton("next_mistake", () => review.nextMistake(1), badge("mistake"), icon("next")),
  );
}
