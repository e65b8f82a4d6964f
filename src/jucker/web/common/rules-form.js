// The form for choosing a preset and its house rules. Each preset keeps its own changes.

import { button, el, fill } from "./dom.js";
import { field, selectControl, switchControl } from "./form-fields.js";
import { readStored, writeStored } from "./storage.js";
import { t } from "./text.js";

/** @type {(presetList: PresetList, rules: Rules) => number} */
const countChanges = ({ presets }, rules) =>
  Object.entries(presets[rules.preset].options).filter(
    ([name, defaultValue]) => name in rules && rules[name] !== defaultValue,
  ).length;

/**
 * Names a game, such as "Buck Euchre with 2 house rules".
 * @type {(presetList: PresetList, rules: Rules) => string}
 */
export function gameName(presetList, rules) {
  const [name, count] = [t(`preset.${rules.preset}`), countChanges(presetList, rules)];
  return count ? t("home.with_house_rules", { name, count }) : name;
}

export class RulesForm {
  /**
   * @param {PresetList} presetList
   * @param {string} storageKey the key under which the last choice is stored
   * @param {() => void} onChange
   */
  constructor(presetList, storageKey, onChange) {
    const saved = readStored(storageKey);
    this.presetList = presetList;
    this.storageKey = storageKey;
    this.onChange = onChange;
    /** @type {string} */
    this.preset = Object.hasOwn(presetList.presets, saved.preset) ? saved.preset : "standard";
    /** @type {Record<string, Record<string, OptionValue>>} */
    this.changes = { ...saved.changes };
    this.summary = el("summary");
    this.options = el("div", { class: "options" });
    this.element = el(
      "div",
      { class: "rules-form" },
      el(
        "fieldset",
        { class: "presets" },
        el("legend", { class: "visually-hidden" }, t("form.game")),
        ...Object.keys(presetList.presets).map((name) => this.#presetCard(name)),
      ),
      el("details", {}, this.summary, this.options),
    );
    this.#showOptions();
  }

  /**
   * The chosen preset, with the options that differ from its defaults.
   * @returns {Rules}
   */
  get rules() {
    const defaults = this.presetList.presets[this.preset].options;
    const changed = Object.entries(this.changes[this.preset] ?? {}).filter(
      ([name, value]) => name in defaults && value !== defaults[name] && this.#allows(name, value),
    );
    return { preset: this.preset, ...Object.fromEntries(changed) };
  }

  /**
   * Sets the form to these rules, and ignores any that it does not offer.
   * @param {Rules} rules
   */
  choose({ preset, ...options }) {
    this.preset = Object.hasOwn(this.presetList.presets, preset) ? preset : "standard";
    this.changes = { [this.preset]: options };
    for (const input of this.element.querySelectorAll("input")) {
      if (input.type === "radio") input.checked = input.value === this.preset;
    }
    this.#showOptions();
    this.#changed();
  }

  /** @type {(name: string, value: OptionValue) => boolean} */
  #allows(name, value) {
    const { values, min = 0, max = 0 } = this.presetList.options[name];
    return values?.includes(value) ?? (Number.isInteger(value) && +value >= min && +value <= max);
  }

  /** @param {string} name */
  #presetCard(name) {
    const change = () => {
      this.preset = name;
      this.#showOptions();
      this.#changed();
    };
    const checked = name === this.preset;
    return el(
      "label",
      { class: "preset" },
      el("input", { type: "radio", name: "preset", value: name, checked, change }),
      el("b", {}, t(`preset.${name}`)),
      el("span", {}, t(`preset_line.${name}`)),
    );
  }

  #reset() {
    delete this.changes[this.preset];
    this.#showOptions();
    this.#changed();
    this.summary.focus();
  }

  #showOptions() {
    const values = { ...this.presetList.presets[this.preset].options };
    const rules = this.rules;
    fill(
      this.options,
      ...Object.entries(values).map(([name, defaultValue]) =>
        field(
          this.#control(name, rules[name] ?? defaultValue),
          t(`option.${name}`),
          t(`option.${name}_help`),
        ),
      ),
      button({ click: () => this.#reset() }, t("form.reset")),
    );
    this.#showSummary();
  }

  /** @type {(name: string, value: OptionValue) => HTMLElement} */
  #control(name, value) {
    /** @param {OptionValue} chosen */
    const choose = (chosen) => {
      this.changes[this.preset] = { ...this.changes[this.preset], [name]: chosen };
      this.#changed();
    };
    const { values, min, max } = this.presetList.options[name];
    if (typeof value === "boolean") return switchControl(name, value, choose);
    if (values) return selectControl(name, values, value, (v) => t(`option_value.${v}`), choose);
    const input = el("input", { type: "number", name, min, max, value, required: true });
    input.addEventListener("input", () => {
      const valid = this.#allows(name, input.valueAsNumber);
      const allowed = t("word.whole_number", { low: min, high: max });
      input.setCustomValidity(valid ? "" : t("form.invalid", { allowed }));
      if (valid) choose(input.valueAsNumber);
    });
    // The browser cannot show a validation message inside a closed section.
    input.addEventListener("invalid", () => input.closest("details")?.setAttribute("open", ""));
    return input;
  }

  #showSummary() {
    const count = countChanges(this.presetList, this.rules);
    this.summary.textContent = t(count ? "form.house_rules_changed" : "form.house_rules", {
      count,
    });
  }

  #changed() {
    writeStored(this.storageKey, { preset: this.preset, changes: this.changes });
    this.#showSummary();
    this.onChange();
  }
}
