// Saying who you are: a name on the list, or a new one.

import { showingErrors } from "../common/api.js";
import { openDialog } from "../common/dialogs.js";
import { el, errorLine, set } from "../common/dom.js";
import { MAX_PLAYER_NAME_LENGTH } from "../common/evening-limits.js";
import { nameField } from "../common/form-fields.js";
import { t } from "../common/text.js";
import { evening, send } from "./connection.js";
import { action, actions, group, help, part, toastingErrors } from "./parts.js";
import { byName } from "./words.js";

/**
 * Someone who types a listed name is seldom a namesake, and a second entry would get a seat too.
 * @type {(listed: EveningPlayer, name: string) => void}
 */
function askIfListed({ id, label, claimed }, name) {
  /** @type {(key: string, label: string, who: object, primary?: boolean) => HTMLElement} */
  const answer = (key, label, who, primary) =>
    action(
      key,
      label,
      () => toastingErrors(send({ type: "join", ...who }).finally(() => dialog.close())),
      primary,
    );
  const dialog = openDialog(
    t("night.who_are_you"),
    el("p", {}, t("night.name_is_listed", { who: label })),
    claimed && el("p", {}, t("night.new_phone")),
    actions(
      !claimed && answer("same-player", t("friends.thats_me"), { player: id }, true),
      answer("namesake", t("night.someone_else"), { name }),
    ),
  );
  dialog.classList.add("question");
}

function newNameForm() {
  const [name, errorMessage] = [nameField("own-name"), errorLine()];
  set(name.input, { maxlength: MAX_PLAYER_NAME_LENGTH });
  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    const typed = name.read();
    const alike = evening.players.filter((one) => one.name.toLowerCase() === typed.toLowerCase());
    if (alike.length) askIfListed(alike.find(({ claimed }) => !claimed) ?? alike[0], typed);
    else if (typed) showingErrors(errorMessage, () => send({ type: "join", name: typed }));
  }
  const join = el("button", { id: "join", class: "primary" }, t("friends.join"));
  return el("form", { class: "inline-form", submit }, name.label, name.input, join, errorMessage);
}

export function joinSection() {
  const free = evening.players.filter(({ claimed }) => !claimed);
  free.sort(byName);
  const buttons = free.map(({ id, label }) =>
    part(`claim-${id}`, label, () =>
      action(`claim-${id}`, label, () => toastingErrors(send({ type: "join", player: id }))),
    ),
  );
  const title = t(evening.organiser ? "night.playing_too" : "night.who_are_you");
  const note = !evening.open
    ? "night.list_closed"
    : free.length
      ? "night.not_listed"
      : "night.give_name";
  return group(
    "join",
    "paper",
    part("join-title", title, () => el("h2", {}, title)),
    part("join-note", note, () => help(t(note))),
    free.length > 0 && group("free-names", "free-names", ...buttons),
    evening.open && part("join-form", null, newNameForm),
    part("join-lost", null, () => help(t("night.new_phone"))),
  );
}
