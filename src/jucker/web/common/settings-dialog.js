import { openDialog } from "./dialogs.js";
import { field, selectControl, switchControl } from "./form-fields.js";
import { CHOICES, changeSetting, settings } from "./settings.js";
import { t } from "./text.js";

/** @param {keyof typeof CHOICES} name */
function choice(name) {
  const control = selectControl(
    name,
    CHOICES[name],
    settings[name],
    (value) => t(`setting_value.${value}`),
    (value) => changeSetting(name, value),
  );
  return field(control, t(`setting.${name}`));
}

/** @param {"sound" | "four_colour" | "auto_play" | "confirm" | "tracker"} name */
function toggle(name) {
  const control = switchControl(name, settings[name], (on) => changeSetting(name, on));
  return field(control, t(`setting.${name}`), t(`setting.${name}_help`));
}

export function openSettings() {
  openDialog(
    t("common.settings"),
    choice("language"),
    choice("speed"),
    choice("markers"),
    toggle("sound"),
    toggle("four_colour"),
    toggle("auto_play"),
    toggle("confirm"),
    toggle("tracker"),
  );
}
