// The bar that tells of the download and of updates. `jucker site` adds it to every page.

import { HOME_ADDRESS } from "../common/addresses.js";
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
let [worker, shown] = ["starting", ""];

function closeNotice() {
  writeStored("offline", { ...readStored("offline"), [copy.state]: true, [shown]: true });
  show();
}

/**
 * Returns the name of what there is to tell, and how to draw it.
 * @returns {[string, () => import("../common/dom.js").Child[]] | null}
 */
function notice() {
  const isUnderWay = ["downloading", "stopped", "full"].includes(copy.state);
  const closed = readStored("offline");
  if (page === "table") {
    // Once the cards are out, the table needs all of the screen. Until then it has no way home.
    if (worker === "started") return null;
    const home = el("a", { class: "button", href: HOME_ADDRESS }, t("common.home"));
    if (isUnderWay) return [copy.state, () => [...copyStatus(), home]];
    return [worker, () => [worker === "starting" && line("offline.starting"), home]];
  }
  if (update.waiting && update.blocked) return ["blocked", () => updateOffer("update_blocked")];
  if (update.waiting) return ["update", () => updateOffer("update_ready")];
  if (page === "device") return null;
  if (isUnderWay) return [copy.state, copyStatus];
  if (page !== "home" || copy.state === "unknown") return null;
  const offer = copy.state === "ready" && !closed.install ? installOffer() : null;
  if (!offer && closed[copy.state]) return null;
  const close = iconButton("close", t("common.close"), closeNotice);
  return [offer ? "install" : copy.state, () => [...copyStatus(), offer, close]];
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
    worker = type;
    show();
  });
}
workerEvents.addEventListener("fallback", () => toast(t("offline.fallback")), { once: true });
addEventListener("download-failed", (event) => toast(say(Object(event).detail), "refusal"));
// With nothing to install, saying it once is enough.
addEventListener("pagehide", () => shown === "ready" && closeNotice());
document.body.prepend(bar);
show();
// Safari drops the data of a site that is not used for a week, unless it has granted this.
if (page === "table" || page === "scorekeeper") navigator.storage?.persist?.();
