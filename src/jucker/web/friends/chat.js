// The chat. One panel moves between the lobby, a wide screen's corner and a dialog.

import { openDialog } from "../common/dialogs.js";
import { byId, el, fill, set } from "../common/dom.js";
import { iconButton } from "../common/icons.js";
import { t } from "../common/text.js";
import { toast } from "../common/toast.js";
import { on } from "../table/reconnecting-socket.js";
import { playSound } from "../table/sounds.js";
import { onRoomChange, request, room } from "./room.js";

const MAX_LENGTH = 300;
const LINES_KEPT = 100;

const label = t("friends.chat");
const lines = el("div", { class: "lines", role: "log", tabindex: 0, "aria-label": label });
const input = el("input", {
  type: "text",
  name: "message",
  maxlength: MAX_LENGTH,
  autocomplete: "off",
  enterkeyhint: "send",
  placeholder: t("friends.say"),
  "aria-label": t("friends.say"),
});
const form = el(
  "form",
  { class: "inline-form", submit },
  input,
  el("button", {}, t("friends.send")),
);
export const chatPanel = el("div", { class: "chat" }, lines, form);
export const chatButton = iconButton("chat", label, openChat);
let [unread, lastSent] = [0, ""];

/** @param {SubmitEvent} event */
function submit(event) {
  event.preventDefault();
  if (!input.value.trim() || !request({ type: "chat", text: input.value })) return;
  [lastSent, input.value] = [input.value, ""];
}

/** @param {number} count */
function markUnread(count) {
  unread = count;
  set(chatButton, { "data-badge": count > 0 && Math.min(count, 99) });
}

const scrollToLatest = () => (lines.scrollTop = lines.scrollHeight);
// Keep the last line in view when the panel moves, or a phone's keyboard shrinks it.
new ResizeObserver(scrollToLatest).observe(lines);

function openChat() {
  markUnread(0);
  if (!chatPanel.offsetParent) openDialog(label, chatPanel).addEventListener("close", dockChat);
  scrollToLatest();
  input.focus();
}

export function dockChat() {
  const dock = byId("chat-dock");
  if (!room?.chat) {
    chatPanel.closest("dialog")?.close();
    chatPanel.remove();
  } else if (!chatPanel.closest("dialog[open], #chat-dock")) {
    dock.append(chatPanel);
  }
}

on("chat", ({ earlier, lines: newLines }) => {
  if (earlier) fill(lines);
  for (const { name, text, person } of newLines) {
    const mine = person === room?.you;
    lines.append(
      el("p", { class: mine && "mine" }, el("bdi", {}, name), " ", el("span", {}, text)),
    );
    if (lines.children.length > LINES_KEPT) lines.firstElementChild?.remove();
    if (earlier || mine) continue;
    playSound("chat");
    if (chatPanel.offsetParent) continue;
    markUnread(unread + 1);
    toast(`${name}: ${text}`, "chat-line");
  }
  scrollToLatest();
});

on("refused", ({ request: refused }) => refused === "chat" && (input.value ||= lastSent));
onRoomChange(() => (chatButton.hidden = !room?.chat));
