// The panel at the end of a deal, and at the end of the game.

import { suitIcon } from "../art/cards.js";
import { reporting, startGame } from "../common/api.js";
import { button, byId, el, fill, range, set } from "../common/dom.js";
import { reportTable } from "../common/scores.js";
import { say, t } from "../common/text.js";
import { focusForKeyboard } from "./keyboard.js";
import { log } from "./narrator.js";
import { sound } from "./sound.js";

const panel = byId("result");
const CONFETTI = 28;

export function hideResult() {
  fill(set(panel, { hidden: true }));
}

/** @type {(view: View, tableId: string) => HTMLElement[]} */
function afterGame(view, tableId) {
  const problem = el("p", { class: "problem", role: "alert" });
  const ours = view.seats[view.seat].side;
  /** @type {(partner: boolean) => string | undefined} */
  const level = (partner) =>
    view.bots.find((bot, seat) => bot && (view.seats[seat].side === ours) === partner) ?? undefined;
  const wish = { rules: view.rules, partner: level(true), opponents: level(false) };
  const rematch = () => reporting(problem, () => startGame(wish));
  const record = `/api/tables/${tableId}/record`;
  return [
    button({ id: "rematch", class: "primary", click: rematch }, t("table.rematch")),
    el("a", { id: "download", class: "button", href: record, download: true }, t("table.download")),
    el("a", { class: "button", href: "/" }, t("common.home")),
    problem,
  ];
}

function confetti() {
  const pieces = range(CONFETTI).map((index) => {
    const piece = suitIcon("HSDC"[index % 4]);
    piece.style.setProperty("--x", String(index / CONFETTI));
    piece.style.setProperty("--luck", String(Math.random()));
    return piece;
  });
  return el("div", { class: "confetti" }, ...pieces);
}

/**
 * @param {View} view
 * @param {string} tableId
 * @param {() => void} nextDeal
 */
export function showResult(view, tableId, nextDeal) {
  const { result, ending } = view;
  if (!result || !panel.hidden) return;
  const victory = view.winner === view.seats[view.seat].side;
  const good = ending ? victory : result.won;
  const title = say(ending ?? result.headline);
  const next = button({ id: "next-deal", class: "primary", click: nextDeal }, t("table.next_deal"));
  fill(
    set(panel, { hidden: false, "aria-label": title }),
    el(
      "div",
      { class: `paper ${good ? "good" : "bad"}` },
      el("h2", {}, title),
      el("p", {}, say(result.reason)),
      reportTable(result),
      el("div", { class: "actions" }, ...(ending ? afterGame(view, tableId) : [next])),
    ),
    victory && confetti(),
  );
  const score = view.sides.map((side) => `${say(side.name)} ${side.score}`).join(", ");
  log(`${say(result.reason)} ${t("terminal.score", { sides: score })}.`, "result");
  if (ending) log(title, "result");
  sound(victory ? "victory" : good ? "good" : "bad");
  focusForKeyboard(panel.querySelector("button"));
}
