// The scorekeeper's dialogs: the players, and the rules of a new game.

import { api } from "../common/api.js";
import { openDialog } from "../common/dialog.js";
import { el, range } from "../common/dom.js";
import { field, selectControl } from "../common/fields.js";
import { RulesForm } from "../common/rules-form.js";
import { t } from "../common/text.js";

const MAX_NAME_LENGTH = 24;

/** @type {(title: string, label: string, submit: () => void, ...content: Node[]) => void} */
function ask(title, label, submit, ...content) {
  const confirm = el("div", { class: "actions" }, el("button", { class: "primary" }, label));
  openDialog(title, el("form", { method: "dialog", submit }, ...content, confirm));
}

/**
 * @param {ScoreSheet} sheet
 * @param {number} seats
 * @param {(players: {names: string[], dealer: number}) => void} done
 */
export function askForPlayers(sheet, seats, done) {
  let { dealer } = sheet;
  /** @type {(seat: number) => string} */
  const numbered = (seat) => t("who.player", { number: seat + 1 });
  const inputs = range(seats).map((seat) =>
    el("input", { type: "text", maxlength: MAX_NAME_LENGTH, value: sheet.names[seat] ?? "" }),
  );
  const dealers = selectControl(
    "dealer",
    range(seats),
    dealer,
    numbered,
    (seat) => (dealer = seat),
  );
  ask(
    t("keeper.players"),
    t("common.save"),
    () => done({ names: inputs.map((input) => input.value), dealer }),
    el("p", { class: "help" }, t("keeper.players_help")),
    ...inputs.map((input, seat) => field(input, numbered(seat))),
    field(dealers, t("keeper.first_dealer")),
  );
}

/** @param {(rules: Rules) => void} done */
export async function askForNewGame(done) {
  /** @type {Catalog} */
  const catalog = await api("presets");
  const form = new RulesForm(catalog, "scorekeeper-rules", () => {});
  // Every option is written down, so that a changed default cannot change a stored sheet.
  const start = () => done({ ...catalog.presets[form.preset].options, ...form.rules });
  ask(t("keeper.new_game"), t("home.start"), start, form.element);
}
