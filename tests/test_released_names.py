"""A program written against a release keeps working: its names are where they were, and take the same arguments."""

import importlib
import inspect
import json
from functools import reduce
from pathlib import Path

RELEASED = json.loads((Path(__file__).parent / "fixtures" / "released-names.json").read_text())


def found_at(path):
    module, _, name = path.partition(":")
    *owners, last = name.split(".")
    owner = reduce(getattr, owners, importlib.import_module(module))
    return getattr(owner, last) if hasattr(owner, last) else owner.__annotations__[last]


def test_every_released_name_still_takes_its_arguments():
    for path, arguments in RELEASED.items():
        found = found_at(path)
        if arguments is not None:
            parameters = list(inspect.signature(found).parameters.values())
            assert [parameter.name for parameter in parameters if parameter.name in arguments] == arguments, path
            added = [parameter for parameter in parameters if parameter.name not in arguments]
            assert all(parameter.default is not parameter.empty for parameter in added), path
            positional = [parameter.name for parameter in parameters if parameter.kind is not parameter.KEYWORD_ONLY]
            assert sorted(positional, key=lambda name: name not in arguments) == positional, path


def test_the_pinned_names_include_all_that_were_released(shared):
    listed = json.loads((shared / "data" / "released-names.json").read_text())
    assert [
        f"{module}:{name}" for module, names in listed.items() for name in names if f"{module}:{name}" not in RELEASED
    ] == []
