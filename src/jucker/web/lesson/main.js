// The page for one lesson: the first lesson, or the lesson for a tip.

import { currentPathParameter, pageAddress } from "../common/addresses.js";
import { api, showingErrors } from "../common/api.js";
import { byId, el, errorLine, fill } from "../common/dom.js";
import { showHeader } from "../common/header.js";
import { t } from "../common/text.js";
import { FIRST_PAGES } from "./first-lesson.js";
import { showPages } from "./pager.js";
import { tipPages } from "./tip-lesson.js";

const name = currentPathParameter();
const errorMessage = errorLine();

/** @type {typeof showPages} */
function open(title, pages) {
  showHeader(title);
  showPages(title, pages);
}

await showingErrors(errorMessage, async () => {
  if (name === "first") return open(t("first.title"), FIRST_PAGES);
  const lesson = await api(`lessons/${name}`);
  open(t(`lesson_title.${lesson.name}`), tipPages(lesson));
});
if (errorMessage.textContent) {
  showHeader(t("coach.lessons"));
  const back = el("a", { href: pageAddress("learn") }, t("lesson.all"));
  const heading = el("h1", {}, t("coach.lessons"));
  fill(byId("main"), heading, el("section", { class: "paper reading" }, errorMessage, back));
}
