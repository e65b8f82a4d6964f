"""Joins a page's many source files, so that a browser loads the page in a few requests.

Through a tunnel a browser asks for all files at once, and Cloudflare's quick tunnels refuse more
than 200 requests in flight. The table alone has about 90 source files.
"""

from pathlib import Path

from jucker.pages.scripts import join_scripts
from jucker.pages.stylesheets import join_stylesheets


def page_bundles(web: Path, name: str) -> dict[str, str]:
    """Returns the text of each file that a page's HTML needs and `web` lacks, by its path there."""
    return {
        f"{name}/bundle.css": join_stylesheets(web / name / "style.css"),
        f"{name}/bundle.js": join_scripts(web, f"{name}/main.js"),
    }
