// The name that this browser plays under.

import { el } from "./dom.js";
import { recall, remember } from "./storage.js";
import { t } from "./text.js";

export const MAX_NAME_LENGTH = 24;

/** @param {string} id */
export function nameField(id) {
  const { name } = recall("player");
  const input = el("input", {
    id,
    type: "text",
    name: "name",
    value: typeof name === "string" ? name : "",
    maxlength: MAX_NAME_LENGTH,
    autocomplete: "given-name",
    autocapitalize: "words",
    enterkeyhint: "go",
    input: () => input.setCustomValidity(""),
  });
  /** What is typed, or nothing after asking for it. */
  function read() {
    const typed = input.value.trim();
    input.setCustomValidity(typed ? "" : t("friends.name_needed"));
    if (input.reportValidity()) remember("player", { name: typed });
    return typed;
  }
  return { label: el("label", { for: id }, t("friends.your_name")), input, read };
}
