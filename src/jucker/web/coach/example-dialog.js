// "Show me": steps through one layout of the hidden cards, after a better action and after a worse.

import { apiWithRetry, errorText } from "../common/api.js";
import { openDialog } from "../common/dialogs.js";
import { button, el, fill, set } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { expectSecondTap } from "../common/tap-shield.js";
import { say, t } from "../common/text.js";
import { board } from "./board.js";
import { actionName } from "./prices.js";

/** @type {(lines: ExampleLine[], pair: PricedAction[]) => HTMLElement} */
function stepThrough(lines, pair) {
  let [line, step] = [0, 0];
  const [felt, caption] = [el("div"), el("p", { class: "caption", "aria-live": "polite" })];
  const tabs = pair.map((option, index) => {
    const { headline, reason } = lines[index].result;
    const ending = el("small", { title: say(reason) }, say(headline));
    return button({ "data-line": index, click: () => go(index, 0) }, actionName(option), ending);
  });
  /** @type {(name: "previous" | "next", by: number) => HTMLElement} */
  const arrow = (name, by) => {
    const attributes = { "data-step": by, "aria-label": t(`review.${name}_step`) };
    return button({ ...attributes, click: () => move(by) }, icon(name));
  };
  const [back, forward] = [arrow("previous", -1), arrow("next", 1)];

  /** @type {(toLine: number, toStep: number) => void} */
  function go(toLine, toStep) {
    [line, step] = [toLine, toStep];
    const { steps, result } = lines[line];
    const { view, hands, upcard, told } = steps[step];
    const isLast = step === steps.length - 1;
    const chosen = step ? [] : pair[line].cards.map((card) => [card, line ? "wrong" : "best"]);
    fill(felt, board(view, { hands, upcard, marks: Object.fromEntries(chosen) }));
    fill(caption, (isLast ? [result.reason] : told).map(say).join(" "));
    tabs.forEach((tab, index) => set(tab, { "aria-pressed": index === line }));
    set(back, { "aria-disabled": !line && !step });
    set(forward, { "aria-disabled": isLast && line === 1 });
  }

  /** The end of the first line leads on to the start of the second. */
  function move(/** @type {number} */ by) {
    expectSecondTap();
    if (lines[line].steps[step + by]) go(line, step + by);
    else if (lines[line + by]) go(line + by, by > 0 ? 0 : lines[0].steps.length - 1);
  }

  /** @param {KeyboardEvent} event */
  function keydown({ key }) {
    if (key === "ArrowLeft" || key === "ArrowRight") move(key === "ArrowLeft" ? -1 : 1);
  }

  go(0, 0);
  const controls = el("div", { class: "steps" }, back, caption, forward);
  return el("div", { keydown }, el("div", { class: "lines" }, ...tabs), felt, controls);
}

/**
 * @param {Position} position
 * @param {PricedAction[]} pair the better action, and the worse
 * @param {Styles} styles
 */
export function openExample(position, pair, styles) {
  if (document.querySelector("dialog.example")) return;
  const body = el("div");
  openDialog(t("example.show_me"), body).classList.add("example");
  const request = { position, better: pair[0].action, worse: pair[1].action, ...styles };
  const tell = (/** @type {string} */ text) => fill(body, el("p", { role: "status" }, text));

  async function load() {
    tell(t("coach.thinking"));
    try {
      const { lines } = await apiWithRetry("example", request, (why) => {
        if (!body.isConnected) throw new Error("closed");
        tell(why);
      });
      if (!lines.length) return void tell(t("example.none"));
      fill(body, stepThrough(lines, pair), el("p", { class: "help" }, t("example.help")));
      body.querySelector(/** @type {"button"} */ ('[data-step="1"]'))?.focus();
    } catch (error) {
      tell(errorText(error)).append(button({ click: load }, t("common.try_again")));
    }
  }
  load();
}
