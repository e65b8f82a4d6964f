// The toolbar's buttons for a table with friends, and the dialog of its people.

import { openDialog } from "../common/dialog.js";
import { el, redraw, set } from "../common/dom.js";
import { iconButton } from "../common/icons.js";
import { t } from "../common/text.js";
import { chatButton } from "./chat.js";
import { invitation } from "./invite.js";
import { tableOptions } from "./options.js";
import { peopleLists } from "./people.js";
import { isHost, request, room, watchRoom } from "./room.js";

const content = el("div");
const peopleButton = iconButton("people", t("friends.people"), openPeople);

function draw() {
  const pleas = isHost() ? room?.people.filter(({ wants }) => wants !== null).length : 0;
  set(peopleButton, { "data-badge": pleas || null });
  if (!content.isConnected) return;
  redraw(content, ...peopleLists((seat) => request({ type: "sit", seat })), ...tableOptions());
}

export function openPeople() {
  const invite = el("h3", { class: "invite-more" }, t("friends.invite"));
  openDialog(t("friends.people"), content, invite, invitation());
  draw();
}

export const friendsButtons = () => [peopleButton, chatButton];

watchRoom(draw);
