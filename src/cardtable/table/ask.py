"""The question that a person is being asked, in the shape that templates need."""

from dataclasses import dataclass

from cardtable.kernel.decision import Choice, Decision
from cardtable.table.draft import Draft


@dataclass(frozen=True)
class Offer:
    """Something to press, and the whole draft that pressing it sends.

    Its `role` is "next" for an answer to the question on screen, "confirm" or "undo" for the thing that is already
    picked up, and "instead" for another way to start the move.
    """

    choice: Choice
    keys: list[str]
    role: str
    hinted: bool = False


class Ask:
    """A game's board takes the offers that it can tie to something visible. The rest become buttons, or a picker."""

    def __init__(self, first: Decision, draft: Draft | None, hint: str | None) -> None:
        following = draft.preview.pending if draft and draft.preview else None
        decision = following or first
        self.kind = decision.kind
        self.prompt = decision.prompt
        self.picked = draft.picked if draft else ()
        self.confirming = draft is not None and following is None
        self.forced = len(decision.choices) == 1
        self.hint = next((choice for choice in decision.choices if choice.key == hint), None)
        self._taken: set[str] = set()
        self._offers: list[Offer] = []
        if not self.confirming:
            so_far = draft.keys if draft else []
            self._offers += [Offer(each, [*so_far, each.key], "next", each.key == hint) for each in decision.choices]
        if draft:
            self._offers += [self._afresh(choice) for choice in first.choices]
        self._by_key = {offer.choice.key: offer for offer in reversed(self._offers)}

    def take(self, verb: str | None = None, card: str | None = None, unit: str | None = None) -> Offer | None:
        """The offer about this card or unit. A key's verb is the part before its colon."""
        for offer in self._offers:
            choice = offer.choice
            if (
                verb in (None, choice.key.partition(":")[0])
                and card in (None, choice.card)
                and unit in (None, choice.unit)
            ):
                return self._claim(offer)
        return None

    def take_key(self, key: str) -> Offer | None:
        """The offer for the choice with this key, such as "hex:c4"."""
        offer = self._by_key.get(key)
        return None if offer is None else self._claim(offer)

    @property
    def confirmation(self) -> Offer | None:
        return next((offer for offer in self._offers if offer.role == "confirm"), None)

    @property
    def loose_cards(self) -> list[Offer]:
        return [offer for offer in self._loose() if self._is_pictured(offer)]

    @property
    def loose_buttons(self) -> list[Offer]:
        return [] if self.confirming else [offer for offer in self._loose() if not self._is_pictured(offer)]

    def _claim(self, offer: Offer) -> Offer:
        if offer.role in ("next", "confirm") or self.confirming:
            self._taken.add(offer.choice.key)
        return offer

    def _loose(self) -> list[Offer]:
        live = [offer for offer in self._offers if offer.role == "next" or self.confirming]
        return [offer for offer in live if offer.choice.key not in self._taken]

    def _is_pictured(self, offer: Offer) -> bool:
        """Choices that all name one card, such as its modes, are told apart by their labels and not by its face."""
        card = offer.choice.card
        return card is not None and [each.choice.card for each in self._loose()].count(card) == 1

    def _afresh(self, choice: Choice) -> Offer:
        if choice.key != self.picked[0].key:
            return Offer(choice, [choice.key], "instead", self.confirming and choice == self.hint)
        return Offer(choice, [choice.key], "confirm") if self.confirming else Offer(choice, [], "undo")
