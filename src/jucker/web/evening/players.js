// The organiser's list of players, with the dialogs that add some and change one.

import { openForm } from "../common/dialogs.js";
import { el, range, set } from "../common/dom.js";
import { MAX_PLAYER_NAME_LENGTH } from "../common/evening-limits.js";
import { field, selectControl } from "../common/form-fields.js";
import { RosterField } from "../common/roster-field.js";
import { listRow } from "../common/rows.js";
import { t } from "../common/text.js";
import { evening, send } from "./connection.js";
import { action, actions, group, help, part, toastingErrors } from "./parts.js";
import { byName, nameOf } from "./words.js";

function askForNewcomers() {
  const roster = new RosterField("", () => evening.format === "pairs");
  async function add() {
    const names = await roster.finalNames();
    if (!names.length) throw new Error(t("night.no_names"));
    await send({ type: "add", names });
  }
  const late = evening.stage === "playing" && help(t("night.reseats"));
  openForm(t("night.add_players"), t("night.add"), add, roster.element, late);
  roster.element.querySelector("textarea")?.focus();
}

/** @param {EveningPlayer} player */
function editPlayer({ id, name, label, present, claimed, partner, kept_table: kept }) {
  /** @type {EveningRequest} */
  const change = { type: "edit", player: id };
  const input = el("input", {
    type: "text",
    name: "name",
    value: name,
    required: true,
    maxlength: MAX_PLAYER_NAME_LENGTH,
  });
  const tableCount = Math.max(
    kept ?? 1,
    Math.floor(evening.players.filter((one) => one.present).length / 4),
  );
  const tableName = (/** @type {number} */ table) =>
    table ? t("night.table", { table }) : t("night.moves_about");
  const tables = selectControl(
    "kept",
    range(tableCount + 1),
    kept ?? 0,
    tableName,
    (table) => (change.kept_table = table),
  );
  const others = evening.players.filter((other) => other.id !== id).map((other) => other.id);
  const partners = selectControl(
    "partner",
    partner ? others : [null, ...others],
    partner,
    (other) => (other ? nameOf(other) : "–"),
    (other) => (change.partner = other),
  );
  /** @param {string} type */
  const doing = (type) =>
    action(type, t(`night.player_${type}`), () =>
      toastingErrors(send({ type, player: id }).then(() => dialog.close())),
    );
  const hasPlayed = evening.standings.some(({ players }) => players.includes(id));
  const dialog = openForm(
    label,
    t("common.save"),
    () => send({ ...change, name: input.value }),
    el(
      "div",
      { class: "player-actions" },
      (!present || evening.stage === "playing") && doing(present ? "leave" : "return"),
      claimed && doing("release"),
      !hasPlayed && doing("remove"),
    ),
    set(field(input, t("column.name")), { class: "field wide" }),
    evening.format === "pairs" && field(partners, t("home.partner")),
    !evening.online && field(tables, t("night.keeps_table"), t("night.keeps_table_help")),
  );
}

/** @param {EveningPlayer} player */
const partnerNote = ({ id }) =>
  evening.without_partner.includes(id) ? "night.partner_left" : "night.partner_is";

/** @param {EveningPlayer} player */
function playerRow(player) {
  const { id, label, present, claimed, partner, kept_table: table } = player;
  const notes = [
    !present && t("night.has_left"),
    evening.format === "pairs" &&
      (partner ? t(partnerNote(player), { who: nameOf(partner) }) : t("night.no_partner")),
    table && t("night.stays_at", { table }),
    claimed && t("night.has_phone"),
  ];
  const opener = { "data-key": `player-${id}`, click: () => editPlayer(player) };
  return set(listRow(opener, label, notes), { "data-left": !present });
}

export function playersView() {
  const players = [...evening.players].sort(byName);
  const title = t("night.player_count", { count: players.filter(({ present }) => present).length });
  const rows = players.map((player) =>
    part(
      `player-${player.id}`,
      [player, partnerNote(player), player.partner && nameOf(player.partner)],
      () => playerRow(player),
    ),
  );
  return [
    group(
      "players",
      "paper",
      part("players-title", title, () => el("h2", {}, title)),
      part("add-players", null, () =>
        actions(action("add", t("night.add_players"), askForNewcomers, true)),
      ),
      group("player-rows", "rows", ...rows),
    ),
  ];
}
