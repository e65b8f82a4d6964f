// A player's rating in a sentence.

import { formatSigned, t } from "./text.js";

/** @param {import("./profile.js").AccountSummary} summary */
export function ratingLine({ rating, history }) {
  const { value, games, provisional, provisional_games: needed } = rating;
  if (!games) return t("club.no_rating");
  const change = formatSigned(history[0].change);
  return t(provisional ? "club.rating_provisional" : "club.rating_is", {
    value,
    change,
    games,
    needed,
  });
}
