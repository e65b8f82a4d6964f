"""Several browsers at one table."""

from playwright.sync_api import expect

from support.browser import MOVES

_OFFER = """([target, moves]) => {
  const moving = document.getAnimations().some(({ effect }) => effect.target.matches(".card"));
  if (moving || !document.querySelector("#game[data-waiting]")) return null;
  return [target, ...moves].find((selector) => document.querySelector(selector));
}"""
_UNCOVERED_SPOT = """(move) => {
  const control = document.querySelector(`#game[data-waiting] ${move}`);
  if (!control) return null;
  const box = control.getBoundingClientRect(), spot = [box.left + 18, box.top + 24];
  return control.contains(document.elementFromPoint(...spot)) && spot;
}"""


def make_table(host, name, target=None):
    """From the first page. Returns the link to share."""
    page = host.page
    page.goto("/")
    if target:
        host.press("summary")
        page.fill("[name=target]", str(target))
    host.press("#friends")
    page.fill("#host-name", name)
    page.keyboard.press("Enter")
    return page.locator(".invitation input").input_value()


def join(guest, link, name, seat=None):
    guest.page.goto(link)
    guest.page.fill("#player-name", name)
    guest.press("[data-key=watch]" if seat is None else f"[data-key=sit-{seat}]")
    expect(guest.page.locator("#player-name")).to_be_hidden()


def play_together(players, target, each_turn=None):
    """Whoever has something to do does the first thing on offer, until all see `target`.

    `each_turn` is given the player, and the selector of what is about to be pressed.
    """
    for _ in range(5_000):
        arrived = 0
        for player in players:
            offer = player.page.evaluate(_OFFER, [target, MOVES])
            if offer == target:
                arrived += 1
            elif offer:
                if each_turn:
                    each_turn(player, offer)
                _press_directly(player, offer)
        if arrived == len(players):
            return
    raise AssertionError(f"the game never came to {target}")


def _press_directly(player, move):
    """As `Player.press`, but with no frames drawn only to see that the control lies still."""
    page = player.page
    if move == "#next-deal":
        # The result shifts as the others get ready.
        player.press(move)
    # None if the last tap has only now taken effect.
    elif (spot := page.evaluate(_UNCOVERED_SPOT, move)) is not None:
        assert spot, f"{move} is covered"
        (page.touchscreen.tap if page.viewport_size["width"] < 900 else page.mouse.click)(*spot)
