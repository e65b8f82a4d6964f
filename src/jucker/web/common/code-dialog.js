// Asks for the code of a table or an evening. The two look alike, so either is taken.

import { eveningAddress, linkedCode, tableAddress } from "./addresses.js";
import { ApiError, api } from "./api.js";
import { askForText } from "./dialogs.js";
import { el } from "./dom.js";
import { CODE_TYPING } from "./form-fields.js";
import { t } from "./text.js";

const CODE_LENGTH = 8;

/** @param {string} code */
const findTable = async (code) => tableAddress((await api(`tables/${code}`)).table);
/** @param {string} code */
const findEvening = async (code) => eveningAddress((await api(`events/${code}`)).code);

/**
 * Finds a code in what was typed, which may be a link or a friend's whole message.
 * @param {string} typed
 */
function codeIn(typed) {
  const found = linkedCode(typed) ?? typed.match(/\b[A-Z]{4}-[A-Z]{4}\b/)?.[0];
  return (found ?? typed).replace(/[^a-z]/gi, "");
}

/** @param {"table" | "evening"} likelier is tried first, since the server limits misses */
export function askForCode(likelier) {
  const [first, second] =
    likelier === "table" ? [findTable, findEvening] : [findEvening, findTable];
  const input = el("input", { id: "code", type: "text", ...CODE_TYPING });
  const label = el("label", { for: "code" }, t("friends.code"));
  const field = { label, input, help: t("friends.code_help") };
  askForText(t("friends.have_code"), field, t("friends.join"), async () => {
    const code = codeIn(input.value);
    if (code.length !== CODE_LENGTH) throw new Error(t("friends.code_needed"));
    const address = await first(code).catch((error) => {
      if (!(error instanceof ApiError && error.status === 404)) throw error;
      return second(code).catch(() => Promise.reject(error));
    });
    location.assign(address);
  });
}
