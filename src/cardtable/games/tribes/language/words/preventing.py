"""Preventing and reflecting damage."""

from dataclasses import dataclass

from cardtable.cards.language.amounts import IT, TWO, Number, Operation, Outcome, combine
from cardtable.cards.language.clauses import Clause
from cardtable.cards.language.effects import Heading, Lasting, Part, Whenever
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.revisions import More
from cardtable.cards.language.shared_words import scaled
from cardtable.cards.language.tokens import Token
from cardtable.cards.language.trees import Amount, Effect, Effects, altered
from cardtable.cards.language.who import THAT, YOU, Group, Who
from cardtable.games.tribes.language import terms as t
from cardtable.games.tribes.language.cues import DAMAGE, When
from cardtable.games.tribes.language.life_effects import Damage, Prevent, Reflect, SetLife
from cardtable.games.tribes.language.statics import Shield
from cardtable.games.tribes.language.words.life import Scales
from cardtable.games.tribes.language.words.people import ATTACKER
from cardtable.games.tribes.language.words.piles import Understood

HALF = combine(t.ALL_OF_IT, Operation.OVER_DOWN, TWO)


@dataclass(frozen=True, slots=True)
class Floor:
    """ "Take 1 less damage (minimum 1)": so much always gets through."""

    least: Amount

    def instruction(self) -> str:
        return "there is no earlier amount for this to change"

    def revised(self, effect: Effect) -> Effects | None:
        if not isinstance(effect, Prevent) or not isinstance(effect.amount, Number) or effect.pooled:
            return None
        spare = combine(t.ALL_OF_IT, Operation.MINUS, self.least)
        return (altered(effect, amount=combine(spare, Operation.AT_MOST, effect.amount)),)


@dataclass(frozen=True, slots=True)
class Incoming:
    """Which damage: "dealt to you by an Attack"."""

    who: Who | None = None
    sources: Group | None = None
    by: Who | None = None


def add(g: Grammar) -> None:
    g.shorthand(
        prevent="prevent | block | absorb | negate | ignore",
        cancel="cancel | counter | negate | stop | nullify",
        reflect="reflect | redirect | send | bounce | deflect",
        an="<a> | any | <the> | target | all | each | every | (an | the) incoming",
    )
    _which_damage(g)
    _preventing(g)


def _which_damage(g: Grammar) -> None:
    g.phrase(
        "origin",
        "[<an>] [single] {source} [(that (target | hit) | targeting | aimed at | [played] against) you]",
        lambda source: Incoming(sources=source),
    )
    g.phrase(
        "origin",
        "(an opponent | another player | [your] opponent | other player) 's {source}",
        lambda source: Incoming(None, source, t.EACH_OPPONENT),
    )
    g.fixed("origin", "(<an> | 1) [single] (source | card | hit | effect) [<chosen>] | it", Incoming())
    g.phrase("bit", "(from | of | [dealt] by) {origin}", lambda origin: origin)
    g.phrase(
        "bit",
        "[[that] (would be | is [being] | is about to be) | being] [dealt | done] to {who}",
        lambda who: Incoming(who),
    )
    g.phrase(
        "bit",
        "[that] {who} [would | (is | are) about to | will] (take | receive | be dealt)",
        lambda who: Incoming(who),
    )
    g.phrase("bit", "[that] {origin} [would] deal [[to] {who}]", lambda origin, who: altered(origin, who=who))
    g.phrase("incoming", "{bit} [{other:bit}]", _incoming)

    g.shorthand(some="[of] [the | that | this | its] [incoming] <damage> | of it")
    g.phrase(
        "portion",
        "[up to] {amount} [<some>] [{incoming}] [{scales}]",
        lambda amount, incoming, scales: (scaled(amount, scales), incoming),
    )
    g.phrase("portion", "damage [{incoming}] {scales}", lambda incoming, scales: (scaled(None, scales), incoming))
    g.phrase(
        "portion",
        "(all <some> | (the | that | this | any) [incoming] damage | it all) [{incoming}]",
        lambda incoming: (t.ALL_OF_IT, incoming),
    )
    g.fixed("portion", "it", (IT, None))
    g.phrase(
        "portion",
        "(all | everything) {after:here}",
        lambda after: None if after.word == "but" and not after.pause else (t.ALL_OF_IT, None),
    )
    g.phrase(
        "portion",
        "(all | {number}) [of the] {source} damage",
        lambda number, source: (number or t.ALL_OF_IT, Incoming(sources=source)),
    )
    g.phrase("portion", "all [of] {origin} 's damage | {origin} 's damage", lambda origin: (t.ALL_OF_IT, origin))
    g.phrase(
        "portion",
        "half [<some>] [{incoming}] [, (rounded | rounding) (up=(up) | down)]",
        lambda incoming, up: (combine(t.ALL_OF_IT, Operation.OVER_UP, TWO) if up else HALF, incoming),
    )
    g.phrase("portion", "half [of] {origin} 's damage", lambda origin: (HALF, origin))


def _incoming(bit: Incoming, other: Incoming | None) -> Incoming | None:
    if other is None:
        return bit
    if (bit.who and other.who) or (bit.sources and other.sources):
        return None
    return Incoming(bit.who or other.who, bit.sources or other.sources)


Portion = tuple[Amount, Incoming | None]


def _prevent(portion: Portion, pooled: bool = False) -> Effects:
    amount, incoming = portion
    which = incoming or Incoming()
    return (Prevent(amount, which.who or YOU, sources=which.sources, pooled=pooled),)


def _preventing(g: Grammar) -> None:
    g.phrase("deed", "<prevent> {portion}", lambda portion: _prevent(portion))
    g.phrase(
        "deed", "(cancel | stop | avoid | dodge) {portion}", lambda portion: _prevent(portion) if portion[1] else None
    )
    g.phrase(
        "deed",
        "(cancel | stop | avoid | dodge) (all [of] [the | that] | the | that) damage",
        lambda: _prevent((t.ALL_OF_IT, None)),
    )
    g.phrase(
        "deed",
        "<prevent> [up to] the next {number} <damage> [{incoming}]",
        lambda number, incoming: _prevent((number, incoming), True),
    )
    g.phrase(
        "deed",
        "(gain | get) ({n} (shield | armor | block) | a {n} [point] shield)",
        lambda n: _prevent((Number(n), None), True),
    )
    g.phrase("deed", "<prevent> the first [{n}] <damage> [{incoming}] (each | every | per) turn", _first_each_turn)
    g.phrase(
        "deed",
        "(block | dodge | prevent | avoid) {origin} [completely | entirely]",
        lambda origin: _prevent((t.ALL_OF_IT, origin)) if origin.sources else None,
    )
    g.phrase("deed", "<prevent> {extra} [<some>]", lambda extra: (More(Prevent(extra)),))
    g.phrase(
        "deed",
        "(reduce | lower) ([all | any | the [amount of] | that | this] [incoming] damage [{incoming}] | it) "
        "(by {amount} [{scales}] | to 0)",
        _reduce,
    )
    g.phrase(
        "deed",
        "(reduce | lower) {incoming:origin} ['s damage] (by {amount} [{scales}] | to 0)",
        lambda incoming, amount, scales: _reduce(incoming, amount, scales) if incoming.sources else None,
    )
    g.phrase(
        "deed",
        "halve ([the | that | all] [incoming] damage [{incoming}] | it)",
        lambda incoming: _prevent((HALF, incoming)),
    )
    g.phrase(
        "aside",
        "[you] (do not | will not) take [any] damage [{incoming}] | [you] take no damage [{incoming}] "
        "| you can't (take damage | be damaged) | [[you] (are | become)] (immune [to [all] damage] | invulnerable) "
        "| [you] gain immunity",
        lambda incoming: _prevent((t.ALL_OF_IT, incoming)),
    )
    g.phrase(
        "aside",
        "[you] [only] take [only] half [[the | of the | of that] damage] [{incoming}] "
        "((rounded | rounding) (up | down=(down)) | {after:here})",
        _take_half,
    )
    g.phrase(
        "aside",
        "([all | any | the | that] [incoming] damage [{incoming}]) (is | are) "
        "(reduced (by {amount} | to 0) | prevented)",
        _is_reduced,
    )
    g.phrase(
        "aside",
        "{who} take (the | that) damage (instead [of you] | for you) "
        "| (the | that) damage (is (dealt | redirected | reflected) | go) to {who} instead [of you] "
        "| (it | the monster | that monster) (attack | hit | damage) {who} instead [of you]",
        lambda who: _reflect((t.ALL_OF_IT, None), who),
    )
    g.fixed(
        "aside",
        "[you] [still] take (the | any) (rest | remainder | remaining damage) [of (it | the damage)]",
        (Understood((Prevent, Reflect)),),
    )
    g.phrase(
        "aside", "[you] take {n} <less> [damage] [{incoming}]", lambda n, incoming: _prevent((Number(n), incoming))
    )
    g.phrase(
        "aside",
        "((the | that) {source} | target {source:sort}) (deal | do) ({n} <less> | no | half=(half)) damage [to you]",
        lambda source, n, half: _prevent(
            (HALF if half else t.ALL_OF_IT if n is None else Number(n), Incoming(sources=source))
        ),
    )
    g.phrase(
        "aside",
        "{source} (can't (damage | hurt) | (deal | do) no damage to | do not (damage | hurt)) you "
        "| {source} deal you no damage",
        lambda source: _prevent((t.ALL_OF_IT, Incoming(sources=source))),
    )
    g.phrase(
        "aside",
        "you are (immune to | unaffected by) {source} damage | you are immune to {source}",
        lambda source: _prevent((t.ALL_OF_IT, Incoming(sources=source))),
    )

    g.phrase("toward", "[back] (to | onto | at | on) {who} [instead of you] | back", lambda who: who or ATTACKER)
    g.phrase("deed", "<reflect> {portion} [{toward}]", _reflect)
    g.phrase(
        "deed",
        "reflect {origin} [{toward}]",
        lambda origin, toward: _reflect((t.ALL_OF_IT, origin), toward) if origin.sources else None,
    )
    g.phrase(
        "deed",
        "reflect the (rest | remainder | remaining damage) [{toward}]",
        lambda toward: _reflect((t.ALL_OF_IT, None), toward),
    )
    g.phrase(
        "deed",
        "reflect the next {number} <damage> [{incoming}] [{toward}]",
        lambda number, incoming, toward: _reflect((number, incoming), toward),
    )
    g.phrase(
        "deed",
        "<choose> {who} to take (the | that) damage [instead [of you]]",
        lambda who: _reflect((t.ALL_OF_IT, None), who),
    )
    g.phrase(
        "aside", "(the | that | it) [attack] miss [you]", lambda: _prevent((t.ALL_OF_IT, Incoming(sources=t.ATTACKS)))
    )
    lethal = Heading(cue=When(DAMAGE, YOU, would=True, lethal=True))
    g.fixed(
        "deed",
        "<prevent> [all | the] (lethal | fatal) damage | <prevent> [all] damage that would (eliminate | kill) you",
        (lethal, Prevent(t.ALL_OF_IT)),
    )
    g.phrase(
        "aside",
        "survive (lethal | fatal) [damage] (at | with) {n} [<life>]",
        lambda n: (lethal, SetLife(YOU, Number(n))),
    )
    g.phrase("portion", "all but {n} [<some>] [{incoming}]", lambda n, incoming: (_all_but(n), incoming))
    g.phrase(
        "deed",
        "(reduce | lower) ([all | any | the | that | this] [incoming] damage [{incoming}] | it "
        "| {incoming:origin} 's damage) to {n}",
        lambda incoming, n: _prevent((_all_but(n), incoming)) if n else None,
    )
    g.phrase(
        "aside",
        "- {n} damage (taken [{incoming}] | from {incoming:origin}) | _ - {n} incoming damage",
        lambda n, incoming: _prevent((Number(n), incoming)),
    )
    g.phrase(
        "deed",
        "shield {n} | (gain | get | create) a shield "
        "(of {n} | that (absorb | prevent | block) [up to] [the next] {n} damage)",
        lambda n: _prevent((Number(n), None), True),
    )
    g.phrase(
        "aside",
        "(skip | ignore) [the | all] monster damage",
        lambda: _prevent((t.ALL_OF_IT, Incoming(sources=t.card_group(t.MONSTER_CARD)))),
    )
    g.fixed(
        "aside",
        "[you] take (the | that) damage (for (them | that player) | instead of (them | that player) | in their place)",
        (Prevent(t.ALL_OF_IT, THAT, replaced=True), Damage(YOU, Outcome((t.BLOCKED,)))),
    )
    g.shorthand(next_hit="the next (damage | hit | instance of damage | source of damage)")
    g.phrase("deed", "<prevent> <next_hit> [{incoming}]", lambda incoming: _next_hit(incoming, Prevent(t.ALL_OF_IT)))
    g.phrase(
        "deed",
        "(block | dodge | prevent | avoid | ignore) ([all | the] damage (from | of) | _) the next {source} "
        "[(against | targeting | that target | that hit | played against | aimed at) you]",
        lambda source: _next_hit(Incoming(sources=source), Prevent(t.ALL_OF_IT)),
    )
    g.phrase(
        "deed",
        "reflect <next_hit> [{incoming}] [{toward}]",
        lambda incoming, toward: _next_hit(incoming, Reflect(t.ALL_OF_IT, toward or t.TARGET_PLAYER)),
    )
    g.phrase(
        "aside",
        "<next_hit> [{incoming}] is (reduced by {n} | half=(halved) | prevented) "
        "| reduce <next_hit> [{incoming}] by {n} | half=(halve) <next_hit> [{incoming}]",
        _next_is_less,
    )
    g.phrase(
        "aside",
        "[all | any | the | that] [incoming] damage {incoming} is halved",
        lambda incoming: _prevent((HALF, incoming)),
    )
    g.fixed(
        "clause",
        "[you] (ignore | prevent | block | avoid) its damage [this turn]",
        Clause(YOU, _prevent((t.ALL_OF_IT, None)), False),
    )
    g.fixed("deed", "reflect the other half", (Reflect(t.ALL_OF_IT, t.TARGET_PLAYER),))
    g.phrase("aside", "{who} take (it | the hit) instead [of you]", lambda who: _reflect((t.ALL_OF_IT, None), who))
    g.phrase(
        "deed",
        "<prevent> [up to] {n} [damage] (from | of) the next {source} "
        "[(against | targeting | that target | that hit | played against | aimed at) you]",
        lambda n, source: _next_hit(Incoming(sources=source), Prevent(Number(n))),
    )
    g.phrase("aside", "{limit}", lambda limit: (Floor(limit.by),) if limit.operation is Operation.AT_LEAST else None)
    g.fixed(
        "aside",
        "you can't (be (eliminated | killed | reduced (below 1 | to 0) [<life>]) | die | lose the game "
        "| (drop | go | fall) below 1 [<life>]) | your <life> can't (drop | go | fall | be reduced) below 1",
        (Lasting(Whenever(When(DAMAGE, YOU, would=True, lethal=True), Part((SetLife(YOU, Number(1)),)))),),
    )


def _next_hit(incoming: Incoming | None, answer: Prevent | Reflect) -> Effects | None:
    which = incoming or Incoming()
    if which.who not in (None, YOU):
        return None
    return (Lasting(Whenever(When(DAMAGE, YOU, cards=which.sources, would=True), Part((answer,))), uses=1),)


def _next_is_less(incoming: Incoming | None, n: int | None, half: str | None) -> Effects | None:
    return _next_hit(incoming, Prevent(HALF if half else t.ALL_OF_IT if n is None else Number(n)))


def _all_but(n: int) -> Amount:
    return combine(t.ALL_OF_IT, Operation.MINUS, Number(n))


def _take_half(incoming: Incoming | None, down: str | None, after: Token | None) -> Effects | None:
    """To take the smaller half is to prevent the larger."""
    if after is not None and after.word.startswith("round"):
        return None
    return _prevent((combine(t.ALL_OF_IT, Operation.OVER_UP, TWO) if down else HALF, incoming))


def _is_reduced(incoming: Incoming | None, amount: Amount | None) -> Effects:
    return _reduce(incoming, amount, None)


def _first_each_turn(n: int | None, incoming: Incoming | None) -> Effects:
    which = incoming or Incoming()
    return (Lasting(Shield(which.who or YOU, Number(n or 1), which.sources, refills=True)),)


def _reduce(incoming: Incoming | None, amount: Amount | None, scales: Scales) -> Effects:
    return _prevent((t.ALL_OF_IT if amount is None else scaled(amount, scales), incoming))


def _reflect(portion: Portion, toward: Who | None) -> Effects | None:
    amount, incoming = portion
    which = incoming or Incoming()
    if which.who not in (None, YOU) or toward == YOU:
        return None
    return (Reflect(amount, toward or t.TARGET_PLAYER, sources=which.sources),)
