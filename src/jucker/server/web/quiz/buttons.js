// What can be done with a position: share it, or play it out.

import { practise } from "../coach/consult.js";
import { button, el } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { t } from "../common/text.js";
import { toast } from "../common/toast.js";

/** A plain-http page has no navigator.clipboard, but the older way still works during a tap. */
function copyTheOlderWay() {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  const input = el("input", { class: "unseen", readonly: true, value: location.href });
  (focused ?? document.body).insertAdjacentElement("afterend", input);
  input.select();
  const copied = document.execCommand("copy");
  input.remove();
  focused?.focus();
  return copied;
}

async function copyAddress() {
  try {
    await navigator.clipboard.writeText(location.href);
    return true;
  } catch {
    return copyTheOlderWay();
  }
}

export function copyLinkButton() {
  const click = async () => toast(t((await copyAddress()) ? "friends.copied" : "quiz.not_copied"));
  return button({ id: "copy-link", click }, icon("link"), t("quiz.copy_link"));
}

/**
 * A button that opens a practice table, and says so if that takes a while or fails.
 * @param {{position?: Position}} spot
 * @param {string} label
 */
export function practiceButton(spot, label) {
  let opening = false;
  async function click() {
    if (opening) return;
    opening = true;
    let told = "";
    await practise(spot, (why) => why !== told && toast((told = why))).catch((error) =>
      toast(error.message, "refusal"),
    );
    opening = false;
  }
  return button({ id: "play-out", click }, label);
}

/** @param {Position} position */
export const playOutButton = (position) => practiceButton({ position }, t("quiz.play_out"));
