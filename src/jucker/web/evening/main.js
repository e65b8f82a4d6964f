// An evening's page, for its organisers, its players and the hall. The address's hash picks the view.

import { pageAddress } from "../common/addresses.js";
import { byId, el, fill, set } from "../common/dom.js";
import { showHeader } from "../common/header.js";
import { ON_DEVICE } from "../common/host.js";
import { t } from "../common/text.js";
import { clock } from "./clock.js";
import { evening, eveningChanges, focusOn, follow, send, trouble } from "./connection.js";
import { courseSection, pauseSection } from "./course.js";
import { joinSection } from "./join.js";
import { moreView } from "./more.js";
import { goToOnlineTable, myRounds, mySeat, nextSeat } from "./my-seat.js";
import { flush } from "./outbox.js";
import { arrange, part, toastingErrors, viewLink } from "./parts.js";
import { playersView } from "./players.js";
import { printView } from "./print.js";
import { refusedSection } from "./refused.js";
import { dealsSection, seasonSection, trailSection } from "./reports.js";
import { scorecard } from "./scorecard.js";
import { keepAwake, screenView } from "./screen.js";
import { inviteSection } from "./sharing.js";
import { standingsView, winnersSection } from "./standings.js";
import { roundSection, tablesView } from "./tables.js";

/** @typedef {(HTMLElement | false | null | undefined)[]} Parts */

const [title, subtitle] = [
  el("h1", { tabindex: -1 }, t("night.loading")),
  el("p", { class: "subtitle" }),
];
const tabs = el("nav", { class: "tabs", "aria-label": t("menu_page.events") });
const [warning, content] = [
  el("p", { class: "error-message", role: "status" }),
  el("div", { class: "stack" }),
];
const leaveScreen = el("a", { class: "leave-screen", href: "#now" }, t("common.close"));

/** @returns {Parts} */
function nowView() {
  const { stage, me, organiser, card, current, online } = evening;
  if (stage === "finished")
    return [
      winnersSection(),
      organiser && courseSection(),
      ...(organiser ? [] : standingsView()),
      myRounds(),
    ];
  return [
    organiser && courseSection(),
    !organiser && pauseSection(),
    me !== null && mySeat(),
    card && !online && scorecard(card, false),
    me !== null && nextSeat(),
    organiser && stage === "gathering" && !ON_DEVICE && inviteSection(),
    me === null && !ON_DEVICE && (!organiser || stage === "gathering") && joinSection(),
    (organiser || me === null) && current && roundSection(current, t("night.tables")),
    myRounds(),
    ...(online && me !== null && current ? standingsView() : []),
  ];
}

/** @type {(place: string) => Parts} */
function tableView(place) {
  const { card, organiser } = evening;
  const [round, table] = place.split(".").map(Number);
  const back = part("back-link", null, () => viewLink("now", t("night.back")));
  // The round's start may have been undone while its card was open.
  if (round > evening.round) {
    const text = t("error.no_such_round_table", { round, table });
    return [part("no-table", text, () => el("p", { class: "paper" }, text)), back];
  }
  if (card?.round !== round || card.table !== table) return [];
  return [scorecard(card, !!organiser), back, organiser && trailSection(card)];
}

/** @type {Record<string, (argument: string) => Parts>} */
const VIEWS = {
  now: nowView,
  tables: tablesView,
  standings: standingsView,
  players: () => (evening.organiser ? playersView() : nowView()),
  more: moreView,
  table: tableView,
  deals: (round) => [dealsSection(Number(round))],
  trail: () => [trailSection()],
  season: () => [seasonSection()],
  screen: screenView,
  print: printView,
};

function chosenView() {
  const [name, argument = ""] = location.hash.slice(1).split("=");
  return Object.hasOwn(VIEWS, name) ? [name, argument] : ["now", ""];
}

/** @param {string} view */
function showHeading(view) {
  const { name, format, stage, round, round_count: rounds, organiser } = evening;
  const progress = {
    gathering: t("night.round_count", { count: rounds }),
    playing: t("night.round_of", { round, rounds: evening.ending ? round : rounds }),
    finished: t("night.finished"),
  };
  title.textContent = name;
  document.title = `${name} · Jucker`;
  subtitle.textContent = `${t(`format.${format}`)} · ${progress[stage]}`;
  const names = ["now", "tables", "standings", ...(organiser ? ["players"] : []), "more"];
  const links = names.map((tab) =>
    set(
      part(`tab-${tab}`, null, () => el("a", { href: `#${tab}` }, t(`night.tab_${tab}`))),
      { "aria-current": tab === view ? "page" : null },
    ),
  );
  arrange(tabs, ...links);
}

function draw() {
  const [view, argument] = chosenView();
  warning.textContent = !trouble
    ? ""
    : trouble.final || !evening
      ? trouble.text
      : t("night.no_contact");
  if (trouble?.final) {
    fill(title, t("menu_page.events"));
    [subtitle, tabs].forEach((one) => fill(one));
    return fill(
      content,
      el("a", { class: "button primary", href: pageAddress("events") }, t("night.yours")),
    );
  }
  if (!evening) return;
  document.body.dataset.view = view;
  const focused = content.contains(document.activeElement) ? document.activeElement : null;
  showHeading(view);
  const isPublic = view === "screen" || view === "print";
  arrange(content, !isPublic && refusedSection(), ...VIEWS[view](argument));
  if (focused && document.activeElement !== focused) {
    const twin = `[data-key="${focused.getAttribute("data-key")}"]:not(:disabled)`;
    const next = content.querySelector(twin) ?? content.querySelector(".entry button") ?? title;
    /** @type {HTMLElement} */ (next).focus({ preventScroll: true });
  }
  if (evening.online && view !== "screen") goToOnlineTable();
}

async function navigate() {
  const key = location.hash.match(/^#key=(\w+)/)?.[1];
  if (key) {
    await toastingErrors(
      send({ type: "organise", key }).then(() => history.replaceState(null, "", "#now")),
    );
    follow();
  }
  const [view, argument] = chosenView();
  focusOn(
    view === "table" && /^[1-9]\d?\.[1-9]\d?$/.test(argument)
      ? argument.split(".").map(Number)
      : null,
  );
  if (view === "screen") keepAwake();
  draw();
  scrollTo(0, 0);
}

showHeader(t("menu_page.events"));
const heading = el(
  "div",
  { class: "title-row" },
  el("div", {}, title, subtitle),
  clock,
  leaveScreen,
);
fill(byId("main"), heading, tabs, warning, content);
eveningChanges.addEventListener("change", draw);
addEventListener("hashchange", navigate);
await navigate();
flush();
