// The rest of what can be done: links to the other views, leaving, and the organiser's settings.

import { pageAddress, rulesAddress } from "../common/addresses.js";
import { api } from "../common/api.js";
import { askToConfirm, openForm } from "../common/dialogs.js";
import { el, set } from "../common/dom.js";
import { MAX_ROUNDS, MAX_TITLE_LENGTH } from "../common/evening-limits.js";
import { field, numberControl, switchControl } from "../common/form-fields.js";
import { ON_DEVICE } from "../common/host.js";
import { t } from "../common/text.js";
import { evening, eveningPath, send } from "./connection.js";
import { stepButton } from "./course.js";
import { joinSection } from "./join.js";
import { action, actions, help, part, sending, sheet, toastingErrors, viewLink } from "./parts.js";
import { inviteSection, offerHandover } from "./sharing.js";
import { playerWith } from "./words.js";

/** @type {(key: string, work: () => Promise<unknown>) => HTMLElement} */
function confirmed(key, work) {
  const label = t(`night.${key}`);
  return action(key, label, () =>
    askToConfirm(label, t(`night.${key}_warning`), label, () => toastingErrors(work())),
  );
}

function editSettings() {
  const name = el("input", {
    type: "text",
    value: evening.name,
    required: true,
    maxlength: MAX_TITLE_LENGTH,
  });
  const rounds = numberControl(
    "rounds",
    evening.round_count,
    Math.max(1, evening.round),
    MAX_ROUNDS,
  );
  const minutes = numberControl("minutes", evening.minutes, 0, 240);
  const open = switchControl("open", evening.open, () => {});
  openForm(
    t("common.settings"),
    t("common.save"),
    () =>
      send({
        type: "settings",
        name: name.value,
        rounds: Number(rounds.value),
        minutes: Number(minutes.value),
        open: open.checked,
      }),
    set(field(name, t("night.name")), { class: "field wide" }),
    field(rounds, t("night.rounds")),
    !evening.online && field(minutes, t("night.clock_minutes"), t("night.clock_minutes_help")),
    !ON_DEVICE && field(open, t("night.open"), t("night.open_help")),
  );
}

function organising() {
  const { stage, online, round, organiser } = evening;
  const isOn = stage === "playing";
  const deleteAll = () =>
    api(`${eveningPath}/delete`, {}).then(() => location.replace(pageAddress("events")));
  return sheet(
    t("night.organising"),
    actions(
      action("settings-form", t("common.settings"), editSettings),
      viewLink("trail", t("night.trail")),
      isOn && !online && stepButton("restart_clock", t("night.restart_clock"), false),
      isOn &&
        !online &&
        stepButton("back", t("night.undo_round", { round }), t("night.undo_round_warning")),
      isOn &&
        stepButton(
          "finish",
          t("night.finish"),
          t(`night.finish_${evening.waits_for_players ? "paused" : online ? "online" : "warning"}`),
        ),
      stage === "finished" && !online && stepButton("reopen", t("night.reopen"), false),
      !ON_DEVICE && action("hand-over", t("night.hand_over"), offerHandover),
      !!organiser?.others && confirmed("dismiss_others", () => send({ type: "dismiss_others" })),
      confirmed("delete", deleteAll),
    ),
    ON_DEVICE && help(el("a", { href: pageAddress("device") }, t("night.hand_over_device"))),
  );
}

/** @param {EveningPlayer} me */
const ownActions = ({ id, label, present }) =>
  sheet(
    t("night.you_are", { who: label }),
    actions(
      present &&
        evening.stage !== "finished" &&
        confirmed("leave", () => send({ type: "leave", player: id })),
      sending(t("night.not_me"), { type: "release", player: id }),
    ),
  );

export function moreView() {
  const { organiser, stage, round } = evening;
  const me = playerWith(evening.me);
  const links = () =>
    sheet(
      null,
      actions(
        viewLink("screen", t("night.screen")),
        viewLink("print", t("common.print")),
        viewLink("season", t("night.season")),
        el("a", { class: "button", href: rulesAddress(evening.rules) }, t("common.rules")),
      ),
    );
  return [
    part("links", null, links),
    organiser &&
      part("organising", [stage, round, organiser.others, evening.waits_for_players], organising),
    me && part("own-actions", [me, stage], () => ownActions(me)),
    !ON_DEVICE && organiser && !me && stage === "playing" && joinSection(),
    !ON_DEVICE && inviteSection(),
  ];
}
