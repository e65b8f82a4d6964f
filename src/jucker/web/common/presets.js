// The presets, without which some pages cannot draw anything.

import { api, errorText } from "./api.js";
import { button, el, errorLine, fill } from "./dom.js";
import { t } from "./text.js";

/**
 * Resolves once they have come. After each failure it shows the cause, and offers another try.
 * @returns {Promise<PresetList>}
 */
export async function loadPresets() {
  for (;;) {
    try {
      return await api("presets");
    } catch (error) {
      const notice = el("div", { class: "load-failure" });
      document.body.prepend(notice);
      await new Promise((click) => {
        const retry = button({ class: "primary", click }, t("common.try_again"));
        fill(notice, fill(errorLine(), errorText(error)), retry);
      });
      notice.remove();
    }
  }
}
