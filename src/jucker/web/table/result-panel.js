// The result panel, shown at the end of a deal and at the end of the game.

import { suitIcon } from "../art/cards.js";
import { HOME_ADDRESS, pageAddress, recordDownload, reviewAddress } from "../common/addresses.js";
import { button, byId, el, fill, range, redraw, set } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { reportTable } from "../common/scores.js";
import { formatList, formatNumber, say, t } from "../common/text.js";
import { openPeople } from "../friends/people.js";
import { isHost, me, room } from "../friends/room.js";
import { bannerContent } from "../friends/seat-banner.js";
import { log } from "./caption-and-log.js";
import { dealCountdown } from "./countdowns.js";
import { fairnessButton } from "./fairness-dialog.js";
import { focusForKeyboard } from "./keyboard.js";
import { on, onUpdate, tableCode } from "./reconnecting-socket.js";
import { ownSideFirst, sidesWithShortNames } from "./scoreboard.js";
import { playSound } from "./sounds.js";

const panel = byId("result");
const actions = el("div", { class: "actions" });
const CONFETTI_PIECES = 28;
const LONG_TITLE_LENGTH = 24;

/** @type {{view: View, nextDeal: () => void} | null} */
let shown = null;
/** @type {Readiness | null} */
let readiness = null;
let announcedVersion = 0;

export function hideResult() {
  shown = null;
  fill(set(panel, { hidden: true }));
}

/** Lists the games that each side has won here, unless that only repeats this game's result. */
export function gamesWonLine(/** @type {View} */ view) {
  const { tally, winner } = view;
  if (tally.reduce((sum, wins) => sum + wins) < (winner === null ? 1 : 2)) return null;
  const wins = sidesWithShortNames(view).map(({ name }, side) =>
    el("span", {}, `${name}:\u00a0`, el("b", {}, String(tally[side]))),
  );
  return el("p", { class: "tally" }, el("b", {}, t("table.tally")), ...ownSideFirst(view, wins));
}

/** @param {number[]} people */
const namesOf = (people) =>
  formatList(room?.people.filter(({ id }) => people.includes(id)).map(({ name }) => name) ?? []);

/** @type {(view: View, nextDeal: () => void) => (HTMLElement | null)[]} */
function nextDealControls({ ending }, nextDeal) {
  const self = me();
  /** @param {Person} person */
  const plays = ({ seat, covered, away }) => seat !== null && !covered && !away;
  const mayDeal = self && (room?.people.some(plays) ? plays(self) : isHost());
  const asked = self && readiness?.ready.includes(self.id);
  const id = ending ? "rematch" : "next-deal";
  const label = t(ending ? "table.rematch" : "table.next_deal");
  const status =
    readiness &&
    (asked || !mayDeal
      ? t("table.waiting_for", { names: namesOf(readiness.waiting) })
      : t("table.ready", { names: namesOf(readiness.ready), count: readiness.ready.length }));
  return [
    status ? el("span", { class: "waiting", role: "status" }, status, " ", dealCountdown) : null,
    mayDeal && !asked
      ? button({ id, class: "primary", "data-key": id, click: nextDeal }, label)
      : null,
  ];
}

/** @param {View} view */
function downloadButton({ game }) {
  const label = t("table.download");
  const link = { id: "download", ...recordDownload(tableCode, game) };
  const look = { class: "button compact", "data-key": "record", "aria-label": label, title: label };
  return el("a", { ...link, ...look }, icon("download"));
}

function showActions() {
  if (!shown) return;
  const { view, nextDeal } = shown;
  const game = { table: tableCode, game: view.game };
  const href = reviewAddress(game, view.ending ? {} : { deal: view.sheet.length });
  // With friends the review opens in a new tab, or the next deal would begin without this player.
  const target = room?.private ? null : "_blank";
  const review = { id: "review", class: "button", "data-key": "review", href, target };
  const lessons = { class: "button", "data-key": "lessons", href: pageAddress("learn") };
  const back = { class: "button", "data-key": "back", click: () => history.back() };
  const status = bannerContent(view);
  const seats = { class: "button", "data-key": "seats", click: openPeople };
  redraw(
    actions,
    status.length > 0 && el("div", { class: "banner" }, ...status),
    ...nextDealControls(view, nextDeal),
    el("a", review, t("coach.review")),
    view.ending && downloadButton(view),
    !view.ending && room?.practice === "guided" && el("a", lessons, t("coach.lessons")),
    room?.practice === "spot" && history.length > 1 && button(back, t("coach.back")),
    view.ending &&
      (room?.private
        ? el("a", { class: "button", "data-key": "home", href: HOME_ADDRESS }, t("common.home"))
        : button(seats, t("friends.seats"))),
  );
}

function confetti() {
  const pieces = range(CONFETTI_PIECES).map((index) => {
    const piece = suitIcon("HSDC"[index % 4]);
    piece.style.setProperty("--x", String(index / CONFETTI_PIECES));
    piece.style.setProperty("--random", String(Math.random()));
    return piece;
  });
  return el("div", { class: "confetti" }, ...pieces);
}

/** @type {(update: Update, nextDeal: () => void) => void} */
export function showResult(update, nextDeal) {
  const { view, version } = update;
  const { result, ending } = view;
  if (!result || shown) return;
  shown = { view, nextDeal };
  const isNew = announcedVersion !== version;
  announcedVersion = version;
  const victory = view.seat !== null && view.winner === view.seats[view.seat].side;
  const thrownIn = result.rows.every(({ tricks, points }) => !tricks && !points);
  const good = view.seat === null || thrownIn || (ending ? victory : result.won);
  const title = say(ending ?? result.headline);
  const rows = sidesWithShortNames(view).map(({ name }, side) => ({ ...result.rows[side], name }));
  showActions();
  fill(
    set(panel, { hidden: false, "aria-label": title }),
    el(
      "div",
      { class: `paper ${good ? "good" : "bad"}` },
      el("h2", { class: title.length > LONG_TITLE_LENGTH && "long" }, title),
      ending && gamesWonLine(view),
      el("p", { class: "reason" }, say(result.reason)),
      !thrownIn && reportTable({ ...result, rows: ownSideFirst(view, rows) }),
      el("div", { class: "footer" }, actions, fairnessButton(update)),
    ),
    victory && isNew && confetti(),
  );
  focusForKeyboard(actions.querySelector(":scope > .primary") ?? actions.querySelector("button"));
  if (!isNew) return;
  const score = view.sides
    .map((side) => `${say(side.name)} ${formatNumber(side.score)}`)
    .join(", ");
  log("result", `${say(result.reason)} ${t("terminal.score", { sides: score })}.`);
  if (ending) log("result", title);
  playSound(victory ? "victory" : good ? "good" : "bad");
}

on("room", showActions);
on("ready", (status) => {
  readiness = status.waiting.length ? status : null;
  showActions();
});
onUpdate(({ type }) => {
  readiness = null;
  if (type === "sync") showActions();
});
