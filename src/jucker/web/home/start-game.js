// The two ways to a table with friends: making one, and typing the code of one.

import { linkedTableCode, tableAddress } from "../common/addresses.js";
import { api } from "../common/api.js";
import { ask } from "../common/dialogs.js";
import { el } from "../common/dom.js";
import { nameField } from "../common/form-fields.js";
import { t } from "../common/text.js";

const CODE_LENGTH = 8;

/** A double click must not make two tables. @type {Promise<{table: string}> | null} */
let newTable = null;
addEventListener("pageshow", () => (newTable = null));

/** @param {{rules: Rules, partner?: string, opponents?: string, name?: string}} wish */
export async function startGame(wish) {
  try {
    location.assign(tableAddress((await (newTable ??= api("tables", wish))).table));
  } catch (error) {
    newTable = null;
    throw error;
  }
}

/** @param {{rules: Rules, partner: string, opponents: string}} wish */
export function askForName(wish) {
  const field = nameField("host-name");
  const help = t("friends.create_help", { preset: wish.rules.preset });
  ask(t("friends.play"), { ...field, help }, t("friends.create"), async () => {
    const name = field.read();
    if (name) await startGame({ ...wish, name });
  });
}

/** It may come in a whole link, or in the message that a friend sent. @param {string} typed */
function codeIn(typed) {
  const found = linkedTableCode(typed) ?? typed.match(/\b[A-Z]{4}-[A-Z]{4}\b/)?.[0];
  return (found ?? typed).replace(/[^a-z]/gi, "");
}

export function askForCode() {
  const typing = { autocomplete: "off", autocapitalize: "characters", spellcheck: "false" };
  const input = el("input", { id: "code", type: "text", ...typing });
  const label = el("label", { for: "code" }, t("friends.code"));
  const field = { label, input, help: t("friends.code_help") };
  ask(t("friends.have_code"), field, t("friends.join"), async () => {
    const code = codeIn(input.value);
    if (code.length !== CODE_LENGTH) throw new Error(t("friends.code_needed"));
    location.assign(tableAddress((await api(`tables/${code}`)).table));
  });
}
