"""Bonuses, bans and other effects that last, and effects on Treasures and turns."""

from cardtable.cards.language.amounts import ONE, TWO, Number, Operation, Outcome, Stat
from cardtable.cards.language.conditions import Compare, Relation
from cardtable.cards.language.effects import FOREVER, THIS_TURN, UNSAID_SPAN, Lasting, Select, Span
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.revisions import Scale
from cardtable.cards.language.sentence_words import Clause, lasting_for
from cardtable.cards.language.trees import Amount, Effects, Static, altered
from cardtable.cards.language.who import CANDIDATE, DOER, THAT, YOU, Group, Pick, Who
from cardtable.games.tribes.language import terms as t
from cardtable.games.tribes.language.card_effects import (
    Copy,
    EndTurn,
    ExtraTurn,
    PlayNow,
    RefreshPower,
    Reverse,
    TakeTreasure,
    Zone,
)
from cardtable.games.tribes.language.statics import Ban, Banned, Boost, Dial, Shift
from cardtable.games.tribes.language.words.answers import Incoming

ANY_HIT = Boost(None, None, None)
NO_LIMIT = Number(99)


def add(g: Grammar) -> None:
    g.shorthand(each_turn="(each | every | per | a) turn | (on | during) [each of] your turn")
    _boosts(g)
    _bans(g)
    _shifts(g)
    _turns(g)


def _lasts(static: Static, span: Span = UNSAID_SPAN) -> Effects:
    return (Lasting(static, span),)


def _boosts(g: Grammar) -> None:
    g.phrase(
        "hitter",
        "[all [of] | each of] {whose} ({source} | {source:card})",
        lambda whose, source: Boost(whose, None, source),
    )
    g.phrase("hitter", "[all | each | every] {source} [<in_play>]", lambda source: Boost(None, None, source))
    g.phrase(
        "hitter",
        "[all | each | every | any] {card} {definite} play",
        lambda card, definite: Boost(definite, None, card),
    )
    g.phrase(
        "hitter",
        "{whose} next {card} | the next {card} {definite} play",
        lambda whose, card, definite: Boost(whose or definite, None, card, next_card=True),
    )
    g.phrase(
        "hitter",
        "the next {card} [played [by anyone] | anyone play]",
        lambda card: Boost(None, None, card, next_card=True),
    )
    g.phrase(
        "hitter",
        "[all] {whose} drain [effect | card | attack]",
        lambda whose: Boost(whose, None, None, only_drain=True),
    )
    g.phrase(
        "hitter",
        "[all] damage [{definite} deal | [dealt] by {definite}] | [all] {whose} damage",
        lambda definite, whose: Boost(definite or whose, None, None),
    )
    g.phrase(
        "hitter",
        "[all] damage (dealt by | from) ({whose} {card} | {card:source})",
        lambda whose, card: Boost(whose, None, card),
    )
    g.phrase("against", "(to | against | on | targeting | that target) {who}", lambda who: _whoever(who))

    g.phrase("change", "(<deal> | get | have | gain | drain | hit for) {extra} [<damage> | <life>] [{each}]", _plus)
    g.phrase(
        "change",
        "(<deal> | get | have) ({n} <less> | - {n}) [<damage>]",
        lambda n: altered(ANY_HIT, operation=Operation.MINUS, amount=Number(n)),
    )
    g.phrase(
        "change",
        "<deal> ([that much] <more> damage [equal to {value}] | that much more)",
        lambda value: altered(ANY_HIT, amount=value or Outcome()),
    )
    g.phrase(
        "change",
        "(is | are) (increased | less=(reduced)) by {n}",
        lambda less, n: altered(ANY_HIT, operation=Operation.MINUS if less else Operation.PLUS, amount=Number(n)),
    )
    g.fixed(
        "change",
        "<deal> (double | twice [as much | the]) [damage] | (is | are) doubled",
        altered(ANY_HIT, operation=Operation.TIMES, amount=TWO),
    )
    g.fixed(
        "change", "<deal> half damage | (is | are) halved", altered(ANY_HIT, operation=Operation.OVER_DOWN, amount=TWO)
    )
    g.phrase("change", "{unstoppable}", lambda unstoppable: altered(ANY_HIT, sure=unstoppable))
    g.fixed(
        "change",
        "(gain | have | become [a] | count as [a] | is | are) drain | drain | heal you for [the | as much] damage (it deal | dealt | they deal)",
        altered(ANY_HIT, drain=True),
    )
    g.phrase(
        "aside",
        "{hitter} [{against}] [{span}] [also | each] {change} [{late:against}] [and [also] {second:change}]",
        _boost,
    )
    g.phrase(
        "aside",
        "the first {card} {definite} play (each | every) turn {change} | {whose} first {card} (each | every) turn {change}",
        _first_card,
    )
    g.phrase("aside", "{whose} next {n} {card} [{span}] [each] {change}", _next_few)
    g.phrase(
        "aside",
        "add ({number} [damage] | {number:measured}) to [the damage of] {hitter}",
        lambda number, hitter: _boost(hitter, None, None, altered(ANY_HIT, amount=number), None, None),
    )
    g.phrase(
        "aside",
        "give {hitter} [{span}] {extra} [damage]",
        lambda hitter, span, extra: _boost(hitter, None, span, _plus(extra, None), None, None),
    )
    g.phrase(
        "aside",
        "double the damage (of | from) {hitter}",
        lambda hitter: _boost(hitter, None, None, altered(ANY_HIT, operation=Operation.TIMES, amount=TWO), None, None),
    )
    g.phrase(
        "aside",
        "+ {n} damage ({against} | (on | to | for) {hitter})",
        lambda n, against, hitter: _boost(
            hitter or Boost(YOU, None, t.DECK_CARDS), against, None, altered(ANY_HIT, amount=Number(n)), None, None
        ),
    )
    g.phrase(
        "deed",
        "<deal> {extra} <damage> [with ({whose} | all your) {card}] [{against}]",
        lambda extra, whose, card, against: _lasts(Boost(DOER, against, card or t.DECK_CARDS, amount=extra)),
    )
    g.phrase(
        "deed",
        "take ({extra} | double=(double)) <damage> [from (all sources | (any | every) source | everything | {whose} {card} | {origin})]",
        _weakness,
    )
    g.phrase("hitter", "[all] {source} damage", lambda source: Boost(None, None, source))


def _whoever(who: Who) -> Who:
    """In "+2 damage against a Monster", no Monster is chosen."""
    return (
        Who(Pick.EACH, who.group, who.test)
        if who.pick is Pick.TARGET and (who.test or who.group == t.MONSTERS)
        else who
    )


def _plus(extra: Amount, each: Amount | None) -> Boost:
    return altered(ANY_HIT, amount=extra if each is None else Scale(Operation.TIMES, each).applied(extra))


def _boost(
    hitter: Boost, against: Who | None, span: Span | None, change: Boost, late: Who | None, second: Boost | None
) -> Effects | None:
    if second is not None:
        if change.amount and second.amount:
            return None
        numbered = second if second.amount else change
        change = altered(numbered, sure=change.sure | second.sure, drain=change.drain or second.drain)
    boost = altered(
        hitter,
        to=against or late,
        operation=change.operation,
        amount=change.amount,
        sure=change.sure,
        drain=change.drain,
    )
    effects = (Lasting(boost, uses=1 if boost.next_card else 0),)
    if span is None:
        return effects
    return lasting_for(
        altered(span, whose=YOU if hitter.by in (None, YOU) else THAT) if span.whose == DOER else span, effects
    )


def _first_card(card: Group, definite: Who | None, whose: Who | None, change: Boost) -> Effects:
    return (Lasting(altered(change, by=definite or whose, sources=card, next_card=True), once_a_turn=True),)


def _next_few(whose: Who, n: int, card: Group, span: Span | None, change: Boost) -> Effects:
    return (Lasting(altered(change, by=whose, sources=card, next_card=True), span or UNSAID_SPAN, uses=n),)


def _weakness(
    extra: Amount | None, double: str | None, whose: Who | None, card: Group | None, origin: Incoming | None
) -> Effects:
    sources = card or (origin.sources if origin else None)
    return _lasts(Boost(whose, DOER, sources, Operation.TIMES if double else Operation.PLUS, extra or TWO))


def _bans(g: Grammar) -> None:
    for pattern, what, cards in (
        ("heal | (gain | regain | recover) <life> | be healed", Banned.HEAL, None),
        ("draw [any] [card]", Banned.DRAW, None),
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
        "((no 1 | nobody | no player) (can | may) | (opponents | other players) can't) attack you",
        _lasts(Ban(YOU, Banned.TARGETED, t.ATTACKS)),
    )
    g.phrase(
        "aside",
        "{sort} can't be (played | used) | no {sort} (can | may) be (played | used)",
        lambda sort: _lasts(Ban(t.EACH_PLAYER, Banned.PLAY, sort)),
    )
    g.phrase(
        "aside",
        "{whose} {card} can't be (canceled | countered)",
        lambda whose, card: _lasts(Ban(whose, Banned.CANCELLED, card)),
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
        lambda own: _lasts(Ban(own or DOER, Banned.TURN_DRAW)),
    )


def _nobody(bans: Effects, span: Span | None) -> Clause | None:
    effects = bans if span is None else lasting_for(altered(span, whose=YOU) if span.whose == DOER else span, bans)
    return None if effects is None else Clause(t.EACH_PLAYER, effects, True)


def _shifts(g: Grammar) -> None:
    g.phrase("added", "{extra}", lambda extra: extra)
    g.fixed("added", "another | an <more> | a second", ONE)
    g.phrase(
        "deed",
        "play [up to] {added} {card} [always=(<each_turn>)]",
        lambda added, card, always: _plays(added, card, always),
    )
    g.phrase("deed", "play any number of {card}", lambda card: _plays(NO_LIMIT, card, None))
    g.phrase("deed", "(get | gain | have) {added} (play | action)", lambda added: _plays(added, t.DECK_CARDS, None))
    g.fixed(
        "aside",
        "this [card | attack] do not count (toward | towards | against | as 1 of) (your | the) [card] (play [limit] | limit) [[for] this turn | for the turn]",
        _lasts(Shift(YOU, Dial.PLAYS, ONE), THIS_TURN),
    )
    g.phrase(
        "deed",
        "[can | may] (only play | play only | play (at most | no more than)) {n} card",
        lambda n: _lasts(Shift(DOER, Dial.PLAYS, Number(n), Operation.AT_MOST)),
    )
    g.phrase("deed", "play {n} <less> card", lambda n: _lasts(Shift(DOER, Dial.PLAYS, Number(n), Operation.MINUS)))
    g.phrase(
        "deed",
        "draw {added} card (<each_turn> | during your draw [step | phase])",
        lambda added: _lasts(Shift(DOER, Dial.DRAWS, added)),
    )
    g.phrase(
        "deed",
        "draw {added} card {span}",
        lambda added, span: _lasts(Shift(DOER, Dial.DRAWS, added), span) if span.during else None,
    )
    g.phrase("deed", "draw {n} <less> card", lambda n: _lasts(Shift(DOER, Dial.DRAWS, Number(n), Operation.MINUS)))
    g.shorthand(hand_limit="(maximum | max) hand size | hand (limit | size [limit])")
    g.phrase(
        "aside",
        "{whose} <hand_limit> ((is (increased | raised) | increase | go up) by | is +) {n}",
        lambda whose, n: _lasts(Shift(whose, Dial.HAND_LIMIT, Number(n))),
    )
    g.phrase(
        "aside",
        "increase your <hand_limit> by {n} | + {n} [to your] <hand_limit>",
        lambda n: _lasts(Shift(YOU, Dial.HAND_LIMIT, Number(n))),
    )
    g.phrase(
        "aside",
        "{whose} <hand_limit> is (reduced | lowered) by {n}",
        lambda whose, n: _lasts(Shift(whose, Dial.HAND_LIMIT, Number(n), Operation.MINUS)),
    )
    g.phrase(
        "aside",
        "{whose} <hand_limit> (is | become) {n}",
        lambda whose, n: _lasts(Shift(whose, Dial.HAND_LIMIT, Number(n), None)),
    )
    g.fixed("deed", "have no <hand_limit>", _lasts(Shift(DOER, Dial.HAND_LIMIT, NO_LIMIT, None)))
    g.phrase(
        "aside",
        "(all healing | {whose} (healing | heal [effect])) (is | are) (doubled | increased by {n})",
        lambda whose, n: _lasts(
            Shift(
                whose or t.EACH_PLAYER,
                Dial.HEALING,
                TWO if n is None else Number(n),
                Operation.TIMES if n is None else Operation.PLUS,
            )
        ),
    )
    g.phrase(
        "aside",
        "{whose} (healing | heal) [effect | card] (heal | restore) {extra} [<life>]",
        lambda whose, extra: _lasts(Shift(whose, Dial.HEALING, extra)),
    )
    g.phrase(
        "aside",
        "{whose} (prevent effect | prevention [effect] | reaction [card]) prevent {extra} [damage]",
        lambda whose, extra: _lasts(Shift(whose, Dial.PREVENTION, extra)),
    )
    g.phrase(
        "aside",
        "{whose} [tribe ['s]] [chaos] trigger (may | can) (fire | trigger | happen) ({added} time | twice) [(each | per | a) round | between turn]",
        lambda whose, added: _lasts(Shift(whose, Dial.TRIGGERS, added or ONE)),
    )
    g.phrase(
        "deed",
        "(go | become | are | is | count as) chaotic at {n} [<life>] [or <less>] [<life>] [instead of 5]",
        lambda n: _lasts(Shift(DOER, Dial.CHAOTIC_AT, Number(n), None)),
    )
    g.fixed(
        "deed",
        "(go | become | are | is | count as) chaotic [(regardless of | no matter) (your | their) <life>]",
        _lasts(Shift(DOER, Dial.CHAOTIC_AT, Number(999), None)),
    )


def _plays(added: Amount, card: Group, always: str | None) -> Effects | None:
    if not card.kinds & t.ON_TURN:
        return None
    only = None if card.kinds & t.ON_TURN == t.ON_TURN else card
    return _lasts(Shift(DOER, Dial.PLAYS, added, cards=only), FOREVER if always else UNSAID_SPAN)


def _turns(g: Grammar) -> None:
    g.phrase(
        "deed",
        "play <a> {card} (from your (hand | discards=(<discards>)) [<now> | for free] | <now> | for free) [(against | at | on | targeting) {definite}] [as [if it were] a reaction [card] | as if it were in your hand]",
        _play_now,
    )
    g.phrase(
        "deed",
        "(copy | repeat) [the effect of] (the (last | most recent) {card} [[that] (you=(you) | anyone | <a> opponent=(<opponent>)) [have]] [played] | your you=(last) {card})",
        _copy,
    )
    g.shorthand(treasure="(<a> | target | any [1]) treasure [card] [<chosen>] [<in_play>]")
    g.phrase(
        "deed",
        "(destroy | steal=(steal | take | gain control of)) (<treasure> [(from | of | held by | controlled by | belonging to) {who} | {who} (control | own | have)] | [1 of] {who} 's treasure | 1 of their=(their) treasure)",
        _treasure,
    )
    g.phrase(
        "aside",
        "<choose> <a> treasure [{who} (control | own | have)] (and | ,) (destroy | steal=(steal | take)) it",
        _treasure,
    )
    g.phrase(
        "deed",
        "(destroy | steal=(steal)) an (enemy | opposing) treasure",
        lambda steal: _treasure(steal, t.TARGET_PLAYER),
    )
    g.fixed(
        "aside",
        "destroy (all | every) treasure [<in_play>] | all treasure (is | are) destroyed",
        (TakeTreasure(t.EACH_PLAYER, every=True),),
    )
    g.fixed(
        "deed",
        "(lose | sacrifice) <a> treasure | (destroy | sacrifice | lose) 1 of your treasure",
        (TakeTreasure(DOER),),
    )
    g.phrase(
        "deed",
        "(refresh | regain | restore | recharge | ready | reset | get back) {own} [used] [tribal] power "
        "| use ({own} [tribal] power | it) (again | a second time | (1 | an) <more> time | once more) [this game]",
        lambda own: (RefreshPower(own or DOER),),
    )
    g.fixed("aside", "[you] (take | get) (an <more> | another) turn [after this [1 | turn]]", (ExtraTurn(),))
    g.fixed(
        "aside",
        "end (your | the [current]) turn [<now>] | (your | the [current] | the (active | current) player 's) turn [<now>] end [<now>]",
        (EndTurn(),),
    )
    g.fixed(
        "aside",
        "reverse [the] (turn order | direction of play | play order) [for the rest of the game] | [the] turn order (is reversed | reverse)",
        (Reverse(),),
    )
    g.fixed(
        "aside",
        "(keep | leave | put | place) this [card] (in front of you | in play) | this [card] (stay | remain) (<in_play> | in front of you)",
        (),
    )
    g.phrase(
        "aside",
        "(put | place | attach | leave) this [card] (in front of | on | to) {who}",
        lambda who: None if who == YOU else (Select(who),),
    )


def _play_now(card: Group, discards: str | None, definite: Who | None) -> Effects | None:
    if not card.kinds & t.ON_TURN:
        return None
    return (PlayNow(t.card_group(card.kinds & t.ON_TURN), Zone.DISCARDS if discards else Zone.HAND, definite),)


def _copy(card: Group, you: str | None, opponent: str | None) -> Effects | None:
    players = Group("you", t.SELF) if you else Group("an opponent", t.OPPONENT) if opponent else Group("anyone", -1)
    return (Copy(players, t.card_group(card.kinds & t.ON_TURN)),) if card.kinds & t.ON_TURN else None


def _treasure(steal: str | None, who: Who | None, their: str | None = None) -> Effects:
    """The holder is the target."""
    holder = THAT if their else who or Who(Pick.TARGET, t.OPPONENTS if steal else t.PLAYERS)
    if holder.pick is Pick.TARGET:
        group = t.OPPONENTS if holder.group == t.FOES else holder.group
        holder = altered(holder, group=group, test=Compare(Stat(t.TREASURES, CANDIDATE), Relation.AT_LEAST, ONE))
    return (TakeTreasure(holder, bool(steal)),)
