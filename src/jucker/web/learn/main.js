// The Learn page, which links to the lessons, the puzzles and the coach's tools.

import { OWN_MISTAKES_ADDRESS, lessonAddress, pageAddress } from "../common/addresses.js";
import { api, showingErrors } from "../common/api.js";
import { cardPicture } from "../common/card.js";
import { byId, el, errorLine, fill } from "../common/dom.js";
import { showHeader } from "../common/header.js";
import { icon } from "../common/icons.js";
import { isLessonFinished } from "../common/lesson-progress.js";
import { t } from "../common/text.js";

/** @type {[name: string, href: string, picture: Parameters<typeof icon>[0]][]} */
const TOOLS = [
  ["puzzles", pageAddress("puzzles"), "puzzle"],
  ["mistakes", OWN_MISTAKES_ADDRESS, "undo"],
  ["calculator", pageAddress("calculator"), "calculator"],
  ["review", pageAddress("review"), "review"],
  ["statistics", pageAddress("statistics"), "statistics"],
];

/** @type {(href: string, badge: Node | string, title: string, line: string) => HTMLElement} */
function tile(href, badge, title, line) {
  const words = [el("b", {}, title), el("span", {}, line)];
  return el("a", { class: "tile", href }, el("span", { class: "badge" }, badge), ...words);
}

/** @type {(name: string, index: number, next: string | undefined) => HTMLElement} */
function lessonTile(name, index, next) {
  const done = isLessonFinished(name);
  const tick = el("span", { role: "img", "aria-label": t("learn.finished") }, "✓");
  const [title, line] = [t(`lesson_title.${name}`), t(`lesson_line.${name}`)];
  const link = tile(lessonAddress(name), done ? tick : String(index + 1), title, line);
  return el("li", { "data-finished": done, "data-next": name === next }, link);
}

function firstDeal() {
  const cards = ["JH", "JD", "AH"].map((card) => cardPicture({ card }, null));
  const done = isLessonFinished("first");
  const start = { class: done ? "button" : "button primary", href: lessonAddress("first") };
  return el(
    "section",
    { class: "paper first" },
    el("div", { class: "fan", "aria-hidden": true }, ...cards),
    el("h2", {}, t("learn.never_played")),
    el("p", {}, t("learn.first_line")),
    el("a", start, t(done ? "learn.again" : "learn.start")),
  );
}

/** @type {(list: HTMLElement, tally: HTMLElement, names: string[]) => void} */
function showLessons(list, tally, names) {
  const next = names.find((name) => !isLessonFinished(name));
  fill(list, ...names.map((name, index) => lessonTile(name, index, next)));
  fill(
    tally,
    t("learn.tally", { done: names.filter(isLessonFinished).length, total: names.length }),
  );
}

async function listLessons() {
  /** @type {{lessons: string[], conventions: string[]}} */
  const names = await api("lessons");
  showLessons(lessons, doneCount, names.lessons);
  showLessons(conventions, conventionCount, names.conventions);
}

const [lessons, conventions] = ["lessons", "conventions"].map((id) =>
  el("ol", { id, class: "tiles" }),
);
const [doneCount, conventionCount] = [el("span", { id: "tally" }), el("span")];
const errorMessage = errorLine();
const tools = TOOLS.map(([name, href, picture]) =>
  el("li", {}, tile(href, icon(picture), t(`learn.${name}`), t(`learn.${name}_line`))),
);
showHeader(t("learn.title"));
await showingErrors(errorMessage, listLessons);
fill(
  byId("main"),
  el("h1", {}, t("learn.title")),
  firstDeal(),
  el("div", { class: "heading" }, el("h2", {}, t("learn.lessons")), doneCount),
  errorMessage,
  lessons,
  el("div", { class: "heading" }, el("h2", {}, t("learn.conventions")), conventionCount),
  conventions,
  el("div", { class: "heading" }, el("h2", {}, t("learn.practise"))),
  el("ul", { id: "tools", class: "tiles" }, ...tools),
);
// The Back button can bring this page back as it was, before a lesson was finished.
addEventListener(
  "pageshow",
  ({ persisted }) => persisted && showingErrors(errorMessage, listLessons),
);
