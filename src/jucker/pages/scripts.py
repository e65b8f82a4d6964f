"""Joins an ES module and all that it imports into one module, with no JavaScript tools.

Each module becomes a function that returns its exports, and runs after those that it imports. This
is no parser. It knows the few forms of `import` and `export` that `web/` uses, at the start of a
line as Prettier puts them, and refuses any other.
"""

import posixpath
import re
from pathlib import Path

_IMPORT = re.compile(
    r"""^import (?:(?:\{(?P<names>[^}]*)\}|\* as (?P<all>\w+)) from )?"""
    r"""["'](?P<path>\.[^"']+)["'];""",
    re.M,
)
_EXPORT = re.compile(r"^export (?=(?:const|class|function|async function) (\w+))", re.M)
_EXPORT_LIST = re.compile(r"^export \{([\w\s,]*)\};", re.M)
_EXPORT_VARIABLE = re.compile(r"^export let (\w+)", re.M)
_COMMENT = re.compile(r"/\*.*?\*/|^ *//[^\n]*", re.M | re.S)
_UNSUPPORTED = re.compile(r"""^(?:import|export)\s.*|\bimport\(["'`].*""", re.M)


def join_scripts(web: Path, entry: str) -> str:
    """Returns one module, to be served from the entry's folder. `entry` is a path in `web`."""
    bundle = _Bundle(web, posixpath.dirname(entry))
    bundle.add(entry, importers=())
    variables = "".join(f"let {name};\n" for name in bundle.variables)
    return f"const $modules = {{}};\n{variables}{''.join(bundle.functions)}"


class _Bundle:
    def __init__(self, web: Path, folder: str) -> None:
        self._web, self._folder = web, folder
        self._exports: dict[str, list[str]] = {}
        self.functions: list[str] = []
        self.variables: dict[str, str] = {}
        """The module of each `export let`. All modules share its scope, and so see it change."""

    def add(self, module: str, importers: tuple[str, ...]) -> None:
        if module in importers:
            raise ValueError(f"Imports form a cycle: {' > '.join((*importers, module))}")
        if module in self._exports:
            return
        code = (self._web / module).read_text(encoding="utf-8")
        code = _IMPORT.sub(lambda found: self._link(found, (*importers, module)), code)
        code = self._take_exports(module, code)
        if unsupported := _UNSUPPORTED.search(_COMMENT.sub("", code)):
            raise ValueError(f"{module} cannot be bundled because of: {unsupported[0]}")
        own_address = posixpath.relpath(f"/{module}", f"/{self._folder}")
        code = code.replace("import.meta.url", f'new URL("{own_address}", import.meta.url).href')
        exports = ", ".join(self._exports[module])
        self.functions.append(
            f'\n$modules["{module}"] = await (async () => {{\n{code}\n'
            f"return {{ {exports} }};\n}})();\n"
        )

    def _link(self, statement: re.Match[str], importers: tuple[str, ...]) -> str:
        """Adds the module that an `import` names, and returns the code to put in its place."""
        importer = importers[-1]
        module = posixpath.normpath(posixpath.join(posixpath.dirname(importer), statement["path"]))
        self.add(module, importers)
        if statement["all"] and module not in self.variables.values():
            return f'const {statement["all"]} = $modules["{module}"];'
        if statement["all"]:
            return statement[0]  # A copy of the exports would miss changes, so this is refused.
        constants = []
        for binding in _split(statement["names"] or ""):
            if binding.partition(" as ")[0] in self._exports[module]:
                constants.append(binding.replace(" as ", ": "))
            elif self.variables.get(binding) != module:
                raise ValueError(f"{importer} cannot import {binding} from {module}")
        return f'const {{ {", ".join(constants)} }} = $modules["{module}"];'

    def _take_exports(self, module: str, code: str) -> str:
        """Notes what a module exports, and returns its code without the word `export`."""
        listed = _split(",".join(_EXPORT_LIST.findall(code)))
        self._exports[module] = [*_EXPORT.findall(code), *listed]
        for name in _EXPORT_VARIABLE.findall(code):
            if self.variables.setdefault(name, module) != module:
                raise ValueError(f"{module} and {self.variables[name]} both export let {name}")
        return _EXPORT_VARIABLE.sub(r"\1", _EXPORT_LIST.sub("", _EXPORT.sub("", code)))


def _split(names: str) -> list[str]:
    return [name.strip() for name in names.split(",") if name.strip()]
