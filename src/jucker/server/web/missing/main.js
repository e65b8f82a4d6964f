import { byId, el, fill } from "../common/dom.js";
import { showHeader } from "../common/site.js";
import { t } from "../common/text.js";

showHeader(t("error.no_such_page"));
fill(
  byId("main"),
  el("h1", {}, t("error.no_such_page")),
  el("a", { class: "button primary", href: "/" }, t("common.home")),
);
