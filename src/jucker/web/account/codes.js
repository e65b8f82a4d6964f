// The dialogs that show a code: the recovery code, and the one that signs in another device.

import { fullAddress, pageAddress } from "../common/addresses.js";
import { api } from "../common/api.js";
import { copyText } from "../common/copy-text.js";
import { openDialog } from "../common/dialogs.js";
import { button, el, fill } from "../common/dom.js";
import { imageSource } from "../common/host.js";
import { hyphenated } from "../common/link-and-code.js";
import { saveAsFile } from "../common/save-file.js";
import { t } from "../common/text.js";

const CHECK_MS = 2000;

/** @type {(code: string, replaced?: boolean) => void} */
export function showRecoveryCode(code, replaced) {
  const box = el(
    "textarea",
    {
      id: "recovery-code",
      class: "code",
      readonly: true,
      rows: 2,
      "aria-label": t("account.recovery"),
    },
    code,
  );
  const save = () =>
    saveAsFile(
      `${t("account.recovery")}: ${code}\n${fullAddress(pageAddress("account"))}\n`,
      "jucker.txt",
    );
  const dialog = openDialog(
    t("account.recovery"),
    replaced && el("p", {}, t("account.recovery_replaced")),
    el("p", {}, t("account.recovery_help")),
    box,
    el(
      "div",
      { class: "actions" },
      button({ click: () => copyText(box) }, t("friends.copy")),
      button({ click: save }, t("account.save_code")),
      button({ id: "kept", class: "primary", click: () => dialog.close() }, t("account.code_kept")),
    ),
  );
  // It is shown only once, so a stray tap beside the dialog must not close it.
  dialog.addEventListener(
    "click",
    (event) => event.target === dialog && event.stopImmediatePropagation(),
    true,
  );
}

/** @param {() => Promise<boolean>} hasNewDevice */
export async function showLinkCode(hasNewDevice) {
  const { code, link, seconds } = await api("account/link", {});
  const src = `${imageSource("account/link/qr.svg")}?${Date.now()}`;
  const address = new URL(link ?? fullAddress(pageAddress("account")));
  const content = el(
    "div",
    { class: "link-code" },
    link && el("img", { src, alt: t("night.qr"), width: 200, height: 200 }),
    el(
      "p",
      {},
      t("account.link_help", {
        address: `${address.host}${address.pathname}`,
        minutes: seconds / 60,
      }),
    ),
    el("p", { id: "link-code", class: "code" }, hyphenated(code)),
  );
  const dialog = openDialog(t("account.add_device"), content);
  const expiry = setTimeout(() => fill(content, t("account.link_expired")), 1000 * seconds);
  const check = setInterval(
    () =>
      hasNewDevice().then(
        (added) => added && dialog.close(),
        () => {},
      ),
    CHECK_MS,
  );
  dialog.addEventListener("close", () => [expiry, check].forEach(clearInterval));
}
