// The puzzles page: endless puzzles, or with ?mine the player's own mistakes.

import { copyLinkButton } from "../coach/position-buttons.js";
import { actionName } from "../coach/prices.js";
import { HOME_ADDRESS, currentQuery, pageAddress } from "../common/addresses.js";
import { api, errorReason, errorText } from "../common/api.js";
import { button, byId, el, fill } from "../common/dom.js";
import { selectControl } from "../common/form-fields.js";
import { showHeader } from "../common/header.js";
import { readStored, writeStored } from "../common/storage.js";
import { say, t } from "../common/text.js";
import { quiz } from "../quiz/quiz.js";
import { endlessPuzzles, ownMistakes } from "./sources.js";
import { countTry, streakLine } from "./streak.js";

const query = currentQuery();
const mine = query.has("mine");
const title = t(mine ? "puzzles.mine" : "puzzles.title");
const content = el("div", { id: "stage" });
const progress = el("p", { id: "streak" });
/** @type {PresetList} */
const presetList = await api("presets");
const presets = Object.keys(presetList.presets);
const savedPreset = presets.find((name) => name === readStored("puzzle-game").preset) ?? "standard";
const linkedSeed = /^\d{1,15}$/.test(query.get("seed") ?? "")
  ? Number(query.get("seed"))
  : undefined;
const linkedGame = query.get("game")?.trim().toLowerCase();
const preset = linkedGame || (linkedSeed === undefined ? savedPreset : "standard");
let source = mine ? ownMistakes() : endlessPuzzles(preset, linkedSeed);
let shown = 0;

/** @param {OwnMistake} mistake */
function whatWasPlayed({ options, played }) {
  const option = options.find(({ action }) => action === played);
  return (
    option && el("p", { id: "in-the-game" }, `${t("puzzles.you_played")} `, actionName(option))
  );
}

/** @param {import("./sources.js").LoadedPuzzle} found */
function puzzleQuiz({ puzzle, address }) {
  const { view, options } = puzzle;
  const own = "played" in puzzle ? puzzle : undefined;
  history.replaceState(null, "", address);
  if (own)
    fill(progress, t("puzzles.count", { number: (shown % own.total) + 1, total: own.total }));
  shown++;
  return quiz({
    situation: puzzle,
    prompt: view.prompt ? say(view.prompt) : "",
    judge(action) {
      const { close, why } = options.find((option) => option.action === action) ?? options[0];
      if (!own) countTry(address, close);
      return { right: close, text: say(why), note: own && whatWasPlayed(own) };
    },
    prices: async () => options,
    continuation: { label: t("puzzles.next"), go: () => showNext(true) },
    tellsAnswer: true,
    extra: own ? undefined : copyLinkButton(),
  });
}

/** @param {unknown} error */
function errorPanel(error) {
  const [code] = errorReason(error);
  const none = code === "error.no_mistakes";
  const play = none && el("a", { class: "button primary", href: HOME_ADDRESS }, t("home.play"));
  const fallback =
    none || code === "error.unknown_preset"
      ? el("a", { class: "button", href: pageAddress("puzzles") }, t("lesson.to_puzzles"))
      : button({ click: () => showNext(true) }, t("puzzles.retry"));
  return el(
    "div",
    { class: "paper notice" },
    el("p", { class: none ? null : "error-message", role: "alert" }, errorText(error)),
    el("div", { class: "actions" }, play, fallback),
  );
}

/** @param {boolean} takeFocus */
async function showNext(takeFocus) {
  const asked = source;
  const waiting = el("p", { class: "waiting", role: "status" }, t("puzzles.finding"));
  fill(content, waiting);
  try {
    const found = await asked((why) => fill(waiting, why));
    if (asked !== source) return;
    fill(content, puzzleQuiz(found));
    if (!takeFocus) return;
    byId("question").focus({ preventScroll: true });
    content.querySelector(".answer-options")?.scrollIntoView({ block: "nearest" });
  } catch (error) {
    if (asked === source) fill(content, errorPanel(error));
  }
}

/** @param {string} name */
function changeGame(name) {
  writeStored("puzzle-game", { preset: name });
  source = endlessPuzzles(name);
  showNext(false);
}

const chooser = selectControl(
  "preset",
  presets,
  preset,
  (name) => t(`preset_short.${name}`),
  changeGame,
);
chooser.ariaLabel = t("form.game");
if (!presets.includes(preset)) chooser.selectedIndex = -1;
showHeader(title);
const tools = mine ? [progress] : [chooser, streakLine];
fill(byId("main"), el("div", { class: "title-row" }, el("h1", {}, title), ...tools), content);
await showNext(false);
