// Where the reader sits now and next, and their rounds so far.

import { tableAddress } from "../common/addresses.js";
import { el } from "../common/dom.js";
import { listRow } from "../common/rows.js";
import { readStored, writeStored } from "../common/storage.js";
import { t } from "../common/text.js";
import { evening } from "./connection.js";
import { actions, help, part, sending, sheet } from "./parts.js";
import { allNames, nameOf, playerWith, scoreText, sideName, statusText } from "./words.js";

/** Time to see the standings before the next online table opens. */
const SEATING_DELAY_MS = 5000;
let seatingTimer = 0;

/** @param {EveningTable} table */
const seatAt = ({ players }) => players.indexOf(evening.me ?? 0);

/** @param {EveningTable} table */
function company(table) {
  const seat = seatAt(table);
  const partner = nameOf(table.players[(seat + 2) % 4]);
  return t("night.with_against", { partner, opponents: sideName(table, (seat + 1) % 2) });
}

/** The table from above, with the reader at the bottom. */
function diagram(/** @type {EveningTable} */ table) {
  const names = ["bottom", "left", "top", "right"].map((place, turn) =>
    el("span", { "data-place": place }, nameOf(table.players[(seatAt(table) + turn) % 4])),
  );
  const middle = el("b", {}, String(table.table));
  return el("div", { class: "seat-diagram", "aria-hidden": true }, middle, ...names);
}

/** This round's table. An online one knows only the phones that it was seated with. */
const myTable = () => (!evening.online || evening.admitted ? evening.my_tables.at(-1) : null);

const needsPartner = () => !evening.online && evening.without_partner.includes(evening.me ?? 0);

function partnerSection() {
  const partner = playerWith(evening.me)?.partner;
  const title = partner ? t("night.partner_left", { who: nameOf(partner) }) : t("night.no_partner");
  return sheet(title, help(t("night.no_partner_help")));
}

/** Opens each online table once by itself, so that the Back button can leave it. */
export function goToOnlineTable() {
  const table = myTable();
  const code = table?.status === "playing" && playerWith(evening.me)?.present && table.code;
  if (!code || seatingTimer || readStored("evening-seat").table === code) return;
  const go = () => {
    seatingTimer = 0;
    writeStored("evening-seat", { table: code });
    location.assign(tableAddress(code));
  };
  seatingTimer = setTimeout(go, evening.round > 1 ? SEATING_DELAY_MS : 0);
}

/** @param {EveningTable} table */
function seatSection(table) {
  const { code, status } = table;
  const link = code && { id: "to-table", class: "button primary", href: tableAddress(code) };
  const waiting = evening.current?.tables.filter((one) => one.status === "playing").length;
  return sheet(
    t("night.sit_at", { table: table.table }),
    el("p", { id: "company" }, company(table)),
    status === "playing" && !table.deals && diagram(table),
    link && status === "playing" && actions(el("a", link, t("night.to_table"))),
    link &&
      status !== "playing" &&
      !!waiting &&
      help(t("night.waiting_for_tables", { count: waiting })),
  );
}

function withoutSeat() {
  const me = /** @type {EveningPlayer} */ (playerWith(evening.me));
  if (!me.present)
    return sheet(
      t("night.you_left"),
      actions(sending(t("night.come_back"), { type: "return", player: me.id }, true)),
    );
  if (needsPartner()) return partnerSection();
  if (evening.stage === "gathering")
    return sheet(
      t("night.welcome", { who: me.label }),
      me.partner ? el("p", {}, t("night.partner_is", { who: nameOf(me.partner) })) : null,
      help(t("night.wait_for_start")),
    );
  if (!evening.current?.byes.includes(me.id))
    return sheet(t("night.welcome", { who: me.label }), help(t("night.from_next_round")));
  return sheet(t("night.bye"), evening.format === "progressive" && help(t("night.bye_help")));
}

export function mySeat() {
  const table = myTable();
  const waiting = evening.online && evening.current?.tables.map(({ status }) => status);
  const data = [table && [table.round, table.players, table.status, !table.deals], waiting];
  const context = [playerWith(evening.me), evening.round, allNames(), needsPartner()];
  return part("my-seat", [data, context], () => (table ? seatSection(table) : withoutSeat()));
}

export function nextSeat() {
  const { next, me } = evening;
  if (needsPartner() && myTable() && evening.round < evening.round_count)
    return part("next-partner", [playerWith(me), allNames()], partnerSection);
  const table = next?.tables.find(({ players }) => players.includes(me ?? 0));
  if (!next || evening.online || !(table || next.byes.includes(me ?? 0))) return null;
  const title = table ? t("night.next_at", { table: table.table }) : t("night.next_bye");
  const line = table && company(table);
  return part("next-seat", [title, line], () =>
    sheet(title, line && el("p", { id: "next-company" }, line), help(t("night.next_may_change"))),
  );
}

export function myRounds() {
  const tables = evening.my_tables.flatMap((table) => table ?? []).reverse();
  const shown = tables.filter(
    ({ round, status }) =>
      round < evening.round ||
      evening.stage === "finished" ||
      (evening.online && status !== "playing"),
  );
  if (!shown.length) return null;
  /** @param {EveningTable} table */
  const row = (table) => {
    const view =
      evening.format === "duplicate"
        ? `deals=${table.round}`
        : `table=${table.round}.${table.table}`;
    const title = `${t("night.round", { round: table.round })} · ${statusText(table)}`;
    const score = table.points && el("b", {}, scoreText(table.points, seatAt(table) % 2));
    return listRow({ href: `#${view}`, "data-key": view }, title, [company(table)], score);
  };
  return part("my-rounds", [shown, allNames()], () =>
    sheet(t("night.your_rounds"), el("ul", { class: "rows" }, ...shown.map(row))),
  );
}
