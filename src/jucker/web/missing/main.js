// The "not found" page.

import { HOME_ADDRESS } from "../common/addresses.js";
import { byId, el, fill } from "../common/dom.js";
import { showHeader } from "../common/header.js";
import { t } from "../common/text.js";

showHeader(t("missing.title"));
fill(
  byId("main"),
  el("h1", {}, t("missing.title")),
  el(
    "div",
    { class: "paper" },
    el("p", {}, t("missing.help")),
    el("a", { class: "button primary", href: HOME_ADDRESS }, t("common.home")),
  ),
);
