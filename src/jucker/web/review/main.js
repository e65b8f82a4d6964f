// The review page: opens the game that the address or a file names.

import { errorReason, errorText } from "../common/api.js";
import { button, byId, el, fill } from "../common/dom.js";
import { showHeader } from "../common/header.js";
import { icon } from "../common/icons.js";
import { t } from "../common/text.js";
import { addressOf, openedFile, reviewAtAddress } from "./address.js";
import { acceptDrops, fileChooser } from "./file-input.js";
import { reviewLayout } from "./layout.js";
import { matchScreen } from "./match-screen.js";
import { startScreen } from "./start-screen.js";
import { Review } from "./state.js";
import { stepByKey } from "./stepper.js";

const SMALL_SCREEN = matchMedia("(max-width: 899px) and (max-height: 760px)");
const body = el("div");
const notice = el("div", { id: "notice", role: "alert" });
/** @type {Review | null} */
let shown = null;
/** Counts the requests for a review, so that a slow answer cannot replace a later one. */
let latestRequest = 0;

/** @param {string} text */
function showNotice(text, kind = "waiting") {
  const label = { "aria-label": t("common.close") };
  const close = button(
    { class: "icon-button", ...label, click: () => fill(notice) },
    icon("close"),
  );
  fill(notice, el("div", { class: kind }, el("p", {}, text), close));
}

/** @param {unknown} error */
function causeOf(error) {
  const [code, facts] = errorReason(error);
  return code === "error.request_too_large" ? t("review.too_large", facts) : errorText(error);
}

/** @param {Review | import("./address.js").Match | null} opened */
function show(opened) {
  if (shown) shown.closed = true;
  shown = opened instanceof Review ? opened : null;
  fill(notice);
  if (!opened) {
    fill(body, startScreen(fileChooser(t("review.choose"), openFile)));
    return;
  }
  const chooser = fileChooser(t("review.another"), openFile);
  if (opened instanceof Review) fill(body, reviewLayout(opened, chooser));
  else fill(body, matchScreen(opened, chooser, openFile));
  // A small screen scrolls past the header, to make room for the commentary.
  (SMALL_SCREEN.matches ? body : document.body).scrollIntoView();
}

/**
 * @param {File} file
 * @param {string} [match] the match that the game is from
 */
async function openFile(file, match) {
  const request = ++latestRequest;
  showNotice(t("review.opening", { name: file.name }));
  try {
    const onDelay = (/** @type {string} */ why) => request === latestRequest && showNotice(why);
    const opened = await openedFile(file, onDelay, match);
    if (request !== latestRequest) return;
    history.pushState(null, "", addressOf(opened));
    show(opened);
  } catch (error) {
    if (request !== latestRequest) return;
    if (!body.firstChild) show(null);
    showNotice(t("review.bad_file", { name: file.name, cause: causeOf(error) }), "refusal");
  }
}

async function openAddress() {
  const request = ++latestRequest;
  if (shown) shown.closed = true;
  try {
    const review = await reviewAtAddress((why) => request === latestRequest && showNotice(why));
    if (request === latestRequest) show(review);
  } catch (error) {
    if (request !== latestRequest) return;
    show(null);
    showNotice(causeOf(error), "refusal");
  }
}

showHeader(t("review.title"));
fill(byId("main"), notice, body);
history.scrollRestoration = "manual";
acceptDrops(openFile);
addEventListener("keydown", (event) => shown && stepByKey(shown, event));
addEventListener("popstate", openAddress);
await openAddress();
