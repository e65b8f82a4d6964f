// Says in words, and with a progress bar, how far the device's copy of the app has come.

import { button, el, fill, set } from "../common/dom.js";
import { settings } from "../common/settings.js";
import { t } from "../common/text.js";
import { copy, copyEvents, resumeDownload } from "./offline-copy.js";

const progress = el("progress", { "aria-label": t("offline.downloading") });
const amount = el("small");

/** @param {number} bytes */
const megabytes = (bytes) =>
  (bytes / 1e6).toLocaleString(settings.language, {
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
  });

function showProgress() {
  set(progress, { max: copy.total || 1, value: copy.done });
  fill(amount, t("offline.amount", { done: megabytes(copy.done), total: megabytes(copy.total) }));
}
copyEvents.addEventListener("change", showProgress);

/** Returns the elements for the copy's present state. Their figures keep themselves up to date. */
export function copyStatus() {
  const line = el("p", { role: "status", "data-copy": copy.state }, t(`offline.${copy.state}`));
  const retry = button({ click: resumeDownload }, t("common.try_again"));
  if (copy.state === "downloading") return [line, amount, progress];
  return copy.state === "stopped" || copy.state === "full" ? [line, retry] : [line];
}
