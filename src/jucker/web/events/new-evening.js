// The form that sets up an evening, with an estimate of how long it takes.

import { eveningAddress } from "../common/addresses.js";
import { api, showingErrors } from "../common/api.js";
import { el, errorLine, fill, set } from "../common/dom.js";
import { MAX_ROUNDS, MAX_TITLE_LENGTH } from "../common/evening-limits.js";
import { field, numberControl, switchControl } from "../common/form-fields.js";
import { ON_DEVICE } from "../common/host.js";
import { requestId } from "../common/request-id.js";
import { RosterField } from "../common/roster-field.js";
import { RulesForm, gameName } from "../common/rules-form.js";
import { readStored, writeStored } from "../common/storage.js";
import { t } from "../common/text.js";
import { getCookie } from "../common/timed-request.js";

const DRAFT_KEY = "evening-draft";
const FORMATS = ["progressive", "pairs", ...(ON_DEVICE ? [] : ["duplicate"])];
/** Rules of thumb, in minutes. A game to 10 has about 11 deals. */
const PACE = { cards: { deal: 2.5, change: 4 }, online: { deal: 1.25, change: 1 } };
const DEALS_A_POINT = 1.1;

/**
 * Leaves the games for two pairs. The evening itself says how many deals a round has.
 * @type {(presetList: PresetList) => PresetList}
 */
function forEvenings(presetList) {
  const without = (/** @type {object} */ values, /** @type {string[]} */ ...names) =>
    Object.fromEntries(Object.entries(values).filter(([name]) => !names.includes(name)));
  const presets = Object.entries(presetList.presets)
    .filter(([, preset]) => preset.partnerships)
    .map(([name, preset]) => {
      const [labels, conditions] = [preset.labels, preset.conditions].map((values) =>
        without(values, "deals", "target"),
      );
      return [name, { ...preset, labels, conditions }];
    });
  return { ...presetList, presets: Object.fromEntries(presets) };
}

/** @param {PresetList} allPresets */
export function newEveningForm(allPresets) {
  const [draft, presetList, id] = [readStored(DRAFT_KEY), forEvenings(allPresets), requestId()];
  let format = FORMATS.includes(draft.format) ? String(draft.format) : FORMATS[0];
  const name = el("input", { type: "text", name: "title", maxlength: MAX_TITLE_LENGTH });
  set(name, { value: draft.name, placeholder: t("night.usual_name") });
  const online = switchControl("online", !ON_DEVICE && !!draft.online, update);
  const toTarget = switchControl("to-target", !!draft.toTarget, update);
  const rounds = numberControl("rounds", draft.rounds ?? 7, 1, MAX_ROUNDS);
  const deals = numberControl("deals", draft.deals ?? 8, 1, 24);
  const rulesForm = new RulesForm(presetList, "evening-rules", update);
  const roster = new RosterField(draft.roster ?? "", () => format === "pairs", update);
  const [estimate, fullEvening] = [
    el("p", { id: "estimate", role: "status" }),
    el("p", { class: "help" }),
  ];
  const [rulesName, errorMessage] = [el("summary"), errorLine()];
  const onlineField = field(online, t("night.online"), t("night.online_help"));
  const targetField = field(toTarget, t("night.to_target"), t("night.to_target_help"));
  const dealsField = field(deals, t("night.deals"), t("night.deals_help"));

  const isOnline = () => format === "duplicate" || online.checked;
  const playsToTarget = () => format === "pairs" && toTarget.checked;
  const pace = () => (isOnline() ? PACE.online : PACE.cards);

  function roundMinutes() {
    const target = Number(presetList.presets[rulesForm.preset].options.target);
    // Bid Euchre scores about three times as fast.
    const toWin = (DEALS_A_POINT * target) / (rulesForm.preset === "bid" ? 3 : 1);
    return Math.ceil(pace().deal * (playsToTarget() ? toWin : Number(deals.value)));
  }

  function update() {
    onlineField.hidden = ON_DEVICE || format === "duplicate";
    targetField.hidden = format !== "pairs";
    dealsField.hidden = deals.disabled = playsToTarget();
    fill(rulesName, `${t("common.rules")}: ${gameName(presetList, rulesForm.rules)}`);
    const whole = 5 * Math.ceil((Number(rounds.value) * (roundMinutes() + pace().change)) / 5);
    const [hours, minutes] = [Math.floor(whole / 60), whole % 60];
    const code = !hours ? "minutes" : minutes ? "hours_minutes" : "hours";
    const time = t(`night.${code}`, { hours, minutes });
    fill(estimate, whole > 0 && t("night.estimate", { time, round: roundMinutes() }));
    const entrants = Math.floor(roster.names.length / (format === "pairs" ? 2 : 1));
    const count = entrants - 1 + (entrants % 2);
    const fits = roster.names.length >= 4 && (format === "pairs" || entrants % 4 < 2);
    const full = format === "pairs" ? "night.full_pairs" : "night.full_whist";
    fill(fullEvening, fits && count <= MAX_ROUNDS && t(full, { count }));
    writeStored(DRAFT_KEY, {
      format,
      name: name.value,
      online: online.checked,
      toTarget: toTarget.checked,
      rounds: rounds.value,
      deals: deals.value,
      roster: roster.text,
    });
  }

  /** @param {string} value */
  function formatCard(value) {
    const change = () => {
      format = value;
      roster.read();
      update();
    };
    return el(
      "label",
      { class: "preset" },
      el("input", { type: "radio", name: "format", value, checked: value === format, change }),
      el("b", {}, t(`format.${value}`)),
      el("span", {}, t(`format_line.${value}`)),
    );
  }

  async function create() {
    await getCookie();
    const { evening } = await api("events", {
      id,
      name: name.value.trim() || name.placeholder,
      format,
      online: isOnline(),
      rules: rulesForm.rules,
      deals: playsToTarget() ? 0 : Number(deals.value),
      rounds: Number(rounds.value),
      minutes: roundMinutes(),
      players: await roster.finalNames(),
    });
    writeStored(DRAFT_KEY, { ...readStored(DRAFT_KEY), name: "", roster: "" });
    location.assign(eveningAddress(evening));
  }

  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    showingErrors(errorMessage, create);
  }

  const form = el(
    "form",
    { class: "paper new-evening", submit, input: update },
    el("h2", {}, t("night.new")),
    el("p", { class: "help" }, t(ON_DEVICE ? "night.new_help_device" : "night.new_help")),
    set(field(name, t("night.name")), { class: "field wide" }),
    el(
      "fieldset",
      { class: "presets" },
      el("legend", {}, t("night.format")),
      ...FORMATS.map(formatCard),
    ),
    onlineField,
    roster.element,
    field(rounds, t("night.rounds"), t("night.rounds_help")),
    fullEvening,
    targetField,
    dealsField,
    el("details", { class: "rules-choice" }, rulesName, rulesForm.element),
    estimate,
    errorMessage,
    el("button", { id: "create", class: "primary" }, t("night.create")),
  );
  update();
  return form;
}
