// Entries that the app would not take. They stay in sight, since they may be a table's only record.

import { el } from "../common/dom.js";
import { say, t } from "../common/text.js";
import { dismissRefused, refused, retryRefused, unsentLine } from "./outbox.js";
import { action, actions, part, sheet } from "./parts.js";
import { allNames, dealText, scoreText, sideName } from "./words.js";

/** @param {EveningRequest} request */
function entryText(request) {
  const { type, players, points } = request;
  if (type === "deal") return dealText(unsentLine(request), players);
  if (type !== "totals") return t("night.refused_removal");
  return `${sideName({ players }, 0)} ${scoreText(points)} ${sideName({ players }, 1)}`;
}

export function refusedSection() {
  const entries = refused();
  if (!entries.length) return null;
  const reasons = new Set(entries.map(({ refusal }) => say(refusal)));
  const row = (/** @type {EveningRequest} */ one) =>
    el("li", {}, `${t("night.round_and_table", one)}: ${entryText(one)}`);
  return part("refused", [entries, allNames()], () =>
    sheet(
      t("night.refused", { count: entries.length }),
      el("p", { class: "note", role: "status" }, [...reasons].join(" ")),
      el("ul", { id: "refused" }, ...entries.map(row)),
      actions(
        action("retry", t("common.try_again"), retryRefused),
        action("dismiss", t("night.dismiss"), dismissRefused),
      ),
    ),
  );
}
