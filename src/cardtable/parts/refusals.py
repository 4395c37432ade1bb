"""Why something cannot be done."""

from dataclasses import dataclass

from cardtable.kernel.data import Json


@dataclass(frozen=True, slots=True)
class Refusal:
    text: str
    rule: str


def why_not(refusal: Refusal | None) -> Json:
    """As a view holds it."""
    return None if refusal is None else {"text": refusal.text, "rule": refusal.rule}
