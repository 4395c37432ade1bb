"""What the shared words need to know of a game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from cardtable.cards.language.amounts import Measure
from cardtable.cards.language.effects import Script, Span
from cardtable.cards.language.trees import Effect, Effects
from cardtable.cards.language.who import Who
from cardtable.parts.scripting.nodes import Occasion, On


@dataclass(frozen=True)
class Vocabulary:
    types: tuple[str, ...]
    standing: tuple[str, ...]
    """The types whose text is never played, and simply holds."""
    answering: tuple[str, ...]
    """The types that can have a cue."""
    usual_span: Span
    damage_dealt: Measure
    damage_taken: Measure
    attack: Callable[[Who | None, Who | None], On]
    """The cue for an attack by someone on someone. Either may be left unsaid."""
    hit: Callable[[Who | None, Who | None], On]
    triggers: tuple[Occasion, ...]
    needs: Mapping[type, tuple[Occasion, ...]]
    """What an effect such as `Prevent` must be an answer to."""
    adapt: Callable[[Effects, str], Effects]
    """The game's own pass over a card, once its cue is a `Heading` and before anything is left to a default."""
    conclude: Callable[[Script, str], Script]
    """The game's last word on a linked script. It raises `Nonsense` for what its rules do not run."""
    outgoing: tuple[Occasion, ...] = ()
    """The occasions whose subject is the attacker."""
    before_attacks: tuple[Occasion, ...] = ()
    """The occasions on which an attack has yet to land."""
    triggers_come_first: bool = False
    """What is set off on those occasions resolves before the attack."""
    attack_tags: tuple[str, ...] = ()
    own_attacks: tuple[str, ...] = ()
    """The tags of an attack on the damage that is taken, and on `damage_dealt`."""
    intercept: Effect | None = None
    halve: Effect | None = None
    answers_in_triggers: bool = False
    exact_threats: bool = True
    """Whether the damage that someone would take is known when a card answers it."""
    after_a_hit: tuple[str, ...] = ()
    """The types whose text runs after the card's own columns have hit its target."""
    hostile: tuple[str, ...] = ()
    """The types that are played at someone, so that "they" needs no introduction."""
    spendable: tuple[Measure, ...] = ()
    """The figures, besides damage, that can be shifted for "the next" use of them."""
    opposable: tuple[Measure, ...] = ()
    """The figures, besides damage, that can be shifted against someone."""
    banes: tuple[Measure, ...] = ()
    """The figures that it is bad to have more of."""
    leanings: Mapping[type, int] = field(default_factory=dict)
    """The side that each of the game's own effects is plainly meant for."""
    tallies: Mapping[type, tuple[Measure, ...]] = field(default_factory=dict)
