// Starts a game, alone or with friends.

import { tableAddress } from "../common/addresses.js";
import { api } from "../common/api.js";
import { askForText } from "../common/dialogs.js";
import { nameField } from "../common/form-fields.js";
import { avatarPicker } from "../common/picture-choice.js";
import { t } from "../common/text.js";

/**
 * The pending request, kept so that a double click makes only one table.
 * @type {Promise<{table: string}> | null}
 */
let newTable = null;
addEventListener("pageshow", () => (newTable = null));

/** @param {{rules: Rules, partner?: string, opponents?: string, name?: string}} request */
export async function startGame(request) {
  try {
    location.assign(tableAddress((await (newTable ??= api("tables", request))).table));
  } catch (error) {
    newTable = null;
    throw error;
  }
}

/** @param {{rules: Rules, partner: string, opponents: string}} request */
export function askForName(request) {
  const field = nameField("host-name");
  const help = t("friends.create_help", { preset: request.rules.preset });
  askForText(t("friends.play"), { ...field, help }, t("friends.create"), async () => {
    const name = field.read();
    if (name) await startGame({ ...request, name });
  });
  field.input.form?.append(avatarPicker());
}
