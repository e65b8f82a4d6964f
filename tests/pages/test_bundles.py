"""What goes into a page's bundles, and what cannot. The browser tests run them."""

import re

import pytest

from jucker.pages.bundles import page_bundles
from jucker.pages.html import page_html
from jucker.pages.routes import PAGE_NAMES, WEB
from jucker.pages.scripts import join_scripts
from jucker.pages.stylesheets import join_stylesheets


@pytest.mark.parametrize("name", PAGE_NAMES)
def test_a_page_names_its_two_bundles_and_they_import_nothing(name):
    bundles = page_bundles(WEB, name)
    named = re.findall(r'"\.\./files/([^"]+\.(?:css|js))"', page_html(WEB, name, "../files"))
    assert sorted(named) == sorted(bundles) == [f"{name}/bundle.css", f"{name}/bundle.js"]
    assert not re.search(r"^(@import|import|export) ", "\n".join(bundles.values()), re.M)
    # A relative address in a sheet would point elsewhere once the sheet is in a bundle.
    assert not re.search(r"url\((?!#)", bundles[f"{name}/bundle.css"])
    assert ("noble-hashes/sha2.js" in bundles[f"{name}/bundle.js"]) == (name in ("table", "review"))


def test_imported_sheets_keep_their_order(tmp_path):
    (tmp_path / "parts").mkdir()
    (tmp_path / "style.css").write_text('@import "parts/b.css";\nc {}')
    (tmp_path / "parts/b.css").write_text('@import "a.css";\nb {}')
    (tmp_path / "parts/a.css").write_text("a {}")
    assert join_stylesheets(tmp_path / "style.css") == "a {}\nb {}\nc {}"


@pytest.mark.parametrize(
    ("main", "other", "cause"),
    [
        ('import "./b.js";', 'import "./a.js";', "cycle: a.js > b.js > a.js"),
        ('import b from "./b.js";', "", "a.js cannot be bundled because of: import b"),
        ('import "./b.js";', "export default 1;", "b.js cannot be bundled"),
        ('import "./b.js";', "export const [x] = [1];", "b.js cannot be bundled"),
        ('await import("./b.js");', "", "a.js cannot be bundled"),
        ('import * as b from "./b.js";', "export let x;", "a.js cannot be bundled"),
        ('import { y } from "./b.js";', "export const x = 1;", "cannot import y from b.js"),
        ('import { x as y } from "./b.js";', "export let x;", "cannot import x as y"),
        ('import "./b.js";\nexport let x;', "export let x;", "both export let x"),
    ],
)
def test_what_a_bundle_would_get_wrong_is_refused(tmp_path, main, other, cause):
    (tmp_path / "a.js").write_text(main)
    (tmp_path / "b.js").write_text(other)
    with pytest.raises(ValueError, match=cause):
        join_scripts(tmp_path, "a.js")
