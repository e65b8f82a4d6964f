// What can be done with a position: share it, or play it out.

import { currentFullAddress, tableAddress } from "../common/addresses.js";
import { consult } from "../common/api.js";
import { button, el, set } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { t } from "../common/text.js";
import { toast } from "../common/toast.js";

/** A plain-http page has no navigator.clipboard, but the older way still works during a tap. */
function copyTheOlderWay() {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  const input = el("input", { class: "unseen", readonly: true, value: currentFullAddress() });
  (focused ?? document.body).insertAdjacentElement("afterend", input);
  input.select();
  const copied = document.execCommand("copy");
  input.remove();
  focused?.focus();
  return copied;
}

async function copyAddress() {
  try {
    await navigator.clipboard.writeText(currentFullAddress());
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
 * @param {{position?: Position, record?: object, place?: number}} spot none for the first deal
 * @param {Parameters<typeof button>} face
 */
export function practiceButton(spot, ...face) {
  let opening = false;
  async function open() {
    let told = "";
    const { table } = await consult("practice", spot, (why) => why !== told && toast((told = why)));
    location.assign(tableAddress(table));
  }
  async function click() {
    if (opening) return;
    opening = true;
    await open().catch((error) => toast(error.message, "refusal"));
    opening = false;
  }
  return set(button(...face), { click });
}

/** @param {Position} position */
export const playOutButton = (position) =>
  practiceButton({ position }, { id: "play-out" }, t("quiz.play_out"));
