// The lesson for one tip: the tip, where it applies, and an exception.

import { lessonAddress, pageAddress } from "../common/addresses.js";
import { apiWithRetry } from "../common/api.js";
import { el } from "../common/dom.js";
import { t } from "../common/text.js";
import { markFinished } from "../learn/progress.js";
import { quiz } from "../quiz/quiz.js";
import { nextButtonRow, textPage } from "./pager.js";

/**
 * @typedef {Omit<Advice, "options"> & {key: string, answers: string[], tempting: string[],
 *   exception: boolean}} Exercise
 * @typedef {{name: string, tip: number, next: string | null, exercises: Exercise[]}} Lesson
 */

/** @type {(lesson: Lesson, next: () => void) => HTMLElement} */
function introduction({ name, tip, exercises }, next) {
  return textPage(
    t("lesson.tip", { number: tip }),
    el("p", { class: "tip" }, t(`tip.${tip}`)),
    el("p", {}, t(`lesson_idea.${name}`)),
    el("p", { class: "help" }, t("lesson.plan", { count: exercises.length })),
    nextButtonRow(next, t("lesson.try"), el("a", { href: pageAddress("learn") }, t("lesson.all"))),
  );
}

/** @type {(exercise: Exercise, action: string) => {right: boolean, text: string}} */
function judge({ key, answers, tempting, exception }, action) {
  if (answers.includes(action)) {
    const text = t(`lesson_right.${key}`);
    return { right: true, text: exception ? `${t("lesson.exception")} ${text}` : text };
  }
  const tooBold = action.endsWith(" alone") && !answers.some((one) => one.endsWith(" alone"));
  const other = tooBold && !tempting.includes(action);
  return { right: false, text: other ? t("lesson.too_bold") : t(`lesson_hint.${key}`) };
}

/** @type {(lesson: Lesson, exercise: Exercise, next: () => void) => HTMLElement} */
function exercisePage(lesson, exercise, next) {
  const isLast = exercise === lesson.exercises.at(-1);
  const leave = () =>
    location.assign(lesson.next ? lessonAddress(lesson.next) : pageAddress("puzzles"));
  const lastLabel = t(lesson.next ? "lesson.next_lesson" : "lesson.to_puzzles");
  return quiz({
    situation: exercise,
    prompt: t(`lesson_ask.${exercise.key}`),
    judge(action) {
      const verdict = judge(exercise, action);
      if (isLast && verdict.right) markFinished(lesson.name);
      return verdict;
    },
    prices: async (onDelay) => (await apiWithRetry("advice", exercise.position, onDelay)).options,
    continuation: isLast ? { label: lastLabel, go: leave } : { label: t("lesson.next"), go: next },
  });
}

/**
 * @param {Lesson} lesson
 * @returns {((next: () => void) => HTMLElement)[]}
 */
export const tipPages = (lesson) => [
  (next) => introduction(lesson, next),
  ...lesson.exercises.map(
    (exercise) => (/** @type {() => void} */ next) => exercisePage(lesson, exercise, next),
  ),
];
