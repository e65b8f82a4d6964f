// Shows a lesson's pages one at a time. The address keeps the place, so Back and a reload work.

import { button, byId, el, fill, range } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { t } from "../common/text.js";

/**
 * @param {string} title
 * @param {((next: () => void) => HTMLElement)[]} pages functions that each draw one page
 */
export function showPages(title, pages) {
  const dots = el("nav", { class: "dots", "aria-label": t("lesson.pages") });
  const content = el("div", { id: "stage" });

  function show() {
    const wanted = Number(location.hash.slice(1)) - 1;
    const current = wanted in pages ? wanted : 0;
    const links = range(pages.length).map((index) => {
      const label = t("lesson.page", { number: index + 1, total: pages.length });
      const state = { "aria-label": label, "aria-current": index === current ? "step" : null };
      return el("a", { href: `#${index + 1}`, title: label, ...state });
    });
    fill(dots, ...links);
    fill(
      content,
      pages[current](() => (location.hash = String(current + 2))),
    );
  }

  addEventListener("hashchange", () => {
    show();
    content.querySelector(/** @type {"p"} */ ('[tabindex="-1"]'))?.focus({ preventScroll: true });
    scrollTo(0, 0);
    content.querySelector(".answer-options")?.scrollIntoView({ block: "nearest" });
  });
  fill(byId("main"), el("div", { class: "title-row" }, el("h1", {}, title), dots), content);
  show();
}

/**
 * Makes a page of text.
 * @type {(heading: string, ...content: import("../common/dom.js").Child[]) => HTMLElement}
 */
export const textPage = (heading, ...content) =>
  el("section", { class: "paper reading" }, el("h2", { tabindex: -1 }, heading), ...content);

/** @type {(click: () => void, label?: string, aside?: HTMLElement) => HTMLElement} */
export const nextButtonRow = (click, label = t("lesson.next"), aside) =>
  el(
    "div",
    { class: "actions" },
    aside,
    button({ id: "next-button", class: "primary", click }, label, icon("next")),
  );
