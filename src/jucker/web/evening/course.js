// The organiser's main controls: starting each round, and finishing.

import { eveningAddress } from "../common/addresses.js";
import { api } from "../common/api.js";
import { askToConfirm } from "../common/dialogs.js";
import { el } from "../common/dom.js";
import { formatList, t } from "../common/text.js";
import { evening, eveningPath, send } from "./connection.js";
import { action, actions, help, part, sheet, toastingErrors, viewLink } from "./parts.js";
import { nameOf } from "./words.js";

/** @param {string} status */
function tablesThatAre(status) {
  const numbers = (evening.current?.tables ?? [])
    .filter((one) => one.status === status)
    .map(({ table }) => String(table));
  return (
    numbers.length > 0 &&
    t(`night.tables_${status}`, { tables: formatList(numbers), count: numbers.length })
  );
}

/** What the organiser should put right before the next round is started. */
function seatingProblems() {
  /** @type {(code: string, players: number[]) => string | false} */
  const about = (code, players) =>
    players.length > 0 &&
    t(code, { names: formatList(players.map(nameOf)), count: players.length });
  const { online, without_partner: single, unkept_tables: unkept } = evening;
  // Online a bot is the partner, and nobody has to move.
  const problems = online
    ? []
    : [about("night.without_partner", single), about("night.unkept", unkept)];
  return problems.filter(Boolean).join(" ");
}

/** @param {string} text */
const notice = (text) => text && el("p", { class: "note" }, text);

/**
 * The step is for the round that its button was made in, so a second press cannot skip one.
 * @type {(type: string, label: string, warning: string | false, primary?: boolean) => HTMLElement}
 */
export function stepButton(type, label, warning, primary) {
  const request = { type, round: evening.round };
  const go = () => toastingErrors(send(request));
  return action(
    type,
    label,
    () => (warning ? askToConfirm(label, warning, label, go) : go()),
    primary,
  );
}

function beforeStart() {
  const { players, online } = evening;
  const count = players.filter(({ present }) => present).length;
  const joined = players.filter(({ present, claimed }) => present && claimed).length;
  const missing = online && joined < count && t("night.only_joined", { count: count - joined });
  const problems = seatingProblems();
  return sheet(
    t("night.player_count", { count }),
    (online || joined > 0) && help(t("night.joined_count", { count: joined })),
    notice(problems),
    actions(
      stepButton("next", t("night.start_round", { round: 1 }), missing || problems, true),
      viewLink("players", t("night.add_players")),
      !online && viewLink("print", t("common.print")),
    ),
  );
}

function duringRound() {
  const { round, round_count: rounds, online } = evening;
  const [playing, disputed] = ["playing", "disputed"].map(tablesThatAre);
  const open = [playing, disputed].filter(Boolean).join(" ");
  const problems = round < rounds ? seatingProblems() : "";
  const warning = `${problems} ${open && `${open} ${t("night.scores_can_follow")}`}`.trim();
  const step =
    round < rounds
      ? stepButton("next", t("night.start_round", { round: round + 1 }), warning, !open)
      : stepButton("finish", t("night.finish"), warning, !open);
  return sheet(
    null,
    el("p", { id: "progress", role: "status" }, open || t("night.all_in")),
    notice(problems),
    online
      ? help(t(evening.ending ? "night.finish_online" : "night.online_goes_on"))
      : actions(step),
  );
}

function paused() {
  const finish = () => stepButton("finish", t("night.finish"), t("night.finish_paused"));
  return sheet(
    t("night.paused"),
    el("p", { id: "paused", role: "status" }, t("night.paused_help")),
    evening.organiser && actions(finish()),
  );
}

export const pauseSection = () => evening.waits_for_players && part("pause", null, paused);

function afterwards() {
  const next = async () =>
    location.assign(eveningAddress((await api(`${eveningPath}/next`, {})).evening));
  return sheet(
    null,
    notice(tablesThatAre("disputed") || ""),
    help(t("night.next_evening_help")),
    actions(
      action("next-evening", t("night.next_evening"), () => toastingErrors(next()), true),
      viewLink("standings", t("night.standings")),
      viewLink("print=results", t("common.print")),
    ),
  );
}

export function courseSection() {
  const { stage, round, round_count: rounds, current, players } = evening;
  const progress = current ? current.tables.map(({ status }) => status) : players;
  const data = [stage, round, rounds, evening.ending, seatingProblems(), progress];
  const playing = evening.waits_for_players ? paused : duringRound;
  return part("course", data, { gathering: beforeStart, playing, finished: afterwards }[stage]);
}
