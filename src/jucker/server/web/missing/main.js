import { byId, el, fill, set } from "../common/dom.js";
import { showHeader } from "../common/site.js";
import { t } from "../common/text.js";

showHeader(t("error.no_such_page"));
fill(
  set(byId("main"), { class: "paper" }),
  el("h1", {}, t("error.no_such_page")),
  el("a", { class: "button primary", href: "/" }, t("common.home")),
);
