// Waiting for a game with strangers, alone or with a partner. The address's hash holds the wish.

import { fullAddress, queueAddress, tableAddress } from "../common/addresses.js";
import { ApiError, api, errorText } from "../common/api.js";
import { copyText } from "../common/copy-text.js";
import { openDialog } from "../common/dialogs.js";
import { button, el, errorLine, fill, set } from "../common/dom.js";
import { guestName } from "../common/form-fields.js";
import { gameName } from "../common/rules-form.js";
import { settings } from "../common/settings.js";
import { t } from "../common/text.js";

const RETRY_MS = 1000;

/** @type {(rules: Rules, party: string) => HTMLElement} */
function partnerLink(rules, party) {
  const url = fullAddress(queueAddress(rules, party));
  const input = el("input", {
    type: "text",
    readonly: true,
    value: url,
    "aria-label": t("club.partner_link"),
  });
  const share = () => navigator.share({ url }).catch(() => {});
  return el(
    "div",
    { class: "inline-form", hidden: true },
    input,
    "share" in navigator
      ? button({ click: share }, t("friends.share"))
      : button({ click: () => copyText(input) }, t("friends.copy")),
  );
}

/** @type {(presetList: PresetList, rules: Rules, party?: string | null) => Promise<void>} */
export async function queue(presetList, rules, party) {
  if (document.querySelector("dialog[open]")) return;
  const [status, errorMessage] = [el("p", { role: "status" }, t("club.looking")), errorLine()];
  const [link, progress] = [
    party ? partnerLink(rules, party) : el("div"),
    el("progress", { "aria-label": t("club.find") }),
  ];
  const cancel = button(
    { id: "cancel", autofocus: true, click: () => dialog.close() },
    t("common.cancel"),
  );
  const dialog = openDialog(
    gameName(presetList, rules),
    status,
    link,
    progress,
    errorMessage,
    el("div", { class: "actions" }, cancel),
  );
  dialog.classList.add("question", "queue");
  const unmark = () => history.replaceState(null, "", "#");
  history.replaceState(null, "", queueAddress(rules, party ?? undefined));
  let isRefused = false;
  dialog.addEventListener("close", () => {
    unmark();
    // After a refusal, any place in the queue is another tab's.
    if (!isRefused) api("queue/leave", {}).catch(() => {});
  });
  const wish = { name: guestName(), face: settings.avatar, rules, party };
  let hasCookie = false;
  while (dialog.open) {
    try {
      hasCookie ||= !!(await api("player", {}));
      const { table, needs_partner: alone } = await api("queue", wish);
      if (table && dialog.open) {
        unmark(); // So that the Back button does not queue again.
        addEventListener("pagehide", () => dialog.remove(), { once: true });
        return location.assign(tableAddress(table));
      }
      fill(errorMessage);
      fill(status, t(alone ? "club.send_partner_link" : "club.looking"));
      set(link, { hidden: !alone });
    } catch (error) {
      fill(errorMessage, errorText(error));
      isRefused = error instanceof ApiError && error.status < 429;
      if (isRefused) {
        [status, link, progress].forEach((part) => part.remove());
        return;
      }
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}
