// Builds elements. Text always goes in as text, never as markup.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {string | number | boolean | null | undefined | ((event: any) => void)} Attribute */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, Attribute>} [attributes] functions listen for the event of that name
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, attributes = {}, ...children) {
  return fill(set(document.createElement(tag), attributes), ...children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, Attribute>} attributes
 * @param {...Child} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return fill(set(element, attributes), ...children);
}

/**
 * Sets attributes. False and null remove one, except that ARIA states spell out "false".
 * @template {Element} E
 * @param {E} element
 * @param {Record<string, Attribute>} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const isState = name.startsWith("aria-");
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value == null || (value === false && !isState)) element.removeAttribute(name);
    else element.setAttribute(name, value === true && !isState ? "" : String(value));
  }
  return element;
}

/**
 * Replaces an element's children, leaving out the absent ones.
 * @template {Element} E
 * @param {E} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  element.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
  return element;
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {Record<string, Attribute>} attributes
 * @param {...Child} children
 */
export function button(attributes, ...children) {
  return el("button", { type: "button", ...attributes }, ...children);
}

/** Makes a line for an error message. It is hidden while empty. */
export const errorLine = () => el("p", { class: "error-message", role: "alert" });

/**
 * Redraws a container, and gives the focus back to the control with the same `data-key`.
 * @param {HTMLElement} container
 * @param {...Child} children
 */
export function redraw(container, ...children) {
  const focused = document.activeElement;
  const key = container.contains(focused) ? focused?.getAttribute("data-key") : null;
  fill(container, ...children);
  if (key) container.querySelector(/** @type {"a"} */ (`[data-key="${key}"]`))?.focus();
}

/** @param {number} count */
export function range(count) {
  return Array.from({ length: count }, (_, index) => index);
}
