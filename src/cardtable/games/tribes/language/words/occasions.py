"""What follows "when"."""

from cardtable.cards.language.amounts import Number
from cardtable.cards.language.clauses import done_by
from cardtable.cards.language.conditions import Relation
from cardtable.cards.language.effects import Heading, Lasting, Part, Whenever
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.shared_words import Bound
from cardtable.cards.language.trees import Condition, Effects, altered
from cardtable.cards.language.who import THAT, YOU, Group, Who
from cardtable.games.tribes.language import cues as c
from cardtable.games.tribes.language import terms as t
from cardtable.games.tribes.language.cues import When


def add(g: Grammar) -> None:
    g.phrase(
        "party",
        "{start:here} {definite}",
        lambda start, definite: (
            t.EACH_OPPONENT
            if definite == t.TARGET_PLAYER and start.word != "target" and "target" not in start.rest.lower().split()[:2]
            else definite
        ),
    )
    g.phrase("party", "{anyone} [{limited}]", _party)
    g.fixed("cue", "attacked", _attacks(t.EACH_OPPONENT, YOU))
    g.phrase("cue", "targeted [by <a> {card}]", lambda card: _played(t.EACH_OPPONENT, card or t.DECK_CARDS, YOU))
    g.phrase(
        "cue",
        "((damaged | hit) | taking {size}) [(by | from) {cause}]",
        lambda size, cause: _hit(cause, YOU, None, size),
    )
    g.fixed("cue", "healed | healing", When(c.HEAL, YOU))
    g.shorthand(would="would=(would | (is | are) about to | try to | will)", be="is | are | get | be")
    _damage(g)
    _cards(g)


def _party(anyone: Who, limited: Condition | None) -> Who:
    return altered(anyone, test=limited)


def _damage(g: Grammar) -> None:
    g.phrase("cause", "{origin}", lambda origin: When(c.DAMAGE, by=origin.by, cards=origin.sources))
    g.phrase(
        "cause",
        "{party} ['s {source}]",
        lambda party, source: When(c.DAMAGE, by=party, cards=source) if party.group != t.MONSTERS else None,
    )
    g.phrase("size", "[any | {bound} | lethal=(lethal | fatal)] damage [at once | in (1 | a single) hit]", _size)
    g.phrase(
        "cue",
        "{party} [<would>] ((take | have taken | took) {size} | (<be> | have been) dealt {size} "
        "| (<be> | have been) (damaged | hit)) [(from | by) {cause}]",
        lambda party, would, size, cause: _hit(cause, party, would, size),
    )
    g.phrase(
        "cue",
        "{cause} [<would>] (deal [its] {size} [to {party}] | deal {party} {size} | (damage | hit) {party})",
        lambda cause, would, size, party: _hit(cause, party, would, size),
    )
    g.phrase("cue", "damage <would> be dealt to {party}", lambda would, party: _hit(None, party, would, None))
    g.phrase(
        "cue",
        "{party} deal {size} with <a> {source} | 1 of {whose} {source} deal {size}",
        lambda party, whose, size, source: _hit(When(c.DAMAGE, by=party or whose, cards=source), None, None, size),
    )
    g.shorthand(zero="0 [or (<less> | below)] [<life>] [or (<less> | below)] | less than 1")
    lethal = When(c.DAMAGE, lethal=True)
    g.phrase(
        "cue",
        "{party} <would> (be (eliminated | killed | knocked out | defeated | reduced to <zero>) | die "
        "| lose [the game] | (drop | go | fall) to <zero> | (reach | hit) <zero>) [by {cause}]",
        lambda party, would, cause: _hit(cause, party, would, lethal),
    )
    g.phrase(
        "cue",
        "{whose} <life> <would> (be reduced to | (drop | go | fall) to | reach | hit) <zero>",
        lambda whose, would: _hit(None, whose, would, lethal),
    )
    g.phrase(
        "cue",
        "({cause} | damage) <would> ((eliminate | kill | defeat) you | knock you out "
        "| (reduce | bring | drop | take) (you | your <life>) to <zero>)",
        lambda cause, would: _hit(cause, YOU, would, lethal),
    )
    for pattern, kind in (
        ("heal [<life>] | (gain | regain | recover | restore) [any] <life> | <be> healed", c.HEAL),
        ("lose [any] <life>", c.LOSE_LIFE),
        ("drain [<life>] [from (<a> <opponent> | a player)]", c.DRAIN),
        ("(prevent | block) [or reflect] [any] damage", c.PREVENT),
        ("reflect [any] damage", c.REFLECT),
        ("draw (a card | cards | 1 or more card)", c.DRAW),
        ("discard [a card | cards | 1 or more card]", c.DISCARD),
        ("cancel a card", c.CANCEL),
        ("(draw | resolve) (a chaos card | [a card] from <chaos_deck>)", c.DRAW_CHAOS),
        ("<be> eliminated", c.ELIMINATE),
        ("(go | become) chaotic", c.GO_CHAOTIC),
    ):
        g.phrase(
            "cue",
            f"{{party}} [<would>] ({pattern})",
            lambda party, would, kind=kind: When(kind, party, would=bool(would)),
        )
    g.phrase(
        "cue",
        "{party} draw (an <more> card | <more> cards "
        "| [a card | cards] outside [of] (your | their) draw (step | phase))",
        lambda party: When(c.DRAW, party, t.EACH_PLAYER),
    )
    g.phrase(
        "cue",
        "{by:party} [<would>] (make | force | cause) {party} [to] discard [a card | cards]",
        lambda by, would, party: When(c.DISCARD, party, by, would=bool(would)),
    )
    g.phrase(
        "cue",
        "{party} [<would>] <be> (forced | made) to discard [a card | cards]",
        lambda party, would: When(c.DISCARD, party, t.EACH_OPPONENT if party == YOU else None, would=True),
    )
    g.phrase("cue", "{party} (defeat | kill | slay) a monster", lambda party: When(c.DEFEAT, t.EACH_MONSTER, party))
    g.phrase(
        "cue",
        "(a | any) monster (is (defeated | killed | slain) [by {party}] | die)",
        lambda party: When(c.DEFEAT, t.EACH_MONSTER, party),
    )
    g.fixed(
        "cue",
        "a monster ((enter | come into) play | appear | is (drawn | summoned | revealed) [from <chaos_deck>])",
        When(c.SUMMON, t.EACH_MONSTER),
    )
    g.fixed("cue", "a chaos card (is (drawn | resolved) | resolve)", When(c.DRAW_CHAOS, t.EACH_PLAYER))
    g.phrase(
        "cue",
        "a monster [<would>] (deal [its] damage to | damage | hit | attack) you at the <start> of your turn",
        lambda would: When(c.DAMAGE, YOU, cards=t.card_group(t.MONSTER_CARD), would=bool(would)),
    )


def _size(bound: Bound | None, lethal: str | None) -> When | None:
    if bound is None:
        return When(c.DAMAGE, lethal=bool(lethal))
    if not isinstance(bound.amount, Number) or bound.relation not in (Relation.AT_LEAST, Relation.ABOVE):
        return None
    least = bound.amount.value + (bound.relation is Relation.ABOVE)
    return When(c.DAMAGE, at_least=least if least > 1 else 0)


def _hit(cause: When | None, party: Who | None, would: str | None, size: When | None) -> When:
    source = cause or When(c.DAMAGE)
    return altered(size or When(c.DAMAGE), unit=party, by=source.by, cards=source.cards, would=bool(would))


def _cards(g: Grammar) -> None:
    g.phrase(
        "cue",
        "{party} (play | use | have played) (<a> | any) {card} "
        "[(against | on | targeting | that target | at) {target:party}]",
        _played,
    )
    g.phrase(
        "cue",
        "(<a> | any) {card} (is played [(against | on) {target:party}] "
        "| [is] (targeting | target | aimed at | against) {target:party})",
        lambda card, target: _played(t.EACH_OPPONENT if target else t.EACH_PLAYER, card, target),
    )
    g.phrase("cue", "{party} 's {card} target {target:party}", _played)
    g.phrase(
        "cue",
        "{party} (use | activate) (a | your | their) [tribal] power",
        lambda party: When(c.PLAY, party, cards=t.card_group(t.POWER)),
    )
    g.phrase("cue", "{party} attack [{target:party} | another]", _attacks)
    g.phrase(
        "cue",
        "{target:party} <be> attacked [by {party}]",
        lambda target, party: _attacks(party or t.EACH_OPPONENT, target),
    )
    g.phrase(
        "cue",
        "{party} target {target:party} [with <a> {card}]",
        lambda party, target, card: _played(party, card or t.DECK_CARDS, target),
    )
    g.phrase(
        "cue",
        "{target:party} (<be> targeted [by (<a> | <a> <opponent> 's) {card}] "
        "| (is | are | become) the target of <a> {card})",
        lambda target, card: _played(t.EACH_OPPONENT, card or t.DECK_CARDS, target),
    )
    g.phrase(
        "statement",
        "(<when> | after) (you (gain | take | claim | get | defeat | win) this [treasure | monster] "
        "| [this [monster | treasure] is] (defeated | claimed | gained)) {statement}",
        lambda statement: statement,
    )
    g.phrase(
        "statement",
        "{steps} (<when> | after) you (gain | take | claim | get | defeat | win) this [treasure | monster]",
        lambda steps: steps,
    )
    g.phrase(
        "statement",
        "(anyone | [any | each] (player | opponent) | whoever) [who | that] attack you {action}",
        lambda action: _on_attackers(action),
    )
    g.phrase("trigger", "_ {cue} : {statement}", lambda cue, statement: (Lasting(Whenever(cue, Part(statement))),))
    g.phrase("cue", "_ damage [taken]", lambda: When(c.DAMAGE, YOU))
    g.fixed(
        "cue", "_ (would die | would be eliminated | lethal [damage])", When(c.DAMAGE, YOU, would=True, lethal=True)
    )
    g.phrase("statement", "in response to {cue} , {statement}", lambda cue, statement: (Heading(cue=cue), *statement))
    g.phrase(
        "statement",
        "[<play_it>] in response to (<a> | any | (an opponent | another player) 's) {card} [, {statement}]",
        lambda card, statement: (Heading(cue=_played(t.EACH_OPPONENT, card, None)), *(statement or ())),
    )
    g.phrase("cue", "_ {party} (attacking | targeting) {target:party}", _attacks)
    g.phrase("statement", "the next player (to | who | that) play <a> {card} {action}", _on_the_next_player)
    g.phrase("cue", "_ (took | take) {size}", lambda size: _hit(None, YOU, None, size))


def _on_attackers(action: Effects) -> Effects | None:
    effects = done_by(THAT, action)
    return None if effects is None else (Lasting(Whenever(_attacks(t.EACH_OPPONENT, YOU), Part(effects))),)


def _on_the_next_player(card: Group, action: Effects) -> Effects | None:
    effects = done_by(THAT, action)
    return None if effects is None else (Lasting(Whenever(_played(t.EACH_PLAYER, card, None), Part(effects)), uses=1),)


def _played(party: Who, card: Group, target: Who | None) -> When:
    return When(c.PLAY, party, cards=card) if target is None else When(c.AIM, target, party, card)


def _attacks(party: Who, target: Who | None) -> When:
    if party.group == t.MONSTERS:
        return When(c.DAMAGE, target, cards=t.card_group(t.MONSTER_CARD), would=True)
    return _played(party, t.ATTACKS, target)
