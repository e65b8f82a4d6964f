// One table's scorecard: its deals, the form for the next, and what is left to confirm or settle.

import { reviewAddress } from "../common/addresses.js";
import { dealForm, forgetDraft } from "../common/deal-form.js";
import { askToConfirm } from "../common/dialogs.js";
import { el } from "../common/dom.js";
import { onePressButton, restDuring } from "../common/one-press.js";
import { formatNumber, t } from "../common/text.js";
import { evening, send } from "./connection.js";
import { enter, isStuck, unsentLine, waiting } from "./outbox.js";
import { action, actions, group, help, part, sending, toastingErrors } from "./parts.js";
import { askForTotals } from "./totals-dialog.js";
import { allNames, dealText, nameOf, scoreText, sideName, statusText } from "./words.js";

/** @type {(card: Scorecard) => number | null} */
const mySide = ({ players }) =>
  players.includes(evening.me ?? 0) ? players.indexOf(evening.me ?? 0) % 2 : null;

/** @type {(card: Scorecard, type: string, more?: object) => EveningRequest} */
const about = ({ round, table, players }, type, more) => ({ type, round, table, players, ...more });

/** @param {Scorecard} card */
function score(card) {
  const sides = [0, 1].map((side) => {
    const loners = [side, side + 2].flatMap((seat) => {
      const count = card.loners?.[seat];
      return count
        ? [el("small", {}, t("night.loners_by", { who: nameOf(card.players[seat]), count }))]
        : [];
    });
    const points = el("b", {}, formatNumber(card.points?.[side] ?? 0));
    return el(
      "div",
      { "data-mine": side === mySide(card) },
      el("span", {}, sideName(card, side)),
      points,
      ...loners,
    );
  });
  const status = el("span", { class: "status", "data-status": card.status }, statusText(card));
  const head = el("header", {}, el("h2", {}, t("night.round_and_table", { ...card })), status);
  return el("div", {}, head, el("div", { class: "card-score" }, ...sides));
}

/**
 * The card's deals as this phone knows them: with those that it has yet to send, and so no points.
 * @type {(card: Scorecard, unsent: EveningRequest[]) => DealLine[]}
 */
function knownDeals({ lines }, unsent) {
  const added = unsent
    .filter(({ type, id }) => type === "deal" && !lines.some((line) => line.id === id))
    .map(unsentLine);
  return [...lines, ...added].filter(({ id }) => !unsent.some((one) => one.deal_id === id));
}

/** @type {(lines: DealLine[], players: number[]) => HTMLElement} */
function dealList(lines, players) {
  const rows = lines.map((line, index) =>
    el(
      "tr",
      {},
      el("td", {}, String(index + 1)),
      el("th", { scope: "row" }, dealText(line, players)),
      el("td", {}, line.points.length ? scoreText(line.points) : "…"),
    ),
  );
  return el(
    "table",
    { class: "figures deal-lines", "aria-label": t("table.sheet") },
    el("tbody", {}, ...rows),
  );
}

/** @type {(card: Scorecard, rival: Rival, maySettle: boolean) => HTMLElement} */
function disagreement(card, { id, number, line, against, totals }, maySettle) {
  const first = line
    ? against
      ? dealText(against, card.players)
      : t("night.no_such_deal")
    : card.points
      ? scoreText(card.points)
      : t("night.no_score");
  const second = line ? dealText(line, card.players) : scoreText(totals?.points ?? []);
  const loners = (/** @type {number[] | null | undefined} */ counts) =>
    !line && first === second ? ` (${t("column.loners")}: ${counts?.join(", ")})` : "";
  const isRepeat = !!line && first === second;
  const labels = {
    first: isRepeat ? t("night.played_once") : first + loners(card.loners),
    second: second + loners(totals?.loners),
    both: t(isRepeat ? "night.played_twice" : "night.both_played"),
  };
  const dealQuestion = isRepeat ? "deal_repeated" : against ? "deal_differs" : "deal_unsure";
  const question = line ? dealQuestion : card.points ? "totals_differ" : "totals_late";
  const other = isRepeat ? "both" : "second";
  /** @param {keyof typeof labels} choice */
  const choose = (choice) =>
    action(`settle-${choice}`, labels[choice], () =>
      toastingErrors(send(about(card, "settle", { rival: id, choice }))),
    );
  return el(
    "div",
    { class: "note" },
    el("b", {}, t(`night.${question}`, { number, deal: second })),
    maySettle
      ? actions(choose("first"), choose(other), against && !isRepeat && choose("both"))
      : el("p", {}, t("night.organiser_settles", { first: labels.first, second: labels[other] })),
  );
}

/** @type {(card: Scorecard, lines: DealLine[]) => HTMLElement} */
function nextDealForm(card, lines) {
  const [number, after] = [lines.length + 1, lines.at(-1)?.id ?? null];
  const form = el("div", { class: "entry" });
  /** @param {ScoredDeal} deal */
  function submit(deal) {
    forgetDraft();
    toastingErrors(enter(about(card, "deal", { after, deal })));
    restDuring(Promise.resolve());
  }
  // When another phone enters this deal first, the half-entered one must not become the next.
  const draftKey = { ...evening.rules, at: [evening.code, card.round, card.table, number].join() };
  dealForm(form, { form: evening.form, seats: card.players.map(nameOf) }, draftKey, submit);
  return el("div", {}, el("h3", {}, t("table.deal_number", { number })), form);
}

/**
 * @param {Scorecard} card
 * @param {boolean} isCurrent false while this phone has entries to send, which a verdict would hit
 */
function playerButtons(card, isCurrent) {
  const [side, seen] = [mySide(card), { seen: card.revision }];
  if (side === null || evening.online || card.rivals.length) return [];
  const isDone = card.status !== "playing";
  const mayConfirm = isDone && card.points && !card.locked && side !== card.entered_by;
  const awaited = card.status === "entered" && side === card.entered_by;
  return [
    awaited && help(t("night.opponent_confirms")),
    card.status === "disputed" && help(t("night.dispute_help")),
    isCurrent && mayConfirm && sending(t("night.confirm"), about(card, "confirm", seen), true),
    isCurrent &&
      isDone &&
      card.status !== "disputed" &&
      !awaited &&
      sending(t("night.dispute"), about(card, "dispute", seen)),
    !card.locked &&
      action("totals", t(isDone ? "night.change_totals" : "night.enter_totals"), () =>
        askForTotals(card, "totals"),
      ),
  ];
}

/** @param {Scorecard} card */
function organiserButtons(card) {
  const [seen, isDone] = [{ seen: card.revision }, card.status !== "playing"];
  if (evening.online)
    return [isDone && action("correct", t("night.correct"), () => askForTotals(card, "correct"))];
  const clear = () => toastingErrors(send(about(card, "clear", seen)));
  return [
    action(
      "correct",
      t(isDone ? "night.correct" : "night.enter_totals"),
      () => askForTotals(card, "correct"),
      !isDone,
    ),
    isDone &&
      card.status !== "confirmed" &&
      sending(t("night.approve"), about(card, "approve", seen)),
    card.points &&
      action("clear", t("night.clear"), () =>
        askToConfirm(t("night.clear"), t("night.clear_warning"), t("night.clear"), clear),
      ),
  ];
}

/** @type {(card: Scorecard, lines: DealLine[]) => HTMLElement} */
function removeButton(card, lines) {
  const request = about(card, "remove_deal", { deal_id: lines.at(-1)?.id });
  function remove() {
    toastingErrors(enter(request));
    restDuring(Promise.resolve());
  }
  const label = t("night.remove_deal", { number: lines.length });
  return onePressButton({ "data-key": "remove_deal" }, remove, label);
}

/** @type {(card: Scorecard, asOrganiser: boolean) => HTMLElement} */
export function scorecard(card, asOrganiser) {
  const unsent = waiting().filter(
    ({ round, table, players }) =>
      round === card.round && table === card.table && String(players) === String(card.players),
  );
  const [lines, isSeated] = [knownDeals(card, unsent), mySide(card) !== null];
  const mayChange = !evening.online && (asOrganiser || (isSeated && !card.locked));
  const hasTotals = card.typed || unsent.some(({ type }) => type === "totals");
  const played = lines.filter(({ maker }) => maker !== null).length;
  const isFull = unsent.length ? evening.deals > 0 && played >= evening.deals : card.full;
  const review =
    card.code && card.deals && isSeated && reviewAddress({ table: card.code, game: 1 });
  const data = [card, lines, allNames(), evening.me, asOrganiser, hasTotals, !unsent.length];
  const form = [card.round, card.table, lines.map(({ id }) => id), card.players.map(nameOf)];
  const queued = t("night.queued", { count: unsent.length });
  return group(
    "scorecard",
    "paper scorecard",
    part("score", data, () => score(card)),
    ...card.rivals.map((rival) =>
      part(`rival-${rival.id}`, data, () => disagreement(card, rival, mayChange)),
    ),
    lines.length > 0 && part("deal-lines", data, () => dealList(lines, card.players)),
    isStuck &&
      unsent.length > 0 &&
      part("queued", queued, () =>
        el("p", { id: "queued", class: "note", role: "status" }, queued),
      ),
    mayChange && !isFull && !hasTotals && part("deal-form", form, () => nextDealForm(card, lines)),
    part("card-actions", data, () =>
      actions(
        ...(asOrganiser ? organiserButtons(card) : playerButtons(card, !unsent.length)),
        mayChange && lines.length > 0 && !hasTotals && removeButton(card, lines),
        review ? el("a", { class: "button", href: review }, t("coach.review")) : null,
      ),
    ),
  );
}
