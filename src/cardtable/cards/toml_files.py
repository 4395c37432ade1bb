"""Reads a pack's TOML files, its manifest and its scenarios, into checked models."""

from collections.abc import Mapping
from typing import Final, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from cardtable.cards.packs import read_toml
from cardtable.kernel.errors import InputError
from cardtable.kernel.faults import faults_of

COLOUR: Final = r"^#[0-9a-fA-F]{6}$"


class Entry(BaseModel):
    """A table of a TOML file. An unknown key is most likely a slip, so it is refused."""

    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True)


class Manifest(Entry):
    """What every pack.toml has."""

    game: str
    name: str = "Untitled pack"


Model = TypeVar("Model", bound=Entry)


def read_entry(model: type[Model], files: Mapping[str, str], path: str) -> Model:
    """Raises one InputError that lists every key at fault."""
    try:
        return model.model_validate(read_toml(files, path))
    except ValidationError as error:
        raise InputError("\n".join(faults_of(error, path))) from None
