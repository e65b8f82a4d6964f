// A modal dialog. The browser keeps the focus inside it, and gives it back afterwards.

import { reporting } from "./api.js";
import { button, el, problemLine } from "./dom.js";
import { iconButton } from "./icons.js";
import { t } from "./text.js";

/**
 * @param {string} title
 * @param {...import("./dom.js").Child} content
 */
export function openDialog(title, ...content) {
  const dialog = el(
    "dialog",
    { class: "paper", "aria-label": title, close: () => dialog.remove() },
    el(
      "div",
      { class: "dialog-head" },
      el("h2", {}, title),
      iconButton("close", t("common.close"), () => dialog.close()),
    ),
    el(
      "div",
      { class: "dialog-body", tabindex: 0, role: "group", "aria-label": title },
      ...content,
    ),
  );
  // Only the backdrop is the dialog itself: its children fill the box.
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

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
