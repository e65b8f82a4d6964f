"""Joins a page's many source files, so that a browser loads the page in a few requests."""

from pathlib import Path

from jucker.pages.stylesheets import join_stylesheets


def page_bundles(web: Path, name: str) -> dict[str, str]:
    """Returns the text of each file that a page's HTML needs and `web` lacks, by its path there."""
    return {f"{name}/bundle.css": join_stylesheets(web / name / "style.css")}
