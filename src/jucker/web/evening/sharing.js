// The link and QR code by which players join, and those for a second organiser.

import { eveningAddress, fullAddress } from "../common/addresses.js";
import { api, showingErrors } from "../common/api.js";
import { openDialog } from "../common/dialogs.js";
import { el, errorLine, fill } from "../common/dom.js";
import { imageSource } from "../common/host.js";
import { hyphenated, linkToCopy } from "../common/link-and-code.js";
import { t } from "../common/text.js";
import { evening, eveningPath } from "./connection.js";
import { part, sheet } from "./parts.js";

/** @param {string} [key] the organisers' */
function shared(key) {
  const [errorMessage, content] = [errorLine(), el("div", { class: "sharing" })];
  const query = key ? "?organiser" : "";
  showingErrors(errorMessage, async () => {
    const { link } = await api(`${eveningPath}/link${query}`);
    const value = link ?? fullAddress(eveningAddress(evening.code)) + (key ? `#key=${key}` : "");
    const src = imageSource(`${eveningPath}/qr.svg${query}`);
    fill(
      content,
      link
        ? el("img", { src, alt: t("night.qr"), width: 180, height: 180 })
        : el("p", { class: "note" }, t("night.only_here")),
      link &&
        !key &&
        el(
          "p",
          {},
          t("night.or_code", { address: `${new URL(link).host}/events` }),
          " ",
          el("b", { class: "code" }, hyphenated(evening.code)),
        ),
      linkToCopy(value, t("night.link")),
    );
  });
  return el("div", {}, errorMessage, content);
}

export const inviteSection = () => part("invite", null, () => sheet(t("night.invite"), shared()));

export function offerHandover() {
  openDialog(
    t("night.hand_over"),
    el("p", {}, t("night.hand_over_help")),
    shared(evening.organiser?.key),
  );
}
