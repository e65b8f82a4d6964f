// The one thing about the people that needs saying above the hand, and what to do about it.

import { button, byId, el, redraw } from "../common/dom.js";
import { t } from "../common/text.js";
import { openPeople, plea } from "./people.js";
import { host, inSeat, isHost, me, request, room } from "./room.js";

/** @type {(seat: number | null, on: boolean, label: string) => HTMLElement} */
function coverButton(seat, on, label) {
  const click = () => request({ type: "cover", seat, on });
  return button({ class: "primary", "data-key": on ? "cover" : "take-back", click }, label);
}

/**
 * A deal's result lies over the banner, and so shows this itself.
 * @param {View} view
 * @returns {(HTMLElement | false)[]}
 */
export function peopleNews({ turn, result }) {
  const self = me();
  /** @param {string} text */
  const line = (text) => el("span", {}, text);
  if (!self || !room || room.private) return [];
  if (self.covered) {
    const back = coverButton(self.seat, false, t("friends.take_back"));
    return [line(t("friends.bot_plays_for_you")), back];
  }
  const asker = room.people.find(({ wants, away }) => wants !== null && !away);
  if (asker && isHost()) return plea(asker);
  if (self.wants !== null) {
    return [
      line(host()?.away ? t("friends.no_host") : t("friends.you_asked", { who: host()?.name })),
    ];
  }
  const awaited = turn === null ? null : inSeat(turn);
  if (awaited?.away && !awaited.covered) {
    const away = line(t("friends.is_away", { who: awaited.name }));
    return [away, isHost() && coverButton(turn, true, t("friends.cover"))];
  }
  if (self.seat !== null) return [];
  const open = room.seats.some((_, seat) => inSeat(seat)?.away ?? true);
  const wish = button({ "data-key": "want-seat", click: openPeople }, t("friends.want_to_play"));
  return result && !open ? [] : [line(t("friends.watching")), open && wish];
}

let drawn = "";

/** @param {View} view */
export function showBanner(view) {
  // A button that is replaced under a finger misses its tap.
  const content = view.result ? [] : peopleNews(view);
  const words = JSON.stringify([content.map((part) => part && part.outerHTML), room?.people]);
  if (words !== drawn) redraw(byId("banner"), ...content);
  drawn = words;
}
