"""A phone or a computer with the offline app: a Chromium whose profile outlives it."""

from contextlib import suppress

import psutil

from support.browser import PHONE, Player, launch_options

PATIENCE_MS = 120_000
HINT = "#hint-panel tr[data-action]"
_NOTE_TOASTS = """new MutationObserver(() => {
  const shown = [...document.querySelectorAll(".toasts p")].map((toast) => toast.textContent);
  window.toasts = [...new Set([...(window.toasts ?? []), ...shown])];
}).observe(document, {childList: true, subtree: true})"""


class Device(Player):
    def __init__(self, playwright, profile, url, size=PHONE, settings=None, **options):
        self._playwright, self._profile = playwright, profile
        self._arguments, self._options = (self, None, size, settings, url), options
        self.start()

    def start(self):
        """Starts the browser, or starts it again with all that it has stored."""
        super().__init__(*self._arguments, **self._options)
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.add_init_script(_NOTE_TOASTS)

    def new_context(self, **options):
        chromium = self._playwright.chromium
        return chromium.launch_persistent_context(self._profile, **launch_options(), **options)

    def processes(self):
        mine = psutil.Process().children(recursive=True)
        for process in mine:
            with suppress(psutil.Error):
                if f"--user-data-dir={self._profile}" in process.cmdline():
                    return [process, *process.children(recursive=True)]
        return []

    def kill(self):
        """Ends the browser with no chance to save anything."""
        processes = self.processes()
        assert processes
        assert self.problems == []
        for process in processes:
            with suppress(psutil.Error):
                process.kill()
        psutil.wait_procs(processes, 10)

    def restart(self):
        self.context.close()
        assert self.problems == []
        self.start()

    def toasts(self):
        """All that the open page has shown."""
        return self.page.evaluate("window.toasts")

    def next_move(self):
        """The deals are random, so a short game may end before the player's first turn."""
        return super().next_move() or "#rematch"

    def ask_for_hint(self):
        self.play_until("#hint:enabled")
        self.press("#hint")

    def download_all(self):
        self.page.goto("./")
        self.page.wait_for_selector("[data-copy=ready]")

    def start_game(self, preset="standard", partner="club", opponents="club", target=None):
        self.page.goto("./")
        self.page.select_option("[name=opponents]", opponents)
        self.page.check("[value=standard]")
        self.page.select_option("[name=partner]", partner)
        self.page.check(f"[value='{preset}']")
        if target:
            self.page.click("summary")
            self.page.fill("[name=target]", str(target))
        self.press("#play")
        self.wait()
