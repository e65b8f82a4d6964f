// Dialogs that ask the player something.

import { reporting } from "./api.js";
import { openDialog } from "./dialog.js";
import { button, el, problemLine } from "./dom.js";
import { t } from "./text.js";

/**
 * For one line of text.
 * @param {string} title
 * @param {{label: HTMLElement, input: HTMLInputElement, help?: string}} field
 * @param {string} verb on the button
 * @param {() => Promise<unknown>} answer its failure is shown in the dialog
 */
export function ask(title, { label, input, help }, verb, answer) {
  const problem = problemLine();
  const go = el("button", { class: "primary" }, verb);
  /** @param {SubmitEvent} event */
  async function submit(event) {
    event.preventDefault();
    go.disabled = true;
    await reporting(problem, answer);
    go.disabled = false;
  }
  const note = help && el("p", { class: "help" }, help);
  const form = el("form", { class: "ask", submit }, label, input, go, note, problem);
  const dialog = openDialog(title, form);
  dialog.classList.add("question");
  input.select();
  input.focus();
  return dialog;
}

/**
 * Before something that cannot be undone.
 * @param {string} title
 * @param {string} warning
 * @param {string} verb on the button
 * @param {() => void} proceed
 */
export function askIfSure(title, warning, verb, proceed) {
  const cancel = button({ autofocus: true, click: () => dialog.close() }, t("common.cancel"));
  const answers = el("div", { class: "actions" }, el("button", { class: "primary" }, verb), cancel);
  const form = el("form", { method: "dialog", submit: proceed }, warning, answers);
  const dialog = openDialog(title, form);
  dialog.classList.add("question");
}
