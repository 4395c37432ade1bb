"""What a card can forbid for a while."""

from cardtable.cards.language.amounts import Number, Operation
from cardtable.cards.language.clauses import Clause, held_for, lasting_for
from cardtable.cards.language.effects import FOREVER, Lasting, Span
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.trees import Effects, altered
from cardtable.cards.language.who import DOER, YOU, Group, Pick, Who
from cardtable.games.tribes.language import terms as t
from cardtable.games.tribes.language.statics import Ban, Banned, Boost, Dial, Shift, lasts


def add(g: Grammar) -> None:
    for pattern, what, cards in (
        ("heal | (gain | regain | recover | restore) [any] <life> | be healed", Banned.HEAL, None),
        ("draw [any] [<more>] [card]", Banned.DRAW, None),
        ("draw [any] chaos card", Banned.CHAOS, None),
        ("attack", Banned.PLAY, t.ATTACKS),
        ("react", Banned.PLAY, t.card_group(t.REACTION)),
        ("(use | activate) [your | their | a] [tribal] power", Banned.POWER, None),
        ("prevent [or reflect] [any] damage", Banned.PREVENT, None),
        ("be attacked", Banned.TARGETED, t.ATTACKS),
        ("be targeted [by (opponents | other players)]", Banned.TARGETED, None),
        ("be (forced | made) to discard [card]", Banned.DISCARD, None),
    ):
        g.fixed("banned", pattern, Ban(DOER, what, cards))
    g.phrase(
        "banned",
        "(play | use) [any [more | other] | <a> | another | more] {card} [from (your | their) hand]",
        lambda card: Ban(DOER, Banned.PLAY, card),
    )
    g.phrase("banned", "be (targeted | the target) (by | of) {sort}", lambda sort: Ban(DOER, Banned.TARGETED, sort))
    g.phrase("bans", "{banned} [or {bans}]", lambda banned, bans: (Lasting(banned), *(bans or ())))
    g.phrase("deed", "can't {bans}", lambda bans: bans)
    g.phrase(
        "clause", "(no 1 | nobody | no player) (can | may) {bans} [{span}]", lambda bans, span: _nobody(bans, span)
    )
    g.fixed(
        "aside",
        "(no 1 | nobody | no player) (can | may) attack you",
        lasts(Ban(YOU, Banned.TARGETED, t.ATTACKS)),
    )
    g.phrase(
        "aside",
        "{sort} can't be (played | used) | no {sort} (can | may) be (played | used)",
        lambda sort: lasts(Ban(t.EACH_PLAYER, Banned.PLAY, sort)),
    )
    g.phrase(
        "aside",
        "{whose:holder} {card} can't be (canceled | countered)",
        lambda whose, card: lasts(Ban(whose, Banned.CANCELLED, card)),
    )
    g.phrase(
        "deed", "(skip | miss | lose) {own} [next] turn", lambda own: (Lasting(Ban(own, Banned.TURN), FOREVER, uses=1),)
    )
    g.phrase(
        "deed",
        "skip {own} next draw [step | phase]",
        lambda own: (Lasting(Ban(own, Banned.TURN_DRAW), FOREVER, uses=1),),
    )
    g.phrase(
        "deed",
        "(do not draw [a card] | skip {own} draw [step | phase])",
        lambda own: lasts(Ban(own or DOER, Banned.TURN_DRAW)),
    )
    g.fixed(
        "aside",
        "no (healing | <life> gain) [(is | are) (allowed | possible)] | <life> can't be (gained | healed | restored)",
        lasts(Ban(t.EACH_PLAYER, Banned.HEAL)),
    )
    g.phrase(
        "clause",
        "no {sort} [allowed] {span}",
        lambda sort, span: held_for(span, lasts(Ban(t.EACH_PLAYER, Banned.PLAY, sort))),
    )
    g.fixed("aside", "[tribal] powers can't be (used | activated)", lasts(Ban(t.EACH_PLAYER, Banned.POWER)))
    g.phrase(
        "deed",
        "can't play more than {n} card [<each_turn>]",
        lambda n: lasts(Shift(DOER, Dial.PLAYS, Number(n), Operation.AT_MOST)),
    )
    g.phrase(
        "aside",
        "{who} can't (attack=(attack) you | target you [with {card}] | play {card} (against | on | targeting) you)",
        _hands_off,
    )
    g.phrase(
        "aside",
        "(no {cards:source} [damage] | no damage) (can | may) be prevented",
        lambda cards: lasts(Boost(None, None, cards, sure=t.UNPREVENTABLE)),
    )


def _nobody(bans: Effects, span: Span | None) -> Clause | None:
    effects = bans if span is None else lasting_for(altered(span, whose=YOU) if span.whose == DOER else span, bans)
    return None if effects is None else Clause(t.EACH_PLAYER, effects, True)


def _hands_off(who: Who, attack: str | None, card: Group | None) -> Effects | None:
    if who == YOU or who.group == t.MONSTERS:
        return None
    everyone = who.pick is Pick.EACH and who.group in (t.PLAYERS, t.OPPONENTS) and not (who.test or who.rank)
    return lasts(Ban(YOU, Banned.TARGETED, t.ATTACKS if attack else card, None if everyone else who))
