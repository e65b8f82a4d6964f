// A modal dialog. The browser keeps the focus inside it, and gives it back afterwards.

import { el } from "./dom.js";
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
