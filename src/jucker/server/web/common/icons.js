// Line icons on a 24-unit grid.

import { button, svg } from "./dom.js";

const SPEAKER = "M4 9.5h3.5L12 5.5v13l-4.5-4H4z";
const PATHS = {
  home: "M3.5 11.5 12 4l8.5 7.5M6 10v10h4.5v-5.5h3V20H18V10",
  last_trick: "M10 4h9.5v13.5H10zM7 7 3.5 8l3.5 12.5 5-1.3",
  sheet: "M5 3.5h14v17H5zM5 8.5h14M12 3.5v17M7.5 12h2M14.5 12h2M7.5 16h2",
  rules: "M12 3a9 9 0 1 0 .01 0zM9.3 9.5a2.7 2.7 0 1 1 4.2 2.3c-1 .6-1.5 1.1-1.5 2.2M12 17v.1",
  sound: `${SPEAKER}M15.5 9a4 4 0 0 1 0 6M18 6.5a7.5 7.5 0 0 1 0 11`,
  muted: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  settings: "M4 7h8m4 0h4M4 17h4m4 0h8M14 5a2 2 0 1 0 .01 0zM10 15a2 2 0 1 0 .01 0z",
  people:
    "M9 4.5a3.3 3.3 0 1 0 .01 0zM2.8 20c.3-4 2.6-6 6.2-6s5.9 2 6.2 6M15.5 5a3.2 3.2 0 0 1 0 6M18 14.5c2 .8 3.1 2.6 3.3 5.5",
  chat: "M4 5h16v11h-8l-4.5 4v-4H4zM8 9h8M8 12.3h5",
  fair: "M12 3l7.5 2.5v6c0 4.5-3 7.7-7.5 9.5-4.5-1.8-7.5-5-7.5-9.5v-6zM8.5 12l2.5 2.5 4.5-5",
  warning: "M12 4 2.5 20h19zM12 10v5M12 17.5v.1",
  close: "M6 6l12 12M18 6 6 18",
};

/** @param {keyof typeof PATHS} name */
export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true };
  return svg("svg", attributes, svg("path", { d: PATHS[name] }));
}

/**
 * @param {keyof typeof PATHS} name
 * @param {string} label
 * @param {() => void} click
 */
export function iconButton(name, label, click) {
  const attributes = { class: "icon-button", "aria-label": label, title: label, "data-key": name };
  return button({ ...attributes, click }, icon(name));
}
