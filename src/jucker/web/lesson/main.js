// One lesson: /learn/first, or the lesson for a tip.

import { api, reporting } from "../common/api.js";
import { byId, el, fill, problemLine } from "../common/dom.js";
import { showHeader } from "../common/site.js";
import { t } from "../common/text.js";
import { FIRST_PAGES } from "./first.js";
import { showPages } from "./pages.js";
import { tipPages } from "./tip.js";

const name = location.pathname.split("/")[2];
const problem = problemLine();

/** @type {typeof showPages} */
function open(title, pages) {
  showHeader(title);
  showPages(title, pages);
}

await reporting(problem, async () => {
  if (name === "first") return open(t("first.title"), FIRST_PAGES);
  const lesson = await api(`lessons/${name}`);
  open(t(`lesson_title.${lesson.name}`), tipPages(lesson));
});
if (problem.textContent) {
  showHeader(t("coach.lessons"));
  const back = el("a", { href: "/learn" }, t("lesson.all"));
  const heading = el("h1", {}, t("coach.lessons"));
  fill(byId("main"), heading, el("section", { class: "paper reading" }, problem, back));
}
