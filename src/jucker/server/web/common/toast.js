// A line that shows for a few seconds, over whatever is on screen.

import { el } from "./dom.js";

const MOST = 3;
const toasts = el("div", { class: "toasts", role: "status" });
document.body.append(toasts);

/** @type {(text: string, tone?: "refusal" | "said" | "notice") => void} */
export function toast(text, tone = "notice") {
  // An open dialog covers all that is outside it.
  const holder = document.querySelector("dialog[open]") ?? document.body;
  if (toasts.parentElement !== holder) holder.append(toasts);
  const line = el("p", { class: tone }, text);
  toasts.append(line);
  if (toasts.children.length > MOST) toasts.firstElementChild?.remove();
  setTimeout(() => line.remove(), 3000 + text.length * 40);
}
