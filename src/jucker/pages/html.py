"""Fills in `page.html`, the template that every page shares."""

from pathlib import Path
from string import Template


def page_html(web: Path, name: str, files: str) -> str:
    """Returns the HTML of the page in the folder `web / name`.

    `files` is the address of `web`, with no slash at the end, and may be relative. The files of
    `page_bundles` must be found under that address too.
    """
    markup = web / name / "body.html"
    body = markup.read_text(encoding="utf-8") if markup.exists() else '<main id="main"></main>'
    template = Template((web / "page.html").read_text(encoding="utf-8"))
    return template.substitute(files=files, page=name, body=body)
