// Before the game, and for anyone who has not yet given a name: the seats, and the way to invite.

import { rulesAddress } from "../common/addresses.js";
import { button, byId, el, fill, redraw } from "../common/dom.js";
import { nameField } from "../common/form-fields.js";
import { showHeader } from "../common/header.js";
import { gameName } from "../common/rules-form.js";
import { t } from "../common/text.js";
import { chatPanel, dockChat } from "./chat.js";
import { invitation } from "./invitation.js";
import { catalog, peopleLists } from "./people.js";
import { host, isHost, me, request, room, stage, watchRoom } from "./room.js";
import { tableOptions } from "./table-options.js";

const lobby = byId("lobby");
const name = nameField("player-name");
const [title, subtitle] = [el("h1"), el("p", { class: "subtitle" })];
const [hint, seats] = [el("p", { class: "help" }), el("div")];
const start = el("div", { class: "start" });
const options = el("div");

/** @type {(kind: string, heading: Node | string, ...content: HTMLElement[]) => HTMLElement} */
const card = (kind, heading, ...content) =>
  el("section", { class: `paper ${kind}` }, el("h2", {}, heading), ...content);

const nameForm = el("form", { class: "ask", submit: onToSeats }, name.label, name.input);
const invite = card("invite", t("friends.invite"));
const chat = card("talk", t("friends.chat"));
const settings = card("options", t("friends.table"), options);
const seatsTitle = el("span");
const seating = card("places", seatsTitle, nameForm, hint, seats, start);
/** @type {HTMLElement | null} */
let header = null;

function join() {
  if (me()) return true;
  const typed = name.read();
  return !!typed && request({ type: "join", name: typed });
}

/** Joining at once would make a watcher of someone who came to play. @param {Event} event */
function onToSeats(event) {
  event.preventDefault();
  const choice = seats.querySelector(/** @type {"button"} */ (".primary"));
  if (stage !== "waiting" || !choice) join();
  else if (name.read()) choice.focus();
}

/** @param {number} seat */
function sit(seat) {
  if (join()) request({ type: "sit", seat });
}

/** @param {Room} room */
function nextStep({ version, people, seats }) {
  if (!me()) return [button({ "data-key": "watch", click: join }, t("friends.just_watch"))];
  const count = seats.length - people.filter(({ seat }) => seat !== null).length;
  if (!isHost()) {
    const watching = me()?.seat === null && count > 0 && el("b", {}, t("friends.not_seated"));
    return [watching, el("p", {}, t("friends.wait_for_host", { who: host()?.name }))];
  }
  const deal = () => request({ type: "deal", version });
  return [
    button({ id: "start", class: "primary", "data-key": "start", click: deal }, t("friends.start")),
    count > 0 && el("p", { class: "help" }, t("friends.bots_fill", { count })),
  ];
}

function draw() {
  if (!room || lobby.hidden) return;
  const { rules } = room;
  const { partnerships } = catalog.presets[rules.preset];
  const founder = room.people.find(({ id }) => id === room?.founder);
  fill(title, founder ? t("friends.table_of", { who: founder.name }) : t("friends.play"));
  fill(
    subtitle,
    gameName(catalog, rules),
    " · ",
    el("a", { href: rulesAddress(rules), target: "_blank" }, t("common.rules")),
  );
  document.title = `${title.textContent} · Jucker`;
  fill(seatsTitle, t(me()?.seat == null ? "friends.pick_seat" : "friends.seats"));
  const begun = stage !== "waiting";
  fill(hint, begun ? t("friends.begun") : partnerships && t("friends.partners_hint"));
  redraw(seats, ...peopleLists(sit));
  redraw(start, ...nextStep(room));
  redraw(options, ...tableOptions());
  nameForm.hidden = !!me();
  invite.hidden = settings.hidden = !me();
  chat.hidden = !me() || !room.chat;
  lobby.dataset.role = !me() ? "stranger" : room.you === room.founder ? "founder" : "guest";
  if (me() && invite.children.length === 1) invite.append(invitation());
}

/** @param {boolean} wanted */
export function showLobby(wanted) {
  const changed = lobby.hidden === wanted;
  lobby.hidden = !wanted;
  if (wanted && !header) {
    header = showHeader(t("friends.play"));
    fill(lobby, el("div", { class: "heading" }, title, subtitle), invite, seating, chat, settings);
  }
  if (header) header.hidden = !wanted;
  if (wanted && changed) chat.append(chatPanel);
  if (!wanted) {
    dockChat();
    [seats, start, options].forEach((part) => fill(part));
  }
  if (changed) draw();
}

watchRoom(draw);
