// The buttons that save the reviewed game, as a record or in Euchre Game Notation.

import { recordDownload } from "../common/addresses.js";
import { api, showingErrors } from "../common/api.js";
import { button, el, errorLine } from "../common/dom.js";
import { saveAsFile } from "../common/save-file.js";
import { say, t } from "../common/text.js";

/** @type {(outline: GameOutline, kind: "json" | "egn") => Promise<void>} */
async function save({ record, players, seats }, kind) {
  const names = players.map((name, seat) => name ?? say(seats[seat].name));
  const file = await api(`convert/${kind}`, names.length ? { ...record, players: names } : record);
  const text = `${JSON.stringify(file, null, kind === "egn" ? 2 : 0)}\n`;
  saveAsFile(text, `game.${kind}`);
}

/** @type {(review: import("./state.js").Review, chooser: HTMLElement) => HTMLElement} */
export function downloads({ outline, source }, chooser) {
  const errorMessage = errorLine();
  /** @type {(id: string, kind: "json" | "egn", label: string) => HTMLElement} */
  const saveButton = (id, kind, label) =>
    button({ id, click: () => showingErrors(errorMessage, () => save(outline, kind)) }, label);
  // A table's own record has the proofs that its deals were fair.
  const link = "table" in source && recordDownload(source.table, source.game);
  const record = link
    ? el("a", { id: "download", class: "button", ...link }, t("table.download"))
    : saveButton("download", "json", t("table.download"));
  return el(
    "section",
    { id: "files", class: "paper" },
    el("h2", {}, t("review.files")),
    el("p", { class: "help" }, t("review.files_help")),
    el(
      "div",
      { class: "actions" },
      record,
      saveButton("download-egn", "egn", t("review.egn")),
      chooser,
    ),
    errorMessage,
  );
}
