"""Finds the class that `package.module:Class` or `file.py:Class` names."""

import sys
from importlib import import_module
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_loader
from pathlib import Path
from types import ModuleType
from typing import Any

from jucker.bots.outside.specs import class_parts
from jucker.bots.outside.tracebacks import short_traceback
from jucker.errors import JuckerError
from jucker.formats.files import user_path
from jucker.text import printable


def load_class(spec: str) -> type[Any]:
    source, name = class_parts(spec)
    sys.path.insert(0, str(Path.cwd()))
    is_file = source.lower().endswith(".py")
    module = _from_file(source) if is_file else _imported(source)
    # Errors name the module's file, since a module of the same name may have been found first.
    where = printable(source if is_file else getattr(module, "__file__", None) or source, 300)
    with short_traceback():
        found = getattr(module, name, None)
    if isinstance(found, type):
        if not _is_player(found):
            raise JuckerError("class_cannot_choose", name=printable(name))
        return found
    if players := [key for key, value in vars(module).items() if _is_player(value)]:
        names = printable(", ".join(players), 200)
        raise JuckerError("class_misnamed", source=where, name=printable(name), names=names)
    raise JuckerError("class_missing", source=where, name=printable(name))


def _is_player(value: object) -> bool:
    return isinstance(value, type) and callable(getattr(value, "choose", None))


def _from_file(source: str) -> ModuleType:
    path = user_path(source).absolute()
    try:
        found = path.is_file()
    except OSError:
        found = False
    if not found:
        raise JuckerError("class_file_missing", path=printable(path, 300))
    sys.path.insert(0, str(path.parent))  # As for a script, so that it can import its neighbours.
    name = f"own_{path.stem}" if path.stem in sys.modules else path.stem
    loader = SourceFileLoader(name, str(path))
    described = spec_from_loader(name, loader)
    assert described
    sys.modules[name] = module = module_from_spec(described)
    with short_traceback():
        loader.exec_module(module)
    return module


def _imported(source: str) -> ModuleType:
    if all(source.split(".")):
        with short_traceback():
            try:
                return import_module(source)
            except ModuleNotFoundError as error:
                if not f"{source}.".startswith(f"{error.name}."):  # One that the bot imports.
                    raise
    folder = printable(Path.cwd(), 300)
    raise JuckerError("class_module_missing", name=printable(source, 300), folder=folder)
