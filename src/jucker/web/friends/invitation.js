// The invitation to a table: its link, its code and its QR code.

import { fullAddress, tableAddress } from "../common/addresses.js";
import { api, showingErrors } from "../common/api.js";
import { button, el, errorLine, fill } from "../common/dom.js";
import { imageSource } from "../common/host.js";
import { hyphenated, linkToCopy } from "../common/link-and-code.js";
import { t } from "../common/text.js";
import { tableCode } from "../table/reconnecting-socket.js";

/** @param {{table: string, link: string | null}} invitation */
function parts({ table, link }) {
  const address = link ?? fullAddress(tableAddress(table));
  const share = () => navigator.share({ url: address }).catch(() => {});
  const src = imageSource(`tables/${table}/qr.svg`);
  const qr = { src, alt: t("friends.qr"), width: 148, height: 148 };
  return [
    !link && el("p", { class: "note" }, t("friends.only_here")),
    linkToCopy(address, t("friends.link"), "copy-link"),
    link &&
      el(
        "div",
        { class: "share-options" },
        el("img", qr),
        el(
          "div",
          {},
          el("p", { class: "help" }, t("friends.or_code", { host: new URL(address).host })),
          el("p", { class: "code" }, hyphenated(table)),
          "share" in navigator && button({ click: share }, t("friends.share")),
        ),
      ),
  ];
}

export function invitation() {
  const [errorMessage, content] = [errorLine(), el("div")];
  showingErrors(errorMessage, async () =>
    fill(content, ...parts(await api(`tables/${tableCode}`))),
  );
  return el("div", { class: "invitation" }, errorMessage, content);
}
