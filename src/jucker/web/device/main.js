// The offline app's own page: its download, and the player's data.

import { showingErrors } from "../common/api.js";
import { button, byId, el, errorLine, fill } from "../common/dom.js";
import { showHeader } from "../common/header.js";
import { t } from "../common/text.js";
import { copyStatus } from "../offline/copy-status.js";
import { installEvents, installOffer } from "../offline/install.js";
import { copy, copyEvents } from "../offline/offline-copy.js";
import { MAX_MEGABYTES, exportData, importData } from "./backup.js";

const status = el("div", { class: "copy-status" });
const install = el("div");
const keeping = el("p", { class: "help", id: "keeping" });
const outcome = el("p", { role: "status", id: "outcome" });
const errorMessage = errorLine();
let shownState = "";

function showStatus() {
  if (copy.state !== shownState) fill(status, ...copyStatus());
  shownState = copy.state;
}

/** @param {() => Promise<string>} task */
async function run(task) {
  // Not `disabled`, which would take the focus away.
  if (actions.ariaBusy === "true") return;
  actions.ariaBusy = "true";
  fill(outcome, t("offline.working"));
  let said = "";
  await showingErrors(errorMessage, async () => (said = await task()));
  fill(outcome, said);
  actions.ariaBusy = "false";
}

function importChosen() {
  const file = chooser.files?.[0];
  if (file) run(() => importData(file).finally(() => (chooser.value = "")));
}

const chooser = el("input", {
  id: "import-file",
  type: "file",
  hidden: true,
  change: importChosen,
});
const actions = el(
  "div",
  { class: "actions" },
  button({ id: "export", class: "primary", click: () => run(exportData) }, t("offline.export")),
  button({ id: "import", click: () => chooser.click() }, t("offline.import")),
  chooser,
);

/** @type {(title: string, ...content: HTMLElement[]) => HTMLElement} */
const section = (title, ...content) =>
  el("section", { class: "paper" }, el("h2", {}, t(title)), ...content);

showHeader(t("menu_page.device"));
fill(
  byId("main"),
  el("h1", {}, t("menu_page.device")),
  section("offline.title", status, install),
  section(
    "offline.data",
    el("p", {}, t("offline.data_help")),
    keeping,
    actions,
    outcome,
    errorMessage,
    el("p", { class: "help" }, t("offline.import_help", { megabytes: MAX_MEGABYTES })),
  ),
);
copyEvents.addEventListener("change", showStatus);
installEvents.addEventListener("change", () => fill(install, installOffer()));
showStatus();
fill(install, installOffer());
fill(keeping, t((await navigator.storage?.persisted?.()) ? "offline.kept" : "offline.not_kept"));
