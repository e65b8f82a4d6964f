// The first lesson: Euchre for a complete beginner, in a few pictures before the guided deal.

import { suitIcon } from "../art/cards.js";
import { practiceButton } from "../coach/position-buttons.js";
import { cardPicture } from "../common/card.js";
import { el, fill, set } from "../common/dom.js";
import { markFinished } from "../common/lesson-progress.js";
import { t } from "../common/text.js";
import { bringIntoView, cardButtons, feedbackLine, markChoice } from "../quiz/answers.js";
import { nextButtonRow, textPage } from "./pager.js";

/** @typedef {import("../common/dom.js").Child} Child */

/** @type {ShownCard[]} */
const HEARTS = [
  { card: "JH", bower: "right" },
  { card: "JD", bower: "left" },
  ...["AH", "KH", "QH", "TH", "9H"].map((card) => ({ card })),
];
const TRICK = { west: "QC", partner: "AC", east: "AD", you: "9C" };
const QUIZ_CARDS = ["AS", "JH", "JC", "AD"];
const SCORING = { made: 1, march: 2, lone_march: 4, euchred: 2 };

/** @param {string} key */
const paragraph = (key) => el("p", {}, t(`first.${key}`));
/** @type {(kind: string, ...content: Child[]) => HTMLElement} */
const felt = (kind, ...content) => el("div", { class: `felt ${kind}` }, ...content);
/** @type {(card: string | null, caption: string, won?: boolean) => HTMLElement} */
const captioned = (card, caption, won) =>
  el("div", { "data-won": won }, cardPicture({ card }, null), el("span", {}, caption));

/** @param {() => void} next */
function goal(next) {
  const seats = ["partner", "west", "east", "you"].map((who) =>
    el("b", { class: who }, t(`who.${who}`)),
  );
  const hand = ["TD", "JS", "QH", "KC", "AD"].map((card) => cardPicture({ card }, null));
  const picture = felt("seating", ...seats, el("div", {}, ...hand));
  return textPage(
    t("first.goal"),
    paragraph("teams"),
    picture,
    paragraph("pack"),
    nextButtonRow(next),
  );
}

/** @param {() => void} next */
function trick(next) {
  const plays = Object.entries(TRICK).map(([who, card]) =>
    captioned(card, t(`who.${who}`), who === "partner"),
  );
  const picture = felt("row", ...plays);
  return textPage(
    t("first.trick"),
    paragraph("follow"),
    picture,
    paragraph("trick_shown"),
    nextButtonRow(next),
  );
}

/** @param {() => void} next */
function trump(next) {
  const label = el("b", {}, suitIcon("H"), t("first.hearts_are_trump"));
  const order = el("div", {}, ...HEARTS.map((shown) => cardPicture(shown, "H")));
  const picture = felt("ranking", label, order);
  return textPage(
    t("first.trump"),
    paragraph("trump_beats"),
    picture,
    paragraph("bowers"),
    nextButtonRow(next),
  );
}

/** @param {() => void} next */
function check(next) {
  const feedback = el("div", { id: "feedback", "aria-live": "polite" });
  const nextRow = set(nextButtonRow(next), { hidden: true });
  /** @param {string} card */
  function choose(card) {
    const right = card === "JC";
    markChoice(picture, card, right);
    fill(feedback, feedbackLine(right, t(`first.check_${card}`)));
    if (right) nextRow.hidden = false;
    bringIntoView(right ? nextRow : feedback);
  }
  const cards = QUIZ_CARDS.map((card) => ({ card, action: card, bower: null, why_not: null }));
  const label = el("b", {}, suitIcon("S"), t("first.spades_are_trump"));
  const picture = felt(
    "ranking answer-options",
    label,
    cardButtons(cards, "S", choose, () => {}),
  );
  return textPage(t("first.check"), paragraph("check_ask"), picture, feedback, nextRow);
}

/** @param {() => void} next */
function calling(next) {
  const upcard = felt("row", captioned("TH", t("first.upcard")));
  const offer = el("div", { class: "beside" }, upcard, paragraph("order"));
  return textPage(
    t("first.calling"),
    offer,
    paragraph("second_round"),
    paragraph("alone"),
    nextButtonRow(next),
  );
}

function scoring() {
  const rows = Object.entries(SCORING).map(([name, points]) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, t(`first.${name}`)),
      el("td", {}, t(name === "euchred" ? "first.to_others" : "word.points", { count: points })),
    ),
  );
  const attributes = { id: "deal", class: "primary", click: () => markFinished("first") };
  const deal = practiceButton({}, attributes, t("first.deal"));
  return textPage(
    t("first.scoring"),
    paragraph("makers"),
    el("table", { class: "figures" }, el("tbody", {}, ...rows)),
    paragraph("guided"),
    el("div", { class: "actions" }, deal),
  );
}

export const FIRST_PAGES = [goal, trick, trump, check, calling, scoring];
