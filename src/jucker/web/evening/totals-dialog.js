// The dialog for a table's totals, as a player enters them or an organiser corrects them.

import { openForm } from "../common/dialogs.js";
import { el, set } from "../common/dom.js";
import { field, numberControl } from "../common/form-fields.js";
import { t } from "../common/text.js";
import { evening, send } from "./connection.js";
import { enter } from "./outbox.js";
import { nameOf, scoreText, sideName } from "./words.js";

const MAX_POINTS = 999;

/** @type {(card: Scorecard, type: "totals" | "correct") => void} */
export function askForTotals(card, type) {
  const { players } = card;
  const mayBeNegative = evening.form.bids.length > 0;
  const points = [0, 1].map((side) =>
    set(
      numberControl(
        `points-${side}`,
        card.points?.[side] ?? "",
        mayBeNegative ? -MAX_POINTS : 0,
        MAX_POINTS,
      ),
      {
        inputmode: !mayBeNegative && "numeric",
      },
    ),
  );
  const loners = card.players.map((_, seat) =>
    set(numberControl(`loners-${seat}`, card.loners?.[seat] || "", 0, 24), {
      required: false,
      placeholder: 0,
      inputmode: "numeric",
    }),
  );
  const values = (/** @type {HTMLInputElement[]} */ inputs) =>
    inputs.map(({ value }) => Number(value));
  let questioned = "";
  async function save() {
    // It is only questioned, since a table may have played more deals than it was asked to.
    const [typed, most] = [values(points), evening.most_points];
    if (typed[0] + typed[1] > most && questioned !== String(typed)) {
      questioned = String(typed);
      throw new Error(t("night.totals_unlikely", { score: scoreText(typed) }));
    }
    const { round, table, revision } = card;
    const request = {
      type,
      round,
      table,
      players,
      seen: revision,
      points: typed,
      loners: values(loners),
    };
    // If the card changed meanwhile, the organiser is told so once, and may then overrule it.
    if (evening.card?.round === round && evening.card.table === table) card = evening.card;
    return type === "totals" ? enter(request) : send(request);
  }
  openForm(
    t("night.round_and_table", { ...card }),
    t("common.save"),
    save,
    el("h3", { class: "group-title" }, t("column.points")),
    ...points.map((input, side) => field(input, sideName(card, side))),
    el("h3", { class: "group-title" }, t("night.lone_marches")),
    ...[0, 2, 1, 3].map((seat) => field(loners[seat], nameOf(card.players[seat]))),
  );
  points[0].focus();
  points[0].select();
}
