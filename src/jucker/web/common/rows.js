// A row of a list that leads somewhere. rows.css styles the list.

import { button, el } from "./dom.js";
import { icon } from "./icons.js";

/**
 * Makes a link if the attributes have an `href`, and otherwise a button.
 * @param {Record<string, import("./dom.js").Attribute>} attributes
 * @param {string} title
 * @param {(string | false | 0 | null)[]} facts the line under the title, without the absent ones
 * @param {import("./dom.js").Child} [figure]
 */
export function listRow(attributes, title, facts, figure) {
  const line = facts.filter(Boolean).join(" · ");
  const words = el("span", {}, el("b", {}, title), el("small", {}, line));
  const content = [words, figure, icon("next")];
  const row = attributes.href ? el("a", attributes, ...content) : button(attributes, ...content);
  return el("li", {}, row);
}
