"""Effects on turns, Treasures and Powers, and playing or copying another card."""

from cardtable.cards.language.amounts import ONE, Stat
from cardtable.cards.language.clauses import Clause
from cardtable.cards.language.conditions import Both, Compare, Relation
from cardtable.cards.language.effects import Select, Span, Until
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.trees import Effects, altered, find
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
from cardtable.games.tribes.language.words.people import THAT_TURN


def add(g: Grammar) -> None:
    g.phrase(
        "deed",
        "play <a> {card} (from your (hand | discards=(<discards>)) [<now> | for free] | <now> | for free) "
        "[(against | at | on | targeting) {definite}] [as [if it were] a reaction [card] | as if it were in your hand]",
        _play_now,
    )
    g.phrase(
        "deed",
        "(copy | repeat) [the effect of] (the (last | most recent) {card} "
        "[[that] (you=(you) | anyone | <a> opponent=(<opponent>)) [have]] [played] | your you=(last) {card})",
        _copy,
    )
    g.shorthand(treasure="(<a> | target | any [1]) treasure [card] [<chosen>] [<in_play>]")
    g.phrase(
        "deed",
        "(destroy | steal=(steal | take | gain control of)) "
        "(<treasure> [(from | of | held by | owned by | controlled by | belonging to | that belong to | in front of) "
        "{who} | {who} (control | own | have)] "
        "| [1 of] {who} 's treasure | 1 of their=(their) treasure)",
        _treasure,
    )
    g.phrase(
        "aside",
        "<choose> (<a> | any) treasure [card] [<in_play> | {who} (control | own | have) "
        "| (held by | owned by | belonging to | that belong to) {who}] (and | ,) (destroy | steal=(steal | take)) it",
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
        "(lose | sacrifice | discard) <a> treasure [of (your | their) choice] "
        "| (destroy | sacrifice | lose | discard) 1 of your [own] treasure "
        "| (sacrifice | lose | discard) 1 of their [own] treasure",
        (TakeTreasure(DOER, by_holder=True),),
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
        "end (your | the [current]) turn [<now>] "
        "| (your | the [current] | the (active | current) player 's) turn [<now>] end [<now>]",
        (EndTurn(),),
    )
    g.fixed(
        "aside",
        "reverse [the] (turn order | direction of play | play order) [for the rest of the game] "
        "| [the] turn order (is reversed | reverse) [for the rest of the game]",
        (Reverse(),),
    )
    g.fixed(
        "aside",
        "(keep | leave | put | place | play) [this [card]] [face up] (in front of you | in play) "
        "| this [card] (stay | remain) (<in_play> | in front of you)",
        (),
    )
    g.phrase(
        "aside",
        "(put | place | attach | leave) this [card] [face up] (in front of | on | to) {who}",
        lambda who: None if who == YOU else (Select(who),),
    )
    g.phrase(
        "clause",
        "{who} [must] {agrees} destroy (<a> treasure (they (control | own | have) | of their choice) "
        "| 1 of their [own] treasure)",
        lambda who, agrees: Clause(who, (TakeTreasure(DOER, by_holder=True),), agrees) if who != YOU else None,
    )
    g.fixed("span", "(during | on | in) that [extra] turn", Span(Until.THEIR_TURN_ENDS, THAT_TURN, during=True))
    g.fixed(
        "aside",
        "all [used] [tribal] powers (are (refreshed | restored | reset | recharged) | (can | may) be used again) "
        "| (refresh | restore | reset) all [used] [tribal] powers",
        (RefreshPower(t.EACH_PLAYER),),
    )
    g.fixed(
        "aside",
        "your [tribal] power (is (refreshed | restored | reset | recharged) | (can | may) be used again)",
        (RefreshPower(YOU),),
    )
    g.phrase(
        "clause", "{who} [must] {agrees} (lose | discard | destroy | sacrifice) 1 [of them]", _one_of_their_treasures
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
        has_one = Compare(Stat(t.TREASURES, CANDIDATE), Relation.AT_LEAST, ONE)
        holder = altered(
            holder, group=group, test=has_one if holder.test in (None, has_one) else Both(has_one, holder.test)
        )
    return (TakeTreasure(holder, bool(steal)),)


def _one_of_their_treasures(who: Who, agrees: bool) -> Clause | None:
    """ "The player with the most Treasures loses one"."""
    about_treasures = any(stat.measure == t.TREASURES for stat in find(Stat, who))
    return Clause(who, (TakeTreasure(DOER, by_holder=True),), agrees) if about_treasures else None
