// The lists of seats and watchers with their buttons, and the People dialog that shows them.

import { avatar } from "../art/avatars.js";
import { askToConfirm, openDialog } from "../common/dialogs.js";
import { button, el, fill, redraw, set } from "../common/dom.js";
import { selectControl } from "../common/form-fields.js";
import { iconButton } from "../common/icons.js";
import { loadPresets } from "../common/presets.js";
import { levelName, say, t } from "../common/text.js";
import { invitation } from "./invitation.js";
import { mannersControls } from "./manners.js";
import { matchedControls } from "./matched.js";
import { isHost, me, onRoomChange, personInSeat, request, room, seatName, stage } from "./room.js";
import {
  askers,
  mayTakeWantedSeat,
  namesake,
  seatRequest,
  sitDown,
  takeWantedSeatButton,
  thatsMeButton,
  withdrawButton,
} from "./seat-requests.js";
import { tableOptions } from "./table-options.js";

/**
 * @typedef {object} Sitter
 * @property {import("./seat-requests.js").Sit} sit
 * @property {Person | undefined} twin the player who has the reader's name, if any
 */

export const presetList = await loadPresets();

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

/** @type {(seat: number, level: string) => HTMLElement} */
function levelChoice(seat, level) {
  const levels = [...new Set([...presetList.bots, level])];
  const change = (/** @type {string} */ bot) => request({ type: "level", seat, bot });
  const select = selectControl("level", levels, level, (bot) => `${levelName(bot)}`, change);
  select.dataset.key = `level-${seat}`;
  select.ariaLabel = t("friends.level_of", { who: say(room?.seats[seat].name ?? "") });
  return select;
}

/** @type {(seat: number, level: string) => HTMLElement} */
const freeSeat = (seat, level) =>
  el(
    "div",
    { class: "free" },
    el(
      "div",
      { class: "who" },
      el("b", {}, seatName(seat)),
      el("small", {}, t("friends.tag_bot")),
      stage === "waiting" && el("small", {}, t("friends.tag_free")),
    ),
    isHost() ? levelChoice(seat, level) : el("span", {}, levelName(level)),
  );

/** @type {(seat: number, sitter: Sitter) => (HTMLElement | false)[]} */
function sitButtons(seat, { sit, twin }) {
  const [holder, self] = [personInSeat(seat), me()];
  const seated = !!self && self.seat !== null;
  if (self?.wants === seat)
    return [mayTakeWantedSeat(self) && takeWantedSeatButton(self), withdrawButton()];
  if (holder && holder === self) return [];
  /** @param {string} label */
  const sitting = (label) => actionButton(`sit-${seat}`, t(label), () => sit(seat));
  if (!holder) {
    if (seated && stage === "dealing") return [];
    // Someone who may be coming back to a seat is not steered to another one's cards.
    const mayReturn = twin && (twin.away || stage !== "waiting");
    const asks = stage === "dealing" && !isHost();
    return [
      set(sitting(asks ? "friends.ask" : "friends.sit"), {
        class: !seated && !mayReturn && "primary",
      }),
    ];
  }
  const open = holder.away && !seated;
  const swaps = seated && isHost() && ["waiting", "over"].includes(stage);
  // A player with a seat of their own is asked only about a namesake who is away.
  const mayBeMine = open || (holder === twin && (holder.away || !seated));
  return [
    mayBeMine && thatsMeButton(holder, open && holder === twin, sit),
    open && sitting(isHost() ? "friends.sit" : "friends.ask"),
    swaps && sitting("friends.swap"),
  ];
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

/** @param {Person} person */
const requestRow = (person) =>
  askers().includes(person) && el("div", { class: "seat-request" }, ...seatRequest(person));

/** @type {(seat: number, level: string, sitter: Sitter) => HTMLElement} */
function seatRow(seat, level, sitter) {
  const person = personInSeat(seat);
  const stand = () => request({ type: "sit", seat: null });
  return el(
    "li",
    { "data-seat": seat },
    avatar(person ? person.face : room?.seats[seat].face),
    person ? nameWithTags(person) : freeSeat(seat, level),
    el(
      "div",
      { class: "row-actions" },
      isHost() && person?.covered && levelChoice(seat, level),
      ...sitButtons(seat, sitter),
      person && botPlaysButton(person, seat),
      person &&
        person === me() &&
        stage !== "dealing" &&
        actionButton("stand", t("friends.just_watch"), stand),
      person && removeButton(person),
    ),
    person && requestRow(person),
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
    avatar(person.face),
    nameWithTags(person),
    el("div", { class: "row-actions" }, offered && choice, removeButton(person)),
    requestRow(person),
  );
}

/** @type {(title: string, kind: string, rows: HTMLElement[]) => HTMLElement} */
const group = (title, kind, rows) =>
  el(
    "div",
    { class: `people ${kind}` },
    el("h3", { class: "group-title" }, title),
    el("ul", {}, ...rows),
  );

/** @param {Sitter} sitter */
export function peopleLists(sitter) {
  if (!room) return [];
  const { seats, people, rules } = room;
  const numbers = [...seats.keys()];
  /** @param {number[]} some */
  const rows = (some) => some.map((seat) => seatRow(seat, seats[seat].level, sitter));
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

const [dialogContent, inviteMore] = [el("div"), el("div")];
export const peopleButton = iconButton("people", t("friends.people"), openPeople);

function drawDialog() {
  set(peopleButton, { "data-badge": askers().length || null });
  if (!dialogContent.isConnected) return;
  const lists = room?.matched
    ? matchedControls()
    : [...peopleLists({ sit: sitDown, twin: namesake() }), ...tableOptions()];
  redraw(dialogContent, ...lists, ...mannersControls());
  inviteMore.hidden = !!room?.locked || !!room?.matched;
}

export function openPeople() {
  fill(inviteMore, el("h3", { class: "invite-more" }, t("friends.invite")), invitation());
  openDialog(t("friends.people"), dialogContent, inviteMore);
  drawDialog();
}

onRoomChange(drawDialog);
