// The rules page. Its address holds the rules that it describes.

import { currentQuery, parseOptionValue, rulesAddress } from "../common/addresses.js";
import { api, showingErrors } from "../common/api.js";
import { byId, el, errorLine, fill } from "../common/dom.js";
import { selectControl } from "../common/form-fields.js";
import { showHeader } from "../common/header.js";
import { iconButton } from "../common/icons.js";
import { loadPresets } from "../common/presets.js";
import { rulebook } from "../common/rulebook.js";
import { settingChanges } from "../common/settings.js";
import { t } from "../common/text.js";

const printedName = el("span", { class: "printed" });
const errorMessage = errorLine();
const contents = el("nav", { class: "contents", "aria-label": t("book.contents") });
const text = el("div");

/**
 * The rules last shown for each preset, so that the chooser can come back to its house rules.
 * @type {Record<string, Rules>}
 */
const rulesSeen = history.state?.rulesSeen ?? {};
// The history entry keeps them over a reload. A link to a section makes a new entry.
const keepRulesSeen = () => history.replaceState({ rulesSeen }, "");
addEventListener("hashchange", keepRulesSeen);

async function show() {
  const query = String(currentQuery());
  const pairs = [...currentQuery()];
  const rules = Object.fromEntries(pairs.map(([name, typed]) => [name, parseOptionValue(typed)]));
  /** @type {Rulebook} */
  const book = await api("rulebook", { rules });
  if (query !== String(currentQuery())) return;
  rulesSeen[book.preset] = { ...rules, preset: book.preset };
  keepRulesSeen();
  document.title = `${t("book.title", { preset: book.preset })} · Jucker`;
  fill(printedName, `: ${t(`preset.${book.preset}`)}`);
  chooser.value = book.preset;
  const links = book.sections.map(({ name }) =>
    el("a", { href: `#rules-${name}` }, t(`section.${name}`)),
  );
  fill(contents, ...links);
  fill(text, rulebook(book, "h2"));
}

const presetList = await loadPresets();
const chooser = selectControl(
  "preset",
  Object.keys(presetList.presets),
  "standard",
  (preset) => t(`preset.${preset}`),
  (preset) => {
    history.replaceState({ rulesSeen }, "", rulesAddress(rulesSeen[preset] ?? { preset }));
    showingErrors(errorMessage, show);
  },
);
chooser.ariaLabel = t("form.game");

showHeader(t("common.rules"));
fill(
  byId("main"),
  el(
    "div",
    { class: "title-row" },
    el("h1", {}, t("common.rules"), printedName),
    chooser,
    iconButton("print", t("common.print"), () => print()),
  ),
  contents,
  el("div", { class: "paper" }, errorMessage, text),
);
settingChanges.addEventListener("change", () => showingErrors(errorMessage, show));
await showingErrors(errorMessage, show);
// After a bad address, any choice must count as a change.
if (errorMessage.textContent) chooser.selectedIndex = -1;
document.getElementById(location.hash.slice(1))?.scrollIntoView();
