// The page of Euchre nights: those that this browser is part of, and setting up a new one.

import { eveningAddress } from "../common/addresses.js";
import { api, showingErrors } from "../common/api.js";
import { askForCode } from "../common/code-dialog.js";
import { formatDate } from "../common/dates.js";
import { button, byId, el, errorLine, fill } from "../common/dom.js";
import { showHeader } from "../common/header.js";
import { ON_DEVICE } from "../common/host.js";
import { loadPresets } from "../common/presets.js";
import { listRow } from "../common/rows.js";
import { t } from "../common/text.js";
import { newEveningForm } from "./new-evening.js";

/** @typedef {{code: string, created: number, name: string, format: string, finished: boolean, round: number}} Listed */

const [errorMessage, list] = [errorLine(), el("section", { class: "paper", hidden: true })];

/** @param {Listed} evening */
function row({ code, created, name, format, finished, round }) {
  const stage = finished
    ? t("night.finished")
    : round
      ? t("night.round", { round })
      : t("games.not_started");
  const facts = [formatDate(created), t(`format.${format}`), stage];
  return listRow({ href: eveningAddress(code) }, name, facts);
}

const showList = () =>
  showingErrors(errorMessage, async () => {
    /** @type {{evenings: Listed[]}} */
    const { evenings } = await api("events");
    fill(list, el("h2", {}, t("night.yours")), el("ul", { class: "rows" }, ...evenings.map(row)));
    list.hidden = !evenings.length;
  });

showHeader(t("menu_page.events"));
fill(
  byId("main"),
  el(
    "div",
    { class: "title-row" },
    el("h1", {}, t("menu_page.events")),
    !ON_DEVICE &&
      button({ id: "enter-code", click: () => askForCode("evening") }, t("friends.have_code")),
  ),
  errorMessage,
  el("div", { class: "stack" }, list, newEveningForm(await loadPresets())),
);
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
await showList();
