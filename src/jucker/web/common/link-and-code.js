// A link and a code, as they are shown to be passed on.

import { copyText } from "./copy-text.js";
import { button, el } from "./dom.js";
import { t } from "./text.js";

/** @param {string} code of eight letters */
export const hyphenated = (code) => `${code.slice(0, 4)}-${code.slice(4)}`;

/** @type {(address: string, label: string, buttonId?: string) => HTMLElement} */
export function linkToCopy(address, label, buttonId) {
  const input = el("input", { type: "text", readonly: true, value: address, "aria-label": label });
  const copy = button({ id: buttonId, click: () => copyText(input) }, t("friends.copy"));
  return el("div", { class: "inline-form" }, input, copy);
}
