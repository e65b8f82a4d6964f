// The header that every page shares, except a game.

import { button, el } from "./dom.js";
import { iconButton } from "./icons.js";
import { openSettings } from "./settings-dialog.js";
import { changeSetting, settings } from "./settings.js";
import { t } from "./text.js";

/** @type {(href: string, ...label: (Node | string)[]) => HTMLElement} */
const link = (href, ...label) =>
  el("a", { href, "aria-current": href === location.pathname ? "page" : null }, ...label);

/** @param {string} title */
export function showHeader(title) {
  document.title = `${title} · Jucker`;
  const other = settings.language === "en" ? "nb" : "en";
  const switchLanguage = () => changeSetting("language", other);
  const logo = el("img", { src: "/static/art/icon.svg", alt: "", width: 28, height: 28 });
  const brand = link("/", logo, el("span", {}, "Jucker"));
  brand.className = "brand";
  const header = el(
    "header",
    { class: "site-header" },
    brand,
    el(
      "nav",
      {},
      link("/learn", t("coach.learn")),
      link("/rules", t("common.rules")),
      link("/scorekeeper", t("keeper.title")),
    ),
    button({ class: "language", lang: other, click: switchLanguage }, t(`language.${other}`)),
    iconButton("settings", t("common.settings"), openSettings),
  );
  document.body.prepend(header);
  return header;
}
