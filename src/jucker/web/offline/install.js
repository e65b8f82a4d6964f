// Offers to put the app on the home screen.

import { button, el } from "../common/dom.js";
import { t } from "../common/text.js";

/** Sends "change" when `installOffer` would give something else. */
export const installEvents = new EventTarget();

/** @type {any} */
let prompt = null;

/** @param {Event | null} event */
function keep(event) {
  event?.preventDefault();
  prompt = event;
  installEvents.dispatchEvent(new Event("change"));
}
addEventListener("beforeinstallprompt", keep);
addEventListener("appinstalled", () => keep(null));

function install() {
  prompt?.prompt();
  keep(null);
}

/** Returns a button where the browser can install on request, a hint on an iPhone, or null. */
export function installOffer() {
  if (prompt)
    return button({ id: "install", class: "primary", click: install }, t("offline.install"));
  // A Mac's Safari has `standalone` too, but no touch screen.
  const isSafariOnPhone = Object(navigator).standalone === false && navigator.maxTouchPoints > 0;
  return isSafariOnPhone ? el("p", { class: "install-hint" }, t("offline.iphone")) : null;
}
