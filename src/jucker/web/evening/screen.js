// The big screen for the hall. A list that is too long for it turns its own pages.

import { el } from "../common/dom.js";
import { ON_DEVICE } from "../common/host.js";
import { t } from "../common/text.js";
import { evening, isAnyTablePlaying } from "./connection.js";
import { group, part, sheet } from "./parts.js";
import { inviteSection } from "./sharing.js";
import { hasResults, lonersSection, standingsTable, winnersSection } from "./standings.js";
import { roundSection } from "./tables.js";
import { allNames } from "./words.js";

const PAGE_MS = 8000;
/** A page overlaps the last, so that no row is only ever seen cut in two. */
const PAGE_SHARE = 0.8;

function seating() {
  const { current, next } = evening;
  if (next && !isAnyTablePlaying())
    return roundSection(next, t("night.round_to_come", { round: next.round }), false);
  return current && roundSection(current, t("night.round", { round: current.round }), false);
}

function arrivals() {
  const names = evening.players.filter(({ present }) => present).map(({ label }) => label);
  const list = () => el("ul", { class: "loners" }, ...names.map((name) => el("li", {}, name)));
  return part("arrivals", names, () =>
    sheet(t("night.player_count", { count: names.length }), list()),
  );
}

export function screenView() {
  const { stage, standings, columns } = evening;
  const main = { gathering: arrivals, playing: seating, finished: winnersSection }[stage]();
  const ranking = () => sheet(t("night.standings"), standingsTable(columns.slice(0, 2)));
  const side = hasResults()
    ? part("screen-standings", [standings, allNames()], ranking)
    : !ON_DEVICE && inviteSection();
  const columnsShown = [
    group("screen-main", "screen-column", main, lonersSection()),
    side && group("screen-side", "screen-column", side),
  ];
  for (const one of [main, side]) if (one) one.tabIndex = 0;
  return columnsShown;
}

setInterval(() => {
  for (const box of document.querySelectorAll("[data-view=screen] .screen-column > .paper")) {
    const atEnd = box.scrollTop + box.clientHeight >= box.scrollHeight - 2;
    box.scrollTo({
      top: atEnd ? 0 : box.scrollTop + PAGE_SHARE * box.clientHeight,
      behavior: "smooth",
    });
  }
}, PAGE_MS);

/** A projector should not go dark. Only https allows this, and the browser may refuse. */
export const keepAwake = () => navigator.wakeLock?.request().catch(() => {});
