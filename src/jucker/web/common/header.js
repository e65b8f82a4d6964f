// The site's header and its menu of pages. A table hides it during a game.

import { HOME_ADDRESS, isCurrentPage, pageAddress } from "./addresses.js";
import { openDialog } from "./dialogs.js";
import { button, el } from "./dom.js";
import { ON_DEVICE } from "./host.js";
import { icon, iconButton } from "./icons.js";
import "./profile.js";
import { openSettings } from "./settings-dialog.js";
import { changeSetting, settings } from "./settings.js";
import { shieldAgainstDoubleTaps } from "./tap-shield.js";
import { t } from "./text.js";

const LOGO = new URL("../art/icon.svg", import.meta.url).href;

/** Each page's icon. A page's name is its address too, except for the first page. */
const ICONS = /** @type {const} */ ({
  play: "play",
  lobby: "people",
  account: "account",
  privacy: "fair",
  daily: "daily",
  events: "trophy",
  games: "games",
  rules: "rules",
  scorekeeper: "sheet",
  learn: "learn",
  puzzles: "puzzle",
  calculator: "calculator",
  review: "review",
  statistics: "statistics",
  device: "download",
});

/** @typedef {keyof typeof ICONS} Page */

/** @type {Page[][]} */
const [SERVER_PAGES, OWN_PAGES] = ON_DEVICE ? [[], ["device"]] : [["lobby"], ["account"]];
/** @type {Record<string, Page[]>} */
const MENU = {
  play: ["play", ...SERVER_PAGES, "daily", "events", "rules", "scorekeeper"],
  improve: ["learn", "puzzles", "calculator", "review", "statistics"],
  you: ["games", ...OWN_PAGES, "privacy"],
};
/** @type {Page[]} */
const SHORTCUTS = [...SERVER_PAGES, "daily", "events", "learn", "puzzles"];

/** @param {Page} page */
export function pageLink(page) {
  const href = page === "play" ? HOME_ADDRESS : pageAddress(page);
  const current = isCurrentPage(href) ? "page" : null;
  return el("a", { href, "aria-current": current }, icon(ICONS[page]), t(`menu_page.${page}`));
}

function openMenu() {
  const groups = Object.entries(MENU).map(([group, pages]) => {
    const title = t(`menu.${group}`);
    const heading = el("h3", { class: "group-title" }, title);
    return el("nav", { "aria-label": title }, heading, ...pages.map(pageLink));
  });
  const menu = openDialog(t("menu.title"), ...groups);
  menu.classList.add("site-menu");
  // Otherwise the Back button would restore this page with the menu open.
  addEventListener("pagehide", () => menu.close(), { once: true });
}

/** @param {string} title */
export function showHeader(title) {
  document.title = `${title} · Jucker`;
  const other = settings.language === "en" ? "nb" : "en";
  const switchLanguage = () => changeSetting("language", other);
  const logo = el("img", { src: LOGO, alt: "", width: 28, height: 28 });
  const header = el(
    "header",
    { class: "site-header" },
    el("a", { class: "brand", href: HOME_ADDRESS }, logo, "Jucker"),
    el("nav", {}, ...SHORTCUTS.map(pageLink)),
    button({ class: "language", lang: other, click: switchLanguage }, t(`language.${other}`)),
    iconButton("settings", t("common.settings"), openSettings),
    iconButton("menu", t("menu.title"), openMenu),
  );
  document.body.prepend(header);
  shieldAgainstDoubleTaps();
  return header;
}
