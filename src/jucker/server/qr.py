"""QR codes, for the page and for the terminal."""

import io

# The libraries are imported where they are used, since most servers start without a code.

_BLOCKS = " ▄▀█"
_MARGIN = 2


def qr_svg(link: str) -> bytes:
    import segno

    image = io.BytesIO()
    segno.make_qr(link).save(image, "svg", light="#fff", omitsize=True)
    return image.getvalue()


def print_qr(link: str) -> None:
    """Two rows of the code a line. It is black on white whatever the terminal's own colours."""
    import segno
    from rich.console import Console
    from rich.text import Text

    rows = [list(row) for row in segno.make_qr(link).matrix_iter(border=_MARGIN)]
    rows.append([0] * len(rows[0]))
    console = Console(soft_wrap=True)
    for upper, lower in zip(rows[::2], rows[1::2], strict=True):
        line = "".join(_BLOCKS[2 * top + bottom] for top, bottom in zip(upper, lower, strict=True))
        console.print(Text(line, "black on bright_white"))
