// Tells the player that the connection is lost, or that the server refused a request.

import { HOME_ADDRESS } from "../common/addresses.js";
import { button, byId, el, fill } from "../common/dom.js";
import { showHeader } from "../common/header.js";
import { say, t } from "../common/text.js";
import { toast } from "../common/toast.js";
import { room } from "../friends/room.js";
import { connect, on, onUpdate } from "./reconnecting-socket.js";

const banner = byId("error-banner");
const clear = () => fill(banner);

on("room", clear);
onUpdate(clear);

on("refused", ({ request, error }) => {
  // A stale move was a second tap, or came from another tab, and the table is already up to date.
  if (error[0] === "error.stale_move" || request === "salt" || request === "hint") return;
  if (error[0] === "error.join_first") return; // The refused name is already shown.
  if (request) toast(say(error), "refusal");
  else fill(banner, say(error));
});

on("closed", ({ error, next }) => {
  if (error?.[0] === "error.you_left") return location.assign(HOME_ADDRESS);
  const text = error ? say(error) : t("table.reconnecting");
  if (next === "retrying") {
    if (banner.textContent !== text) fill(banner, text);
    return;
  }
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
  const home = el("a", { class: "button primary", href: HOME_ADDRESS }, t("common.home"));
  const back = button({ class: "primary", click: connect }, t("table.come_back"));
  fill(banner, text, next !== "never" && back, (next === "never" || !room) && home);
  if (next === "never" && !room) showHeader(t("missing.title"));
  if (next === "never") document.querySelectorAll("main").forEach((main) => (main.inert = true));
});
