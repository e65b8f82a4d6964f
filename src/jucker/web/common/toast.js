// A line that shows for a few seconds, over whatever is on screen.

import { el } from "./dom.js";

const MOST = 2;
const LONGEST = 64;
const toasts = el("div", { class: "toasts", role: "status" });
document.body.append(toasts);

/** @type {(text: string, tone?: "refusal" | "said" | "notice") => void} */
export function toast(text, tone = "notice") {
  // The last dialog to open covers all that is outside it.
  const holder = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (toasts.parentElement !== holder) holder.append(toasts);
  // The whole of a long message is in the chat.
  const cut = tone === "said" && [...text].length > LONGEST;
  const line = el("p", { class: tone }, cut ? `${[...text].slice(0, LONGEST).join("")}…` : text);
  toasts.append(line);
  if (toasts.children.length > MOST) toasts.firstElementChild?.remove();
  setTimeout(() => line.remove(), 2500 + line.textContent.length * 40);
}
