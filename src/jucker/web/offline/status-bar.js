// The bar that tells of the download and of updates. `jucker site` adds it to every page.

import { button, el, fill } from "../common/dom.js";
import { iconButton } from "../common/icons.js";
import { readStored, writeStored } from "../common/storage.js";
import { say, t } from "../common/text.js";
import { toast } from "../common/toast.js";
import { installEvents, installOffer } from "./install.js";
import { applyUpdate, copy, copyEvents, update } from "./offline-copy.js";
import { copyStatus } from "./copy-status.js";
import { workerEvents } from "./worker-client.js";

const { page } = document.documentElement.dataset;
const bar = el("aside", { class: "status-bar", "aria-label": t("offline.title"), hidden: true });
let [hasStarted, shown] = [false, ""];

/** @param {string} notice */
function closeButton(notice) {
  return iconButton("close", t("common.close"), () => {
    writeStored("offline", { ...readStored("offline"), [notice]: true });
    show();
  });
}

/**
 * Returns the name of what there is to tell, and how to draw it.
 * @returns {[string, () => import("../common/dom.js").Child[]] | null}
 */
function notice() {
  const isUnderWay = ["downloading", "stopped", "full"].includes(copy.state);
  const closed = readStored("offline");
  if (page === "table") {
    // Once the cards are out, the table needs all of the screen.
    if (hasStarted) return null;
    return isUnderWay ? [copy.state, copyStatus] : ["starting", () => [line("offline.starting")]];
  }
  if (update.waiting && update.blocked) return ["blocked", () => updateOffer("update_blocked")];
  if (update.waiting) return ["update", () => updateOffer("update_ready")];
  if (page === "device") return null;
  if (isUnderWay) return [copy.state, copyStatus];
  if (page !== "home" || copy.state === "unknown" || closed[copy.state]) return null;
  const offer = copy.state === "ready" ? installOffer() : null;
  return [
    `${copy.state} ${offer?.tagName}`,
    () => [...copyStatus(), offer, closeButton(copy.state)],
  ];
}

/** @param {string} code */
const line = (code) => el("p", { role: "status" }, t(code));

/** @param {string} code */
const updateOffer = (code) => [
  line(`offline.${code}`),
  button({ id: "update", click: applyUpdate }, t("offline.update")),
];

function show() {
  const [name, parts] = notice() ?? ["", () => []];
  bar.hidden = !name;
  // Drawing it anew would take the focus from a button in it.
  if (name !== shown) fill(bar, ...parts());
  shown = name;
}

copyEvents.addEventListener("change", show);
installEvents.addEventListener("change", show);
for (const type of ["started", "failed"]) {
  workerEvents.addEventListener(type, () => {
    hasStarted = true;
    show();
  });
}
workerEvents.addEventListener("fallback", () => toast(t("offline.fallback")), { once: true });
addEventListener("download-failed", (event) => toast(say(Object(event).detail), "refusal"));
document.body.prepend(bar);
show();
// Safari drops the data of a site that is not used for a week, unless it has granted this.
if (page === "table" || page === "scorekeeper") navigator.storage?.persist?.();
