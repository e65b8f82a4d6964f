// The lesson for one tip or convention: the idea, where it applies, and an exception.

import { lessonAddress, pageAddress } from "../common/addresses.js";
import { apiWithRetry } from "../common/api.js";
import { el } from "../common/dom.js";
import { isSolved, markFinished, markSolved } from "../common/lesson-progress.js";
import { t } from "../common/text.js";
import { quiz } from "../quiz/quiz.js";
import { nextButtonRow, textPage } from "./pager.js";

/**
 * @typedef {Situation & {key: string, answers: string[], tempting: string[],
 *   exception: boolean}} Exercise
 * @typedef {{name: string, tip: number | null, next: string | null, exercises: Exercise[]}} Lesson
 */

/** @type {(lesson: Lesson, next: () => void) => HTMLElement} */
function introduction({ name, tip, exercises }, next) {
  return textPage(
    tip ? t("lesson.tip", { number: tip }) : t("lesson.convention"),
    el("p", { class: "tip" }, t(tip ? `tip.${tip}` : `lesson_line.${name}`)),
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

/** The last page leads to any position that was skipped, and only then out of the lesson. */
function wayOn(/** @type {Lesson} */ { exercises, next }) {
  const skipped = exercises.findIndex(({ key }) => !isSolved(key));
  if (skipped >= 0)
    return { label: t("lesson.next"), go: () => void (location.hash = String(skipped + 2)) };
  const go = () => location.assign(next ? lessonAddress(next) : pageAddress("puzzles"));
  return { label: t(next ? "lesson.next_lesson" : "lesson.to_puzzles"), go };
}

/** @type {(lesson: Lesson, exercise: Exercise, next: () => void) => HTMLElement} */
function exercisePage(lesson, exercise, next) {
  const isLast = exercise === lesson.exercises.at(-1);
  return quiz({
    situation: exercise,
    prompt: t(`lesson_ask.${exercise.key}`),
    judge(action) {
      const verdict = judge(exercise, action);
      if (verdict.right) markSolved(exercise.key);
      if (lesson.exercises.every(({ key }) => isSolved(key))) markFinished(lesson.name);
      return verdict;
    },
    prices: (onDelay) => apiWithRetry("advice", exercise.position, onDelay),
    continuation: () => (isLast ? wayOn(lesson) : { label: t("lesson.next"), go: next }),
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
