// The puzzles page: endless puzzles, or with ?mine the player's own mistakes.

import { copyLinkButton } from "../coach/position-buttons.js";
import { actionName } from "../coach/prices.js";
import { HOME_ADDRESS, currentQuery, pageAddress } from "../common/addresses.js";
import { errorReason, errorText } from "../common/api.js";
import { button, byId, el, fill } from "../common/dom.js";
import { selectControl } from "../common/form-fields.js";
import { showHeader } from "../common/header.js";
import { loadPresets } from "../common/presets.js";
import { readStored, writeStored } from "../common/storage.js";
import { say, t } from "../common/text.js";
import { quiz } from "../quiz/quiz.js";
import { ownMistakes } from "./own-mistakes.js";
import { endlessPuzzles } from "./sources.js";
import { streakLine } from "./streak.js";

const query = currentQuery();
const [mine, kind] = [query.has("mine"), query.get("kind")];
const title = t(mine ? "puzzles.mine" : "puzzles.title");
const content = el("div", { id: "stage" });
const progress = el("p", { id: "streak" });
const presetList = await loadPresets();
const presets = Object.keys(presetList.presets);
const savedPreset = presets.find((name) => name === readStored("puzzle-game").preset) ?? "standard";
const linkedSeed = /^\d{1,15}$/.test(query.get("seed") ?? "")
  ? Number(query.get("seed"))
  : undefined;
const linkedGame = query.get("game")?.trim().toLowerCase();
const preset = linkedGame || (linkedSeed === undefined ? savedPreset : "standard");
const mistakes = ownMistakes(kind);
let source = mine ? mistakes.next : endlessPuzzles(preset, kind, linkedSeed);
const topic = el("p", { id: "topic" });

/** @param {OwnMistake} mistake */
function whatWasPlayed({ options, played }) {
  const option = options.find(({ action }) => action === played);
  return (
    option && el("p", { id: "in-the-game" }, `${t("puzzles.you_played")} `, actionName(option))
  );
}

/** @param {import("./sources.js").LoadedPuzzle} found */
function puzzleQuiz({ puzzle, address, place, onTry }) {
  const { view, options } = puzzle;
  const own = "played" in puzzle ? puzzle : undefined;
  history.replaceState(null, "", address);
  fill(progress, place && t("puzzles.count", place));
  return quiz({
    situation: puzzle,
    prompt: view.prompt ? say(view.prompt) : "",
    judge(action) {
      const { close, why } = options.find((option) => option.action === action) ?? options[0];
      onTry(close);
      return { right: close, text: say(why), note: own && whatWasPlayed(own) };
    },
    prices: async () => puzzle,
    continuation: () => ({ label: t("puzzles.next"), go: () => showNext(true) }),
    tellsAnswer: true,
    extra: own ? undefined : copyLinkButton(),
  });
}

/** @type {(words: HTMLElement, ...actions: import("../common/dom.js").Child[]) => HTMLElement} */
const notice = (words, ...actions) =>
  el("div", { class: "paper notice" }, words, el("div", { class: "actions" }, ...actions));

/** @param {number} total how many own mistakes there are */
function endPanel(total) {
  fill(progress);
  const none = kind ? "puzzles.none_of_the_kind" : "error.no_mistakes";
  const words = el(
    "p",
    { role: "status" },
    t(total ? "puzzles.all_tried" : none, { count: total }),
  );
  const href = pageAddress("puzzles", kind ? `kind=${kind}` : "");
  const more = el(
    "a",
    { id: "more-puzzles", class: "button primary", href },
    t(kind ? "puzzles.more_of_the_kind" : "lesson.to_puzzles"),
  );
  function click() {
    mistakes.startAgain();
    showNext(true);
  }
  const play = el("a", { class: "button", href: HOME_ADDRESS }, t("home.play"));
  return notice(words, more, total ? button({ id: "again", click }, t("puzzles.again")) : play);
}

/** @param {unknown} error */
function errorPanel(error) {
  const isFinal = /unknown_preset|unknown_leak|no_such_puzzle/.test(errorReason(error)[0]);
  return notice(
    el("p", { class: "error-message", role: "alert" }, errorText(error)),
    isFinal
      ? el("a", { class: "button", href: pageAddress("puzzles") }, t("lesson.to_puzzles"))
      : button({ click: () => showNext(true) }, t("common.try_again")),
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
    fill(topic, kind && t(`leak.${kind}`));
    if ("total" in found) return void fill(content, endPanel(found.total));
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
  source = endlessPuzzles(name, kind);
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
fill(
  byId("main"),
  el("div", { class: "title-row" }, el("h1", {}, title), ...tools),
  topic,
  content,
);
await showNext(false);
