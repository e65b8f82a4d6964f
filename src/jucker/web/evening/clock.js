// The round clock. It counts down, or up if the evening has no time limit.

import { el, set } from "../common/dom.js";
import { t } from "../common/text.js";
import { clockStarted, evening, eveningChanges, isAnyTablePlaying } from "./connection.js";

const TICK_MS = 500;
export const clock = el("span", { class: "clock", role: "timer", hidden: true });

function tick() {
  if (!evening) return;
  const elapsed = Math.max(0, Math.floor((Date.now() - clockStarted) / 1000));
  const seconds = evening.minutes ? 60 * evening.minutes - elapsed : elapsed;
  const isUp = evening.minutes > 0 && seconds <= 0;
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const isOver = evening.stage !== "playing" || !isAnyTablePlaying();
  set(clock, { hidden: isOver || evening.online, "data-up": isUp });
  clock.textContent = isUp ? t("night.time_up") : time;
}

setInterval(tick, TICK_MS);
eveningChanges.addEventListener("change", tick);
