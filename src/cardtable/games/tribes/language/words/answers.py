"""Preventing, reflecting and cancelling."""

from dataclasses import dataclass

from cardtable.cards.language.amounts import IT, TWO, Number, Operation, combine
from cardtable.cards.language.effects import Heading, Lasting
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.revisions import More
from cardtable.cards.language.shared_words import scaled
from cardtable.cards.language.trees import Amount, Effects, altered
from cardtable.cards.language.who import YOU, Group, Who
from cardtable.games.tribes.language import terms as t
from cardtable.games.tribes.language.cues import AIM, When
from cardtable.games.tribes.language.life_effects import Cancel, Deny, Prevent, Reflect, Retarget
from cardtable.games.tribes.language.statics import Shield
from cardtable.games.tribes.language.words.life import Scales
from cardtable.games.tribes.language.words.people import ATTACKER

HALF = combine(t.ALL_OF_IT, Operation.OVER_DOWN, TWO)


@dataclass(frozen=True, slots=True)
class Forbidden:
    """A sentence that is understood, and that the rules do not allow."""

    reason: str

    def instruction(self) -> str:
        return self.reason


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
    _cancelling(g)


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
    g.fixed("origin", "(<an> | 1) [single] (source | card | hit | effect) | it", Incoming())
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
    g.phrase("portion", "all [of] {origin} 's damage | {origin} 's damage", lambda origin: (t.ALL_OF_IT, origin))
    g.phrase("portion", "half [<some>] [{incoming}]", lambda incoming: (HALF, incoming))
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
        "(reduce | lower) ([all | any | the | that | this] [incoming] damage [{incoming}] | it) "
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
        "[you] (do not | will not) take [any] damage [{incoming}] "
        "| [you] [only] take (no | half=(half [the | of the])) damage [{incoming}] "
        "| you (can't (take damage | be damaged) | are (immune [to damage] | invulnerable))",
        lambda half, incoming: _prevent((HALF if half else t.ALL_OF_IT, incoming)),
    )
    g.phrase(
        "aside", "[you] take {n} <less> [damage] [{incoming}]", lambda n, incoming: _prevent((Number(n), incoming))
    )
    g.phrase(
        "aside",
        "(the | that) {source} (deal | do) ({n} <less> | no) damage [to you]",
        lambda source, n: _prevent((t.ALL_OF_IT if n is None else Number(n), Incoming(sources=source))),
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


def _cancelling(g: Grammar) -> None:
    g.shorthand(
        just_played="[that (was | is)] [just | being] played [by <a> <opponent> | by another player] "
        "| [that] (<a> <opponent> | another player) [just] (play | played) | as it is played"
    )
    g.phrase(
        "deed",
        "<cancel> [the effect of] [<an> | (an opponent | another player) 's] {card} ['s effect] [<just_played>]",
        lambda card: (Cancel(card),),
    )
    g.phrase(
        "deed",
        "<cancel> [<an>] {card} ((that target | targeting | aimed at | played (against | on)) you)",
        lambda card: (Heading(cue=_aimed(card)), Cancel(card)),
    )
    g.fixed("deed", "(cancel | counter | negate) (it | its effect)", (Cancel(t.DECK_CARDS),))
    g.fixed("aside", "(it | that card) (is canceled | have no effect | do nothing)", (Cancel(t.DECK_CARDS),))
    g.fixed(
        "deed",
        "(<cancel> | ignore) [the effect of] <an> chaos card ['s effect] "
        "| (is | are) (unaffected | not affected) by (it | <an> [chaos] card)",
        (Forbidden("a Chaos card resolves in full before anyone may react (TR-06), so it cannot be stopped"),),
    )
    g.fixed("deed", "<cancel> <an> [tribal] power", (Forbidden("a Tribal Power cannot be cancelled (TR-10)"),))
    g.fixed("deed", "(<cancel> | prevent) (that | the) (healing | heal | life gain | draw | discard)", (Deny(),))
    g.fixed(
        "aside",
        "(they | you) (do not (heal | discard | draw) [any [card] | it] "
        "| (heal | gain | discard) (no (life | card) | nothing))",
        (Deny(),),
    )
    g.phrase(
        "deed",
        "(change | switch) (the target of <an> {card} | <an> {card} 's target | (its | the) target) "
        "[to ((another | a (new | different)) [legal | valid] target [<chosen>] | {who})]",
        _retarget,
    )
    g.phrase(
        "deed",
        "<choose> a (new | different) [legal | valid] target for (<an> {card} [(that target | targeting) you] | it)",
        lambda card: _retarget(card, None),
    )
    g.phrase("deed", "(redirect | deflect) <an> {card} [(targeting | aimed at | that target) you] to {who}", _retarget)
    g.fixed("aside", "[this [card | attack] | it] can't be (canceled | countered)", (Heading(trait=t.UNCANCELLABLE),))
    g.fixed(
        "aside",
        "(reaction [card] can't be (played | used) | no reaction [card] (can | may) be (played | used) "
        "| (players | [your] opponent | they | the target | that player) can't "
        "(play reaction [card] | react | respond) "
        "| (no 1 | nobody) (can | may) (play reaction [card] | react | respond)) "
        "(in response [to <it>] | (against | to) <it>) "
        "| [<it>] can't be (reacted | responded) to",
        (Heading(trait=t.UNANSWERABLE),),
    )


def _aimed(card: Group) -> When:
    return When(AIM, YOU, cards=card)


def _retarget(card: Group | None, who: Who | None) -> Effects:
    return (Retarget(who or t.TARGET_PLAYER, card or t.ATTACKS),)
