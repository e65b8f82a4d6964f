// Toasts: short messages that show for a few seconds over whatever is on screen.

import { el } from "./dom.js";

const MAX_TOASTS = 2;
const MAX_CHAT_LENGTH = 64;
const toasts = el("div", { class: "toasts", role: "status" });
document.body.append(toasts);

/** @type {(text: string, tone?: "refusal" | "chat-line" | "notice") => void} */
export function toast(text, tone = "notice") {
  // A modal dialog covers everything else, so the toasts go inside the topmost one.
  const container = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (toasts.parentElement !== container) container.append(toasts);
  // A long chat message is cut short, since the chat panel has all of it.
  const cut = tone === "chat-line" && [...text].length > MAX_CHAT_LENGTH;
  const line = el(
    "p",
    { class: tone },
    cut ? `${[...text].slice(0, MAX_CHAT_LENGTH).join("")}…` : text,
  );
  toasts.append(line);
  if (toasts.children.length > MAX_TOASTS) toasts.firstElementChild?.remove();
  setTimeout(() => line.remove(), 2500 + line.textContent.length * 40);
}
