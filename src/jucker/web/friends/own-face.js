// Keeps the face that the table shows for this player the same as the one in their settings.

import { AVATARS } from "../art/avatars.js";
import { hasAccount } from "../common/profile.js";
import { changeSetting, settingChanges, settings } from "../common/settings.js";
import { readStored } from "../common/storage.js";
import { on, send } from "../table/reconnecting-socket.js";
import { me, room } from "./room.js";

/** Each choice is sent only until the table has it, or two tabs would take turns for ever. */
let delivered = "";
/** @type {number | undefined} */
let myId;

function sendFace() {
  const self = me();
  if (!self || room?.private) return;
  if (self.face === settings.avatar) delivered = settings.avatar;
  if (delivered !== settings.avatar) send({ type: "face", face: settings.avatar });
}

/** Gives a guest who has never picked a face one that nobody at the table has. */
function suggestFace() {
  const free = AVATARS.filter((face) => !room?.people.some((person) => person.face === face));
  if (readStored("settings").avatar || !free.length || free.includes(settings.avatar)) return;
  // At random, since guests often open the link at the same time.
  changeSetting("avatar", free[Math.floor(Math.random() * free.length)]);
}

on("room", () => {
  const self = me();
  // The queue and an evening seat people without asking for a face.
  const isTaken = !!self && room?.people.some(({ id, face }) => id < self.id && face === self.face);
  if (!self || (isTaken && !hasAccount())) suggestFace();
  // A player who is let back in on a new browser gets their id back, and their face with it.
  const isBack = !!myId && !!self && self.id !== myId;
  myId = self?.id;
  if (isBack && self.face) changeSetting("avatar", self.face);
  sendFace();
});

const SETTLE_MS = 400;
let timer = 0;
// The arrow keys pass through many faces on their way to one.
settingChanges.addEventListener("change", () => {
  clearTimeout(timer);
  timer = setTimeout(sendFace, SETTLE_MS);
});
