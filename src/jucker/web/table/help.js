// Help with the rules: all those of this table, or just what counts in this deal.

import { rulesAddress } from "../common/addresses.js";
import { api, reporting } from "../common/api.js";
import { openDialog } from "../common/dialog.js";
import { el, fill, problemLine } from "../common/dom.js";
import { rulebook } from "../common/rulebook.js";
import { t } from "../common/text.js";
import { shortNames } from "./short-names.js";

/**
 * The rulebook draws hearts as trump, with one diamond. These are those two suits for each trump.
 * @type {Record<string, Record<string, string> | undefined>}
 */
const REDRAWN = {
  C: { H: "C", D: "S" },
  D: { H: "D", D: "H" },
  H: { H: "H", D: "D" },
  S: { H: "S", D: "C" },
};

/**
 * Who made trump, and what that asks of them.
 * @type {(view: View) => Message | null}
 */
export function makersAim({ maker, trump, bid, seats, sides }) {
  if (maker === null || !trump) return null;
  const solo = seats[maker].alone || sides.length === seats.length;
  const who = shortNames(seats)[maker];
  return [`table.${bid ? "bidders" : "makers"}_aim${solo ? "_alone" : ""}`, { who, bid }];
}

/**
 * @param {Rules} rules
 * @param {(book: Rulebook) => Rulebook} [abridge]
 */
function loadingBook(rules, abridge = (book) => book) {
  const [problem, content] = [problemLine(), el("div")];
  reporting(problem, async () =>
    fill(content, rulebook(abridge(await api("rulebook", { rules })), "h3")),
  );
  return [problem, content];
}

/** @param {View} view */
export function openRules({ rules }) {
  const printable = el("p", {}, el("a", { href: rulesAddress(rules) }, t("table.printable")));
  openDialog(t("book.title", { preset: rules.preset }), ...loadingBook(rules), printable);
}

/** @type {(example: Figure, view: View) => Figure} */
function trumpsNow(example, { trump, upcard }) {
  const suit = trump ?? (upcard === "JK" ? "S" : upcard?.[1]) ?? "";
  const suits = REDRAWN[suit];
  if (!suits) return example;
  const cards = example.cards.map(({ card, bower }) => ({
    card: card?.replace(/[HD]$/, (drawn) => suits[drawn]) ?? null,
    bower,
  }));
  const caption = trump ? "table.trumps_now" : "table.trumps_offered";
  return { ...example, cards, trump: suit, caption: [caption, { suit }] };
}

/** @param {View} view */
export function openTrumps(view) {
  /** @type {(book: Rulebook) => Rulebook} */
  const abridge = (book) => {
    const sections = book.sections.flatMap((section) => {
      if (section.name === "scoring") return [section];
      if (section.name !== "rank" || view.trump === "NT") return [];
      return [{ ...section, figures: [trumpsNow(section.figures[0], view)] }];
    });
    return { ...book, goal: makersAim(view) ?? book.goal, sections };
  };
  const dialog = openDialog(t("table.this_deal"), ...loadingBook(view.rules, abridge));
  dialog.classList.add("this-deal");
}
