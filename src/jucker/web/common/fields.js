// Labelled form controls.

import { el } from "./dom.js";

let fieldCount = 0;

/**
 * @param {HTMLElement} control
 * @param {string} label
 * @param {string} [help]
 */
export function field(control, label, help) {
  const id = `field-${++fieldCount}`;
  control.id = id;
  if (help) control.setAttribute("aria-describedby", `${id}-help`);
  return el(
    "div",
    { class: "field" },
    el("label", { for: id }, label),
    control,
    help && el("p", { id: `${id}-help`, class: "help" }, help),
  );
}

/**
 * @param {string} name
 * @param {boolean} checked
 * @param {(checked: boolean) => void} onChange
 */
export function switchControl(name, checked, onChange) {
  const input = el("input", { type: "checkbox", role: "switch", name, checked });
  input.addEventListener("change", () => onChange(input.checked));
  return input;
}

/**
 * @template Value
 * @param {string} name
 * @param {Value[]} values
 * @param {Value} chosen
 * @param {(value: Value) => string} labelOf
 * @param {(value: Value) => void} onChange
 */
export function selectControl(name, values, chosen, labelOf, onChange) {
  const options = values.map((value) =>
    el("option", { value: String(value), selected: value === chosen }, labelOf(value)),
  );
  const select = el("select", { name }, ...options);
  select.addEventListener("change", () => onChange(values[select.selectedIndex]));
  return select;
}
