// The lists of seats and watchers with their buttons, and the People dialog that shows them.

import { api } from "../common/api.js";
import { askToConfirm, openDialog } from "../common/dialogs.js";
import { button, el, redraw, set } from "../common/dom.js";
import { selectControl } from "../common/form-fields.js";
import { iconButton } from "../common/icons.js";
import { levelName, t } from "../common/text.js";
import { invitation } from "./invitation.js";
import { isHost, me, onRoomChange, personInSeat, request, room, seatName, stage } from "./room.js";
import { tableOptions } from "./table-options.js";

/** @type {PresetList} */
export const presetList = await api("presets");

/** @type {(key: string, label: string, click: () => void) => HTMLElement} */
const actionButton = (key, label, click) => button({ "data-key": key, click }, label);

/** @param {Person} person */
function nameWithTags({ id, name, away, covered }) {
  const tags = [
    id === room?.you && "you",
    id === room?.host && "host",
    away && "away",
    covered && "covered",
  ].flatMap((tag) => (tag ? [el("small", { class: tag }, t(`friends.tag_${tag}`))] : []));
  return el("div", { class: "who" }, el("b", {}, name), ...tags);
}

/** @param {Person} person */
function removeButton({ id, name, seat, away }) {
  if (!isHost() || id === room?.you || id === room?.founder) return null;
  if (seat !== null && away && room?.you !== room?.founder) return null;
  const [question, verb] = [t("friends.remove_sure", { who: name }), t("friends.remove")];
  const remove = () => request({ type: "remove", person: id });
  return actionButton(`remove-${id}`, verb, () =>
    askToConfirm(question, t("friends.remove_warning"), verb, remove),
  );
}

/**
 * Labels a bot's level. It says "bot" only before the game, since the seat's name does later.
 * @param {string} bot
 */
function botLabel(bot) {
  const level = `${levelName(bot)}`;
  return stage === "waiting" ? t("friends.bot_level", { level }) : level;
}

/** @type {(seat: number, level: string) => HTMLElement} */
function levelChoice(seat, level) {
  const levels = [...new Set([...presetList.bots, level])];
  const change = (/** @type {string} */ bot) => request({ type: "level", seat, bot });
  const select = selectControl("level", levels, level, botLabel, change);
  select.dataset.key = `level-${seat}`;
  select.ariaLabel = t("friends.level_of", { number: seat + 1 });
  return select;
}

/** @type {(seat: number, level: string) => HTMLElement} */
const freeSeat = (seat, level) =>
  el(
    "div",
    { class: "who free" },
    el("b", {}, stage === "waiting" ? t("friends.free_seat") : seatName(seat)),
    isHost() ? levelChoice(seat, level) : el("span", {}, botLabel(level)),
  );

/** @type {(seat: number, sit: (seat: number) => void) => HTMLElement | null} */
function sitButton(seat, sit) {
  const [holder, self] = [personInSeat(seat), me()];
  const seated = !!self && self.seat !== null;
  if (holder && holder !== self && seated && isHost() && ["waiting", "over"].includes(stage)) {
    return actionButton(`sit-${seat}`, t("friends.swap"), () => sit(seat));
  }
  if (holder ? !holder.away || seated : seated && stage === "dealing") return null;
  if (self?.wants === seat) return el("small", {}, t("friends.asked"));
  const asks = !isHost() && (holder || stage === "dealing");
  const sitting = actionButton(`sit-${seat}`, t(asks ? "friends.ask" : "friends.sit"), () =>
    sit(seat),
  );
  if (!seated && !holder) sitting.className = "primary";
  return sitting;
}

/** @type {(person: Person, seat: number) => HTMLElement | null} */
function botPlaysButton({ id, covered }, seat) {
  const mine = id === room?.you;
  if (!(mine || isHost()) || (stage === "waiting" && !covered)) return null;
  const label = covered ? (mine ? "friends.take_back" : "friends.give_back") : "friends.cover";
  return actionButton(`cover-${seat}`, t(label), () =>
    request({ type: "cover", seat, on: !covered }),
  );
}

/** @type {(seat: number, level: string, sit: (seat: number) => void) => HTMLElement} */
function seatRow(seat, level, sit) {
  const person = personInSeat(seat);
  const stand = () => request({ type: "sit", seat: null });
  return el(
    "li",
    { "data-seat": seat },
    person ? nameWithTags(person) : freeSeat(seat, level),
    el(
      "div",
      { class: "row-actions" },
      isHost() && person?.covered && levelChoice(seat, level),
      sitButton(seat, sit),
      person && botPlaysButton(person, seat),
      person &&
        person === me() &&
        stage !== "dealing" &&
        actionButton("stand", t("friends.just_watch"), stand),
      person && removeButton(person),
    ),
  );
}

/** @type {(person: Person, seats: number[]) => HTMLElement} */
function watcherRow(person, seats) {
  const open = seats.filter((seat) => personInSeat(seat)?.away ?? true);
  /** @param {number | null} seat */
  const give = (seat) => request({ type: "give", person: person.id, seat });
  /** @param {number | null} seat */
  const label = (seat) =>
    seat === null ? t("friends.give_seat") : t("friends.seat_of", { who: seatName(seat) });
  const choice = selectControl("give", [null, ...open], null, label, give);
  choice.dataset.key = `give-${person.id}`;
  choice.ariaLabel = t("friends.give_seat_to", { who: person.name });
  const offered = isHost() && person !== me() && open.length > 0 && person.wants === null;
  return el(
    "li",
    {},
    nameWithTags(person),
    el("div", { class: "row-actions" }, offered && choice, removeButton(person)),
    isHost() &&
      person.wants !== null &&
      el("div", { class: "seat-request" }, ...seatRequest(person)),
  );
}

/**
 * Shows the host someone's request for a seat, with buttons to grant or decline it.
 * @param {Person} person
 */
export function seatRequest({ id, name, wants }) {
  /** @param {number | null} seat */
  const give = (seat) => () => request({ type: "give", person: id, seat });
  const yes = { class: "primary", "data-key": `grant-${id}`, click: give(wants) };
  return [
    el("span", {}, t("friends.asks", { who: name, other: seatName(wants ?? 0) })),
    el(
      "div",
      { class: "answers" },
      button(yes, t("friends.grant")),
      actionButton(`decline-${id}`, t("friends.decline"), give(null)),
    ),
  ];
}

/** @type {(title: string, kind: string, rows: HTMLElement[]) => HTMLElement} */
const group = (title, kind, rows) =>
  el(
    "div",
    { class: `people ${kind}` },
    el("h3", { class: "group-title" }, title),
    el("ul", {}, ...rows),
  );

/** @param {(seat: number) => void} sit */
export function peopleLists(sit) {
  if (!room) return [];
  const { seats, people, rules } = room;
  const numbers = [...seats.keys()];
  /** @param {number[]} some */
  const rows = (some) => some.map((seat) => seatRow(seat, seats[seat].level, sit));
  const teams = [0, 1].map((side) => numbers.filter((seat) => seats[seat].side === side));
  const watchers = people.filter(({ seat, away }) => seat === null && (!away || isHost()));
  return [
    ...(presetList.presets[rules.preset].partnerships
      ? teams.map((team, side) =>
          group(t("friends.team", { number: side + 1 }), "team", rows(team)),
        )
      : [group(t("friends.players"), "team", rows(numbers))]),
    watchers.length > 0 &&
      group(
        t("friends.watchers"),
        "watchers",
        watchers.map((person) => watcherRow(person, numbers)),
      ),
  ];
}

const dialogContent = el("div");
export const peopleButton = iconButton("people", t("friends.people"), openPeople);

function drawDialog() {
  const requests = isHost() ? room?.people.filter(({ wants }) => wants !== null).length : 0;
  set(peopleButton, { "data-badge": requests || null });
  if (!dialogContent.isConnected) return;
  redraw(
    dialogContent,
    ...peopleLists((seat) => request({ type: "sit", seat })),
    ...tableOptions(),
  );
}

export function openPeople() {
  const invite = el("h3", { class: "invite-more" }, t("friends.invite"));
  openDialog(t("friends.people"), dialogContent, invite, invitation());
  drawDialog();
}

onRoomChange(drawDialog);
