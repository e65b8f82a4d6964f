// The account page: making one or signing in, its devices and passkeys, and all of one's data.

import { pageAddress } from "../common/addresses.js";
import { api, errorReason, showingErrors } from "../common/api.js";
import { formatDate, localDay } from "../common/dates.js";
import { askForText, askToConfirm, openForm } from "../common/dialogs.js";
import { button, byId, el, errorLine, fill, redraw } from "../common/dom.js";
import { CODE_TYPING, nameField } from "../common/form-fields.js";
import { showHeader } from "../common/header.js";
import { avatarPicker } from "../common/picture-choice.js";
import { loadProfile } from "../common/profile.js";
import { saveAsFile } from "../common/save-file.js";
import { settings } from "../common/settings.js";
import { t } from "../common/text.js";
import { toast } from "../common/toast.js";
import { showLinkCode, showRecoveryCode } from "./codes.js";
import { HAS_PASSKEYS, addPasskey, signInByPasskey } from "./passkeys.js";
import { ratingDetails } from "./rating.js";

/** @typedef {import("../common/profile.js").AccountSummary} AccountSummary */
/** @typedef {import("../common/dom.js").Child} Child */

const [content, errorMessage] = [el("div", { class: "stack" }), errorLine()];
let [isBusy, showsAccount] = [false, false];

/**
 * Runs one change at a time, and then shows the account as it is.
 * @param {() => Promise<unknown>} work
 */
async function run(work) {
  if (isBusy) return;
  isBusy = true;
  await showingErrors(errorMessage, () => work().then(refresh, refreshIfStale));
  isBusy = false;
  if (errorMessage.textContent) errorMessage.scrollIntoView({ block: "center" });
}

/**
 * Another tab or device may have signed this one in or out. Other failures keep what was typed.
 * @param {unknown} error
 */
async function refreshIfStale(error) {
  if (["error.sign_in_first", "error.has_account"].includes(errorReason(error)[0])) await refresh();
  throw error;
}

/** @type {(title: string, ...content: Child[]) => HTMLElement} */
const section = (title, ...parts) =>
  el("section", { class: "paper" }, el("h2", {}, t(title)), ...parts);
const help = (/** @type {string} */ key) => el("p", { class: "help" }, t(key));
/** @type {(...buttons: Child[]) => HTMLElement} */
const actions = (...buttons) => el("div", { class: "actions" }, ...buttons);
/** @type {(key: string, work: () => Promise<unknown>) => HTMLElement} */
const action = (key, work) =>
  button({ "data-key": key, click: () => run(work) }, t(`account.${key}`));

/** @type {(key: string, work: () => Promise<unknown>, warning?: string) => HTMLElement} */
function confirmed(key, work, warning = `${key}_warning`) {
  const label = t(`account.${key}`);
  const click = () => askToConfirm(label, t(`account.${warning}`), label, () => run(work));
  return button({ "data-key": key, click }, label);
}

/** @type {(label: string, save: (name: string) => Promise<unknown>) => HTMLElement} */
function profileForm(label, save) {
  const name = nameField("own-name");
  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    const typed = name.read();
    if (typed) run(() => save(typed));
  }
  const confirm = el("button", { class: "primary", "data-key": "profile" }, label);
  return el(
    "form",
    { class: "inline-form", submit },
    name.label,
    name.input,
    confirm,
    avatarPicker(),
  );
}

const confirmSignIn = () => toast(t("account.signed_in"));

/** @param {string} code */
async function offerSignIn(code) {
  const { name } = await api("account/whose", { code });
  async function signIn() {
    const { recovery_code: renewed } = await api("account/sign-in", { code });
    if (renewed) showRecoveryCode(renewed, true);
    else confirmSignIn();
    await showingErrors(errorMessage, refresh);
  }
  openForm(
    t("account.sign_in_as", { name }),
    t("account.sign_in"),
    signIn,
    el("p", {}, t("account.sign_in_warning")),
  );
}

function askForCode() {
  const input = el("input", { id: "code", type: "text", required: true, ...CODE_TYPING });
  const label = el("label", { for: "code" }, t("account.code"));
  const dialog = askForText(
    t("account.sign_in"),
    { label, input, help: t("account.code_help") },
    t("account.go_on"),
    async () => {
      await offerSignIn(input.value);
      dialog.close();
    },
  );
}

function guestSections() {
  /** @param {string} name */
  async function create(name) {
    await api("player", {});
    showRecoveryCode((await api("account", { name, face: settings.avatar })).recovery_code);
  }
  return [
    section(
      "account.new",
      el("p", {}, t("account.new_help")),
      profileForm(t("account.create"), create),
    ),
    section(
      "account.have_one",
      help("account.have_one_help"),
      actions(
        HAS_PASSKEYS && action("use_passkey", () => signInByPasskey().then(confirmSignIn)),
        button({ "data-key": "use_code", click: askForCode }, t("account.use_code")),
      ),
    ),
  ];
}

/** @type {(title: string, note: Child, control: HTMLElement) => HTMLElement} */
const row = (title, note, control) =>
  el("li", {}, el("div", {}, el("span", {}, el("b", {}, title), el("small", {}, note)), control));
/** @type {(kind: string, id: string) => () => Promise<unknown>} */
const removal = (kind, id) => () => api("account/remove", { kind, id });
/** @type {(created: number) => string} */
const added = (created) => t("account.added", { date: formatDate(created) });

/** @param {AccountSummary} summary */
function accountSections({ devices, passkeys, device: own }) {
  const rename = (/** @type {string} */ name) =>
    api("account/profile", { name }).then(() => toast(t("account.saved")));
  const deviceRows = devices.map(({ id, label, created }) =>
    row(
      label || t("account.some_device"),
      id === own ? t("menu_page.device") : added(created),
      confirmed("sign_out", removal("device", id), id === own ? "sign_out_own" : "sign_out_other"),
    ),
  );
  const passkeyRows = passkeys.map(({ id, label, created }) =>
    row(
      `${t("account.passkey")}: ${label || t("account.some_device")}`,
      added(created),
      confirmed("remove_passkey", removal("passkey", id)),
    ),
  );
  const hasNewDevice = async () => {
    const now = await loadProfile();
    const isNew = now.devices.at(-1)?.id !== devices.at(-1)?.id;
    if (isNew) show(now);
    return isNew;
  };
  const renew = async () => showRecoveryCode((await api("account/recovery", {})).recovery_code);
  return [
    section("account.profile", profileForm(t("common.save"), rename)),
    section(
      "account.devices",
      el("ul", { class: "rows devices" }, ...deviceRows),
      actions(action("add_device", () => showLinkCode(hasNewDevice))),
    ),
    section(
      "account.getting_back",
      help(HAS_PASSKEYS ? "account.getting_back_help" : "account.no_passkeys"),
      passkeyRows.length > 0 && el("ul", { class: "rows passkeys" }, ...passkeyRows),
      actions(HAS_PASSKEYS && action("add_passkey", addPasskey), confirmed("new_recovery", renew)),
    ),
  ];
}

/** @param {AccountSummary} summary */
function dataSection({ id }) {
  const download = async () =>
    saveAsFile(JSON.stringify(await api("account/data"), null, 1), `jucker-${localDay()}.json`);
  const deleteAll = () => api("account/delete", {}).then(() => toast(t("account.deleted")));
  return section(
    "offline.data",
    el(
      "p",
      { class: "help" },
      t("account.data_help"),
      id && ` ${t("account.known_as", { id })}`,
      " ",
      el("a", { href: pageAddress("privacy") }, t("menu_page.privacy")),
    ),
    actions(action("download", download), confirmed("delete", deleteAll)),
  );
}

/** @param {AccountSummary} summary */
function show(summary) {
  const { account, banned, blocks } = summary;
  const blockRows = blocks.map(({ id, name }) =>
    row(name, null, action("unblock", removal("block", id))),
  );
  redraw(
    content,
    banned && el("p", { class: "error-message" }, t("error.banned")),
    ...(banned ? [] : account ? accountSections(summary) : guestSections()),
    (account || summary.rating.games > 0) && section("club.rating", ...ratingDetails(summary)),
    blocks.length > 0 && section("account.blocked", el("ul", { class: "rows" }, ...blockRows)),
    dataSection(summary),
  );
  if (showsAccount !== !!account) scrollTo(0, 0);
  showsAccount = !!account;
}

async function refresh() {
  show(await loadProfile());
}

async function followHash() {
  const code = location.hash.match(/^#link=(\w+)/)?.[1];
  history.replaceState(null, "", "#");
  if (code) await showingErrors(errorMessage, () => offerSignIn(code));
}

showHeader(t("menu_page.account"));
fill(byId("main"), el("h1", {}, t("menu_page.account")), errorMessage, content);
addEventListener("hashchange", followHash);
await showingErrors(errorMessage, refresh);
await followHash();
