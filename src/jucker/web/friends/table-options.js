// The host's table settings, and each person's buttons for renaming and leaving.

import { askForText, askToConfirm } from "../common/dialogs.js";
import { button, el, set } from "../common/dom.js";
import { field, nameField, selectControl, switchControl } from "../common/form-fields.js";
import { avatarPicker } from "../common/picture-choice.js";
import { tallyOf } from "../common/standing-tables.js";
import { t } from "../common/text.js";
import { isHost, me, request, room } from "./room.js";

const TIMERS = [0, 15, 30, 60, 120];

/** @type {(control: HTMLInputElement | HTMLSelectElement) => HTMLElement} */
function hostField(control) {
  control.dataset.key = control.name;
  return field(control, t(`friends.${control.name}`), t(`friends.${control.name}_help`));
}

function askForTitle() {
  const input = el("input", { id: "table-title", type: "text", required: true, maxlength: 40 });
  const label = el("label", { for: input.id }, t("club.table_name"));
  const dialog = askForText(t("friends.standing"), { label, input }, t("common.save"), async () => {
    if (request({ type: "keep", title: input.value })) dialog.close();
  });
  // The switch shows what the table says, so it goes back until the table has the name.
  const control = document.querySelectorAll(/** @type {"input"} */ ("[name=standing]"));
  control.forEach((one) => (one.checked = false));
}

/** @param {Room} room */
function hostFields({ timer, chat, locked, hints, listed, strangers, title }) {
  /** @param {number} seconds */
  const label = (seconds) => (seconds ? t("friends.seconds", { seconds }) : t("friends.off"));
  /** @param {string} name */
  const change = (name) => (/** @type {number | boolean} */ value) =>
    request({ type: "settings", [name]: value });
  const timers = [...new Set([...TIMERS, timer])].filter((seconds) => seconds || !strangers);
  return [
    selectControl("timer", timers, timer, label, change("timer")),
    switchControl("chat", chat, change("chat")),
    set(switchControl("hints", hints, change("hints")), { disabled: strangers }),
    switchControl("locked", locked, change("locked")),
    switchControl("listed", listed, (on) => request({ type: "list", on })),
    switchControl("standing", !!title, (on) =>
      on ? askForTitle() : request({ type: "keep", title: null }),
    ),
  ].map(hostField);
}

function rename() {
  const name = nameField("new-name");
  const dialog = askForText(t("friends.rename"), name, t("common.save"), async () => {
    const typed = name.read();
    if (typed && request({ type: "join", name: typed })) dialog.close();
  });
  name.input.form?.append(avatarPicker());
}

function leave() {
  const go = () => request({ type: "leave" });
  if (!room?.locked && me()?.seat === null) return go();
  const warning = t(room?.locked ? "friends.leave_locked" : "friends.leave_seat");
  askToConfirm(t("friends.leave_sure"), warning, t("friends.leave"), go);
}

export function tableOptions() {
  if (!room || !me()) return [];
  const timer = room.timer > 0 && t("notice.timer", { seconds: room.timer });
  const notes = [
    room.locked && t("notice.locked"),
    !room.chat && t("notice.no_chat"),
    room.listed && t("notice.listed"),
    timer,
    room.hints && t("notice.hints"),
  ];
  return [
    room.title && tallyOf(room.table),
    ...(isHost()
      ? hostFields(room)
      : notes.map((note) => note && el("p", { class: "help" }, note))),
    el(
      "div",
      { class: "actions own-actions" },
      !me()?.stranger && button({ "data-key": "rename", click: rename }, t("friends.rename")),
      button({ "data-key": "leave", click: leave }, t("friends.leave")),
    ),
  ];
}
