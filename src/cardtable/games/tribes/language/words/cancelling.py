"""Cancelling a card, changing its target, and denying healing, a draw or a discard."""

from dataclasses import dataclass

from cardtable.cards.language.amounts import Outcome
from cardtable.cards.language.effects import Heading, Lasting, Part, Whenever
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.revisions import Instead
from cardtable.cards.language.trees import Effects, altered
from cardtable.cards.language.who import THAT, YOU, Group, Pick, Who
from cardtable.games.tribes.language import terms as t
from cardtable.games.tribes.language.card_effects import Move, Zone
from cardtable.games.tribes.language.cues import AIM, ANY_TIME, DISCARD, DRAIN, HEAL, PLAY, When
from cardtable.games.tribes.language.life_effects import Cancel, Deny, Retarget
from cardtable.games.tribes.language.words.piles import Understood

_COLUMNS = 'a Monster has the type Monster, with "health" and "damage" in columns, and only its Treasure as text'


@dataclass(frozen=True, slots=True)
class Forbidden:
    """A sentence that is understood, and that the rules do not allow."""

    reason: str

    def instruction(self) -> str:
        return self.reason


def add(g: Grammar) -> None:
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
    g.fixed("deed", "(cancel | counter | negate) (it | its effect | (that | the) effect)", (Cancel(t.DECK_CARDS),))
    g.fixed(
        "aside",
        "(it | (that | the) (attack | utility | reaction) [card] | that card | its effect) "
        "(is (canceled | negated) | have no effect | do nothing | fail) "
        "[and [is] (discarded | (placed | put | sent | go) (in | into | to) <whose_discards>)]",
        (Cancel(t.DECK_CARDS),),
    )
    g.fixed(
        "deed",
        "(<cancel> | ignore) [the effect of] <an> chaos card ['s effect] [as it is drawn] "
        "| (is | are) (unaffected | not affected) by (it | <an> [chaos] card)",
        (Forbidden("a Chaos card resolves in full before anyone may react (TR-06), so it cannot be stopped"),),
    )
    g.fixed("deed", "<cancel> <an> [tribal] power", (Forbidden("a Tribal Power cannot be cancelled (TR-10)"),))
    g.fixed("deed", "(<cancel> | prevent) (that | the) (healing | heal | life gain | draw | discard)", (Deny(),))
    g.fixed(
        "aside",
        "(they | you) (do not (heal | discard | draw) [any [card] | it] "
        "| (heal | gain | discard) (no (<life> | card) | nothing | none) [instead])",
        (Deny(),),
    )
    g.phrase(
        "deed",
        "(change | switch) (the target of <an> {card} [with a single target] | <an> {card} 's target "
        "| (its | the) target) "
        "[to ((another | a (new | different)) [legal | valid] target [<chosen>] | {who})]",
        _retarget,
    )
    g.phrase(
        "deed",
        "<choose> a (new | different) [legal | valid] target for "
        "(<an> {card} [at_you=((that target | targeting) you)] | it)",
        lambda card, at_you: _retarget(card, None, at_you),
    )
    g.phrase(
        "deed",
        "(redirect | deflect) <an> {card} [at_you=((targeting | aimed at | that target) you)] to {who}",
        _retarget,
    )
    g.fixed("aside", "[this [card | attack] | it] can't be (canceled | countered)", (Heading(trait=t.UNCANCELLABLE),))
    g.fixed(
        "aside",
        "(reaction [card] can't be (played | used) | no reaction [card] (can | may) be (played | used) "
        "| (players | [your] opponent | they | the target | that player) can't "
        "(play [any] reaction [card] | react | respond) "
        "| (no 1 | nobody) (can | may) (play reaction [card] | react | respond)) "
        "(in response [to <it> ['s activation]] | (against | to) <it>) "
        "| [<it>] can't be (reacted | responded) to",
        (Heading(trait=t.UNANSWERABLE),),
    )
    g.fixed(
        "aside",
        "(it | the canceled card | that card) (is (discarded | (placed | put) (in | into) <whose_discards>) "
        "| go to <whose_discards>) [(with no | without [having] [any]) effect]",
        (Understood(Cancel),),
    )
    g.shorthand(whose_discards="(the | their | its owner 's) <discards>")
    g.fixed("deed", "(stop | prevent) them from (doing so | healing)", (Deny(),))
    g.phrase(
        "deed",
        "<choose> {who} ((to be | to become | as) (the | its) [new] target | to be targeted) [instead]",
        lambda who: _retarget(None, _anew(who)),
    )
    g.phrase(
        "aside",
        "(it | (the | that) attack [card]) (target | hit) {who} instead [of you] "
        "| {who} become (the | its) [new] target [instead]",
        lambda who: _retarget(None, _anew(who)),
    )
    g.phrase(
        "plain",
        "(they | that player | that opponent) discard [that many [card]] instead",
        lambda: (Instead((Move(THAT, Zone.HAND, Zone.DISCARDS, Outcome((t.HAPPENED,))),)),),
    )
    g.fixed("statement", "<play_it> (at any time | anytime | any time)", (Heading(cue=ANY_TIME),))
    g.fixed("aside", "uncancellable | uncancelable | uncounterable", (Heading(trait=t.UNCANCELLABLE),))
    g.phrase(
        "deed",
        "<cancel> [<an>] {card} that (would deal | deal) {size} [you=(to you)]",
        lambda card, size, you: (
            Heading(cue=altered(size, unit=YOU if you else None, by=t.EACH_OPPONENT, cards=card, would=True)),
            Cancel(card),
        ),
    )
    g.phrase(
        "deed",
        "<cancel> [<an>] reaction [card] [[that (was | is)] played] {answering}",
        lambda answering: (Heading(cue=answering), Cancel(t.card_group(t.REACTION))),
    )
    g.phrase(
        "answering",
        "(in response to | against | to) (your | 1 of your) {card}",
        lambda card: When(PLAY, t.EACH_OPPONENT, cards=t.card_group(t.REACTION), answering=card),
    )
    g.phrase(
        "cue",
        "(<a> <opponent> | another player | a player) (play <a> reaction [card] | react | respond) {answering} "
        "| a reaction [card] is played {answering}",
        lambda answering: answering,
    )
    g.fixed("sentence", "no reaction [card] [allowed]", (Heading(trait=t.UNANSWERABLE),))
    g.phrase(
        "deed",
        "<cancel> [<an>] {card} that [would] (make you | force you to | cause you to) discard [a card | cards]",
        lambda card: (Heading(cue=When(DISCARD, YOU, t.EACH_OPPONENT, card, would=True)), Cancel(card)),
    )
    g.fixed(
        "deed",
        "(<cancel> | prevent) (an opponent | another player | a player) 's (healing | heal | life gain) "
        "| (stop | prevent) (an opponent | another player | a player) from (healing | gaining <life>)",
        (Heading(cue=When(HEAL, t.EACH_OPPONENT, would=True)), Deny()),
    )
    g.fixed(
        "deed",
        "<cancel> <an> drain [effect | card | attack]",
        (Heading(cue=When(DRAIN, t.EACH_OPPONENT, would=True)), Cancel(t.DECK_CARDS)),
    )
    g.fixed("aside", "you do not have to [discard]", (Deny(),))
    g.phrase(
        "deed",
        "(cancel | counter | negate) the next {card} "
        "([that] (<a> <opponent> | another player) play | played by (<a> <opponent> | another player) "
        "| [that] they=(they | that player) play)",
        _cancel_the_next,
    )
    g.phrase(
        "deed", "return <an> {card} [<just_played>] to its owner 's hand", lambda card: (Cancel(card, to_hand=True),)
    )
    g.fixed(
        "deed",
        "(<cancel> | prevent) (a | an | any) (heal | healing [effect])",
        (Heading(cue=When(HEAL, t.EACH_OPPONENT, would=True)), Deny()),
    )
    g.phrase("sentence", "monster [with] {n} <life> [[and] {n} damage]", lambda n: (Forbidden(_COLUMNS),))


def _cancel_the_next(card: Group, they: str | None) -> Effects:
    cue = When(PLAY, THAT if they else t.EACH_OPPONENT, cards=card)
    return (Lasting(Whenever(cue, Part((Cancel(card),))), uses=1),)


def _aimed(card: Group) -> When:
    return When(AIM, YOU, cards=card)


def _retarget(card: Group | None, who: Who | None, at_you: str | None = None) -> Effects:
    retarget = Retarget(who or t.TARGET_PLAYER, card or t.ATTACKS)
    return (Heading(cue=_aimed(retarget.cards)), retarget) if at_you else (retarget,)


def _anew(who: Who) -> Who:
    """ "A different player" differs from the answered card's target, and not from any of this one's."""
    return altered(who, other=False) if who.pick is Pick.TARGET else who
