// The two ways to hand the page a file: choosing it, and dropping it anywhere.

import { button, el } from "../common/dom.js";
import { t } from "../common/text.js";

/** @type {(label: string, open: (file: File) => void) => HTMLElement} */
export function fileChooser(label, open) {
  // No `accept`: phones grey out files with an ending that they do not know, such as .egn.
  const input = el("input", { type: "file", hidden: true });
  input.addEventListener("change", () => {
    if (input.files?.length) open(input.files[0]);
    input.value = "";
  });
  return el("span", {}, button({ click: () => input.click() }, label), input);
}

/** @param {(file: File) => void} open */
export function acceptDrops(open) {
  const words = el("p", {}, t("review.drop_now"));
  const overlay = el("div", { class: "drop-overlay", hidden: true }, words);
  document.body.append(overlay);
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    overlay.hidden = false;
  });
  overlay.addEventListener("dragleave", () => (overlay.hidden = true));
  addEventListener("drop", (event) => {
    event.preventDefault();
    overlay.hidden = true;
    if (event.dataTransfer?.files.length) open(event.dataTransfer.files[0]);
  });
}
