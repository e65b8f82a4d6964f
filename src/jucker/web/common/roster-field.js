// The field for a list of players: typed, pasted or from a file. It shows the names that were read.

import { api, showingErrors } from "./api.js";
import { button, el, errorLine, fill } from "./dom.js";
import { MAX_ROSTER_KILOBYTES } from "./evening-limits.js";
import { ON_DEVICE } from "./host.js";
import { t } from "./text.js";

const TYPING_PAUSE_MS = 600;

/** @typedef {string | string[]} Entry a name, or a fixed pair */

/** @param {Entry} entry */
const entryLine = (entry) => [entry].flat().join(" & ");

export class RosterField {
  /** @type {string[]} */
  names = [];
  #takesOtherReading = false;
  #timer = 0;
  #preview = el("div", { class: "roster-preview", "aria-live": "polite" });
  #errorMessage = errorLine();

  /** @type {HTMLTextAreaElement} */
  #box = el("textarea", {
    id: "roster",
    rows: 5,
    autocapitalize: "words",
    spellcheck: "false",
    "aria-describedby": "roster-help",
    input: () => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.read(), TYPING_PAUSE_MS);
    },
  });

  /**
   * @param {string} text
   * @param {() => boolean} isPairs
   * @param {() => void} onChange
   */
  constructor(text, isPairs, onChange = () => {}) {
    this.isPairs = isPairs;
    this.onChange = onChange;
    this.#box.value = text;
    const file = el("input", { type: "file", hidden: true, accept: ".csv,.tsv,.txt,text/*" });
    file.addEventListener("change", () =>
      this.#takeFile(file.files?.[0]).then(() => (file.value = "")),
    );
    this.help = el("p", { id: "roster-help", class: "help" });
    this.element = el(
      "div",
      { class: "roster" },
      el(
        "div",
        { class: "roster-head" },
        el("label", { for: "roster" }, t("night.players")),
        button({ click: () => file.click() }, t("night.choose_file")),
      ),
      this.#box,
      file,
      this.help,
      this.#errorMessage,
      this.#preview,
    );
    // A file that misses the field would otherwise be opened in place of the page.
    addEventListener("dragover", (event) => this.element.isConnected && event.preventDefault());
    addEventListener("drop", (event) => {
      if (!this.element.isConnected || !event.dataTransfer?.files.length) return;
      event.preventDefault();
      this.#takeFile(event.dataTransfer.files[0]);
    });
    this.read();
  }

  get text() {
    return this.#box.value;
  }

  read() {
    const joining = ON_DEVICE ? "" : ` ${t("night.roster_help_join")}`;
    fill(this.help, t(this.isPairs() ? "night.roster_help_pairs" : "night.roster_help") + joining);
    return showingErrors(this.#errorMessage, () => this.finalNames());
  }

  /**
   * Reads what is in the field now, and throws if that fails.
   * @returns {Promise<Entry[]>}
   */
  async finalNames() {
    const text = this.text;
    const read = await (text.trim()
      ? this.#ask(new Blob([text]))
      : { names: [], other_reading: null });
    const readings = [read.names, read.other_reading];
    const [names, other] = this.#takesOtherReading && readings[1] ? readings.reverse() : readings;
    if (text === this.text) this.#show(names, other);
    return names;
  }

  /** @param {Blob} data */
  #ask(data) {
    if (data.size > 1000 * MAX_ROSTER_KILOBYTES)
      throw new Error(t("error.request_too_large", { kilobytes: MAX_ROSTER_KILOBYTES }));
    return api(this.isPairs() ? "roster?pairs=1" : "roster", data);
  }

  /** @param {File | undefined} file */
  async #takeFile(file) {
    if (!file) return;
    await showingErrors(this.#errorMessage, async () => {
      // What was typed already stays, so each list is read apart and the names are joined.
      const [typed, { text, names }] = [await this.finalNames(), await this.#ask(file)];
      const quoted = [...typed, ...names]
        .map(entryLine)
        .map((name) => (/[,;|"]/.test(name) ? `"${name.replaceAll('"', '""')}"` : name));
      this.#box.value = typed.length ? quoted.join("\n") : text;
      if (!names.length) throw new Error(t("night.no_names"));
      await this.finalNames();
    });
  }

  /** @type {(entries: Entry[], other: Entry[] | null) => void} */
  #show(entries, other) {
    const names = (this.names = entries.flat());
    const switchReading = async () => {
      this.#takesOtherReading = !this.#takesOtherReading;
      await this.read();
      this.#preview.querySelector("button")?.focus();
    };
    const hasSingles = this.isPairs() && entries.some((entry) => !Array.isArray(entry));
    fill(
      this.#preview,
      names.length > 0 && el("b", {}, t("night.player_count", { count: names.length })),
      names.length > 0 &&
        el(
          "ul",
          { tabindex: 0, "aria-label": t("night.players") },
          ...entries.map((entry) => el("li", {}, entryLine(entry))),
        ),
      hasSingles && el("p", { class: "help" }, t("night.singles_help")),
      other && el("p", { class: "help" }, t("night.two_readings")),
      other &&
        button(
          { id: "other-reading", click: switchReading },
          t("night.other_reading", { count: other.flat().length }),
        ),
    );
    queueMicrotask(this.onChange);
  }
}
