// The hand calculator. Its address always holds the position.

import { currentQuery } from "../common/addresses.js";
import { api } from "../common/api.js";
import { button, byId, el, fill } from "../common/dom.js";
import { showHeader } from "../common/header.js";
import { RulesForm, gameName } from "../common/rules-form.js";
import { t } from "../common/text.js";
import { addressOf, rulesIn, spotIn } from "./address.js";
import { causeOf, details, headline, showInstead, workOut } from "./answer.js";
import { cardField, cardPicker } from "./card-picker.js";
import { emptySpot, refitted, requestOf, shapeOf, whatIsMissing } from "./position.js";
import { situation } from "./seat-and-score.js";

const EXAMPLE = "hand=JH,KH,AS,KS,9C&up=TH&seat=dealer";

/** @type {Catalog} */
const catalog = await api("presets");
const query = currentQuery(EXAMPLE);
const rulesForm = new RulesForm(catalog, "calculator", () => {});
const rulesFault = await adopt(rulesIn(query, catalog));
let shape = shapeOf(catalog, rulesForm.rules);
const linked = spotIn(query, rulesForm.rules, shape);
let spot = linked.spot;

const picker = cardPicker(change);
const typed = cardField(change, (fault) => showInstead("fault", fault));
const circumstances = situation(change);
const gameSummary = el("summary");

/**
 * Sets the rules form as a player would.
 * @param {Rules} rules
 * @returns {Promise<string | undefined>} what is wrong with them
 */
async function adopt(rules) {
  rulesForm.choose(rules);
  if (JSON.stringify(rulesForm.rules) === JSON.stringify(rules)) return undefined;
  return api("rulebook", { rules }).then(() => undefined, causeOf);
}

function showForm() {
  for (const part of [picker, typed, circumstances]) part.show(spot, shape);
  gameSummary.textContent = `${t("form.game")}: ${gameName(catalog, spot.rules)}`;
}

/** @param {Partial<import("./position.js").Spot>} update */
function change(update) {
  spot = { ...spot, ...update };
  history.replaceState(null, "", addressOf(spot, shape));
  showForm();
  const missing = whatIsMissing(spot, shape);
  if (missing) showInstead("missing", missing);
  else workOut(requestOf(spot, shape), shape.bidding);
}

rulesForm.onChange = () => {
  const [before, rules] = [shape, rulesForm.rules];
  shape = shapeOf(catalog, rules);
  change(refitted({ ...spot, rules }, before, shape));
};

const clear = () => change(emptySpot(spot.rules, shape));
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
    circumstances.element,
    typed.element,
    el("details", { class: "game" }, gameSummary, rulesForm.element),
  ),
  details,
);

const fault = rulesFault ?? linked.fault;
if (fault) {
  showForm();
  showInstead("fault", t("calculator.bad_link", { cause: fault }));
} else change({});
