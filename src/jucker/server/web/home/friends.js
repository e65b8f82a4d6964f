// The two ways to a table with friends: making one, and typing the code of one.

import { api, startGame } from "../common/api.js";
import { ask } from "../common/ask.js";
import { el } from "../common/dom.js";
import { nameField } from "../common/player-name.js";
import { t } from "../common/text.js";

/** @param {{rules: Rules, partner: string, opponents: string}} wish */
export function askForName(wish) {
  const field = nameField("host-name");
  const help = t("friends.create_help", { preset: wish.rules.preset });
  ask(t("friends.play"), { ...field, help }, t("friends.create"), async () => {
    const name = field.read();
    if (name) await startGame({ ...wish, name });
  });
}

export function askForCode() {
  const typing = { autocomplete: "off", autocapitalize: "characters", spellcheck: "false" };
  const input = el("input", { id: "code", type: "text", maxlength: 300, ...typing });
  const label = el("label", { for: "code" }, t("friends.code"));
  const field = { label, input, help: t("friends.code_help") };
  ask(t("friends.have_code"), field, t("friends.join"), async () => {
    // A whole link will do too.
    const typed = input.value.match(/\/table\/([\w-]+)/)?.[1] ?? input.value;
    const code = typed.replace(/[^a-z0-9]/gi, "");
    if (!code) throw new Error(t("friends.code_needed"));
    location.assign(`/table/${(await api(`tables/${code}`)).table}`);
  });
}
