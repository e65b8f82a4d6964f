// A dialog that asks for one line of text.

import { reporting } from "./api.js";
import { openDialog } from "./dialog.js";
import { el } from "./dom.js";

/**
 * @param {string} title
 * @param {{label: HTMLElement, input: HTMLInputElement, help?: string}} field
 * @param {string} verb on the button
 * @param {() => Promise<unknown>} answer its failure is shown in the dialog
 */
export function ask(title, { label, input, help }, verb, answer) {
  const problem = el("p", { class: "problem", role: "alert" });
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
  input.select();
  input.focus();
  return dialog;
}
