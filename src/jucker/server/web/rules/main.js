// The rules page. Its address holds the rules that it describes.

import { api, reporting, rulesAddress } from "../common/api.js";
import { button, byId, el, fill, set } from "../common/dom.js";
import { selectControl, field } from "../common/fields.js";
import { rulebook } from "../common/rulebook.js";
import { settingChanges } from "../common/settings.js";
import { showHeader } from "../common/site.js";
import { t } from "../common/text.js";

/** @param {string} text */
function optionValue(text) {
  if (text === "true" || text === "false") return text === "true";
  return /^\d+$/.test(text) ? Number(text) : text;
}

const title = el("h1", {}, t("common.rules"));
const problem = el("p", { class: "problem", role: "alert" });
const content = el("div");

async function show() {
  const pairs = [...new URLSearchParams(location.search)];
  const rules = Object.fromEntries(pairs.map(([name, text]) => [name, optionValue(text)]));
  /** @type {Rulebook} */
  const book = await api("rulebook", { rules });
  title.textContent = t("book.title", { preset: book.preset });
  chooser.value = book.preset;
  fill(content, rulebook(book, "h2"));
}

/** @type {Catalog} */
const catalog = await api("presets");
const chooser = selectControl(
  "preset",
  Object.keys(catalog.presets),
  "standard",
  (preset) => t(`preset.${preset}`),
  (preset) => {
    history.replaceState(null, "", rulesAddress({ preset }));
    reporting(problem, show);
  },
);

showHeader(t("common.rules"));
fill(
  set(byId("main"), { class: "paper" }),
  title,
  el(
    "div",
    { class: "tools" },
    field(chooser, t("form.game")),
    button({ click: () => print() }, t("common.print")),
  ),
  problem,
  content,
);
settingChanges.addEventListener("change", () => reporting(problem, show));
await reporting(problem, show);
