"""Several browsers at one table."""

from playwright.sync_api import expect


def make_table(host, name):
    """From the first page. Returns the link to share."""
    page = host.page
    page.goto("/")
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
    """Whoever has something to do does the first thing on offer, until all see `target`."""
    for _ in range(20_000):
        waiting = [one for one in players if one.page.locator("#game[data-waiting]").count()]
        playing = [one for one in waiting if not one.page.locator(target).count()]
        if len(waiting) == len(players) and not playing:
            return
        for player in playing:
            player.wait()
            if each_turn:
                each_turn(player)
            player.press(player.next_move())
    raise AssertionError(f"the game never came to {target}")
