// The banner above the hand: a seat request, an absent player, or a bot playing for you.

import { button, byId, el, redraw } from "../common/dom.js";
import { t } from "../common/text.js";
import { openPeople, seatRequest } from "./people.js";
import { host, isHost, me, personInSeat, request, room } from "./room.js";

/** @type {(seat: number | null, on: boolean, label: string) => HTMLElement} */
function botPlaysButton(seat, on, label) {
  const click = () => request({ type: "cover", seat, on });
  return button({ class: "primary", "data-key": on ? "cover" : "take-back", click }, label);
}

/**
 * Builds the banner's content. The result panel covers the banner, and so shows this too.
 * @param {View} view
 * @returns {(HTMLElement | false)[]}
 */
export function bannerContent({ turn, result }) {
  const self = me();
  /** @param {string} text */
  const line = (text) => el("span", {}, text);
  if (!self || !room || room.private) return [];
  if (self.covered) {
    const back = botPlaysButton(self.seat, false, t("friends.take_back"));
    return [line(t("friends.bot_plays_for_you")), back];
  }
  const asker = room.people.find(({ wants, away }) => wants !== null && !away);
  if (asker && isHost()) return seatRequest(asker);
  if (self.wants !== null) {
    return [
      line(host()?.away ? t("friends.no_host") : t("friends.you_asked", { who: host()?.name })),
    ];
  }
  const awaited = turn === null ? null : personInSeat(turn);
  if (awaited?.away && !awaited.covered) {
    const away = line(t("friends.is_away", { who: awaited.name }));
    return [away, isHost() && botPlaysButton(turn, true, t("friends.cover"))];
  }
  if (self.seat !== null) return [];
  const open = room.seats.some((_, seat) => personInSeat(seat)?.away ?? true);
  const wantSeat = button(
    { "data-key": "want-seat", click: openPeople },
    t("friends.want_to_play"),
  );
  return result && !open ? [] : [line(t("friends.watching")), open && wantSeat];
}

let drawn = "";

/** @param {View} view */
export function showSeatBanner(view) {
  // Redraw only on a change, because a button that is replaced during a tap misses the tap.
  const content = view.result ? [] : bannerContent(view);
  const words = JSON.stringify([content.map((part) => part && part.outerHTML), room?.people]);
  if (words !== drawn) redraw(byId("banner"), ...content);
  drawn = words;
}
