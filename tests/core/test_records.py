import importlib
import pkgutil

import pytest

import rulebook
from rulebook.core.records import Record
from rulebook.pieces.dice.die import Die


def descendants(record):
    return [found for child in record.__subclasses__() for found in (child, *descendants(child))]


def test_a_record_cannot_be_changed():
    die = Die(3)
    with pytest.raises(AttributeError):
        die.face = 4
    with pytest.raises(AttributeError):
        del die.face
    assert {die: "found"}[Die(3)] == "found"


def test_no_record_thaws_itself():
    for module in pkgutil.walk_packages(rulebook.__path__, "rulebook."):
        if not module.name.endswith("__main__"):
            importlib.import_module(module.name)
    records = descendants(Record)
    assert len(records) > 100
    assert [record for record in records if not record.__struct_config__.frozen] == []
