// Saying who you are: a name on the list, or a new one.

import { showingErrors } from "../common/api.js";
import { el, errorLine, set } from "../common/dom.js";
import { MAX_PLAYER_NAME_LENGTH } from "../common/evening-limits.js";
import { nameField } from "../common/form-fields.js";
import { t } from "../common/text.js";
import { evening, send } from "./connection.js";
import { action, group, help, part, toastingErrors } from "./parts.js";
import { byName } from "./words.js";

function newNameForm() {
  const [name, errorMessage] = [nameField("own-name"), errorLine()];
  set(name.input, { maxlength: MAX_PLAYER_NAME_LENGTH });
  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    const typed = name.read();
    if (typed) showingErrors(errorMessage, () => send({ type: "join", name: typed }));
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
    free.length > 0 && group("free-names", "free-names", ...buttons),
    part("join-note", note, () => help(t(note))),
    evening.open && part("join-form", null, newNameForm),
    part("join-lost", null, () => help(t("night.new_phone"))),
  );
}
