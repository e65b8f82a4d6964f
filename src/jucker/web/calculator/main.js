// The hand calculator. Its address always holds the position.

import { currentQuery } from "../common/addresses.js";
import { api } from "../common/api.js";
import { button, byId, el, fill } from "../common/dom.js";
import { showHeader } from "../common/header.js";
import { loadPresets } from "../common/presets.js";
import { RulesForm, gameName } from "../common/rules-form.js";
import { t } from "../common/text.js";
import { addressOf, positionIn, rulesIn } from "./address.js";
import { causeOf, details, headline, requestAdvice, showNoAnswer } from "./answer.js";
import { cardPicker } from "./card-picker.js";
import { dealEntry } from "./deal-entry.js";
import { styleFields } from "./player-styles.js";
import { emptyPosition, fitToRules, formOptionsOf, requestOf, whatIsMissing } from "./position.js";
import { seatAndScoreFields } from "./seat-and-score.js";
import { cardField } from "./typed-cards.js";

const EXAMPLE = "hand=JH,KH,AS,KS,9C&up=TH&seat=dealer";

const presetList = await loadPresets();
const query = currentQuery(EXAMPLE);
const rulesForm = new RulesForm(presetList, "calculator", () => {});
const rulesError = await applyLinkedRules(rulesIn(query, presetList));
let formOptions = formOptionsOf(presetList, rulesForm.rules);
const linked = await positionIn(query, rulesForm.rules, formOptions);
let position = linked.position;

const picker = cardPicker(changeCards);
const typed = cardField(change, (error) => showNoAnswer("error", error));
const seatAndScore = seatAndScoreFields(change);
const [entry, styles] = [dealEntry(change), styleFields(change)];
const gameSummary = el("summary");

/**
 * Puts a link's rules into the form.
 * @param {Rules} rules
 * @returns {Promise<string | undefined>} what is wrong with the rules, if anything
 */
async function applyLinkedRules(rules) {
  rulesForm.choose(rules);
  if (JSON.stringify(rulesForm.rules) === JSON.stringify(rules)) return undefined;
  return api("rulebook", { rules }).then(() => undefined, causeOf);
}

function showForm() {
  for (const part of [picker, typed, seatAndScore, styles]) part.show(position, formOptions);
  gameSummary.textContent = `${t("form.game")}: ${gameName(presetList, position.rules)}`;
}

/** @param {Partial<import("./position.js").FormPosition>} update */
function change(update) {
  position = { ...position, ...update };
  history.replaceState(null, "", addressOf(position, formOptions));
  showForm();
  const missing = whatIsMissing(position, formOptions);
  entry.element.hidden ||= !!missing;
  if (missing) showNoAnswer("missing", missing);
  else
    requestAdvice(requestOf(position, formOptions), position, (deal) => entry.show(deal, position));
}

/** @param {Partial<import("./position.js").FormPosition>} update */
function changeCards(update) {
  typed.overrule();
  change(update);
}

rulesForm.onChange = () => {
  const [before, rules] = [formOptions, rulesForm.rules];
  formOptions = formOptionsOf(presetList, rules);
  changeCards(fitToRules({ ...position, rules }, before, formOptions));
};

const clear = () => changeCards(emptyPosition(position.rules, formOptions));
showHeader(t("calculator.title"));
fill(
  byId("main"),
  el(
    "div",
    { class: "title-row" },
    el("h1", {}, t("calculator.title")),
    button({ id: "clear", click: clear }, t("calculator.clear")),
  ),
  headline,
  el(
    "section",
    { class: "paper position" },
    picker.element,
    seatAndScore.element,
    typed.element,
    styles.element,
    el("details", { class: "game" }, gameSummary, rulesForm.element),
  ),
  entry.element,
  details,
);

const error = rulesError ?? linked.error;
if (error) {
  showForm();
  showNoAnswer("error", t("calculator.bad_link", { cause: error }));
} else change({});
