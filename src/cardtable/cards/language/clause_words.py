"""The phrases that make a clause of a game's deeds, and a list of clauses."""

from cardtable.cards.language.amounts import Number, Outcome
from cardtable.cards.language.clauses import (
    Clause,
    RoundUp,
    done_by,
    held_for,
    is_a_price,
    join,
    lasting_for,
    only_qualifies,
    optional,
)
from cardtable.cards.language.conditions import Done
from cardtable.cards.language.effects import (
    If,
    Repeat,
    Select,
    Span,
    Until,
)
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.revisions import Again, Define, Limit
from cardtable.cards.language.tokens import Token
from cardtable.cards.language.trees import Effects, find
from cardtable.cards.language.who import THAT, YOU, Pick, Who

_MODALS = ("must", "will", "can", "may", "can't")


def add_clause_words(g: Grammar) -> None:
    g.phrase("action", "{deed} [<now>] [too | as well | first | afterward] [{times}]", _action)
    g.phrase("action", "{deed} {span}", lambda deed, span: lasting_for(span, deed))
    g.phrase("action", "(must | have to | will | get to) [also | then] {action}", lambda action: action)
    g.phrase(
        "action",
        "(may | can) [<also>] [choose to] {start:here} ({action} | {action:aside}) {end:here} [<if_you_like>]",
        optional,
    )
    g.phrase("action", "{start:here} {action:deed} {end:here} <if_you_like>", optional)
    g.phrase(
        "action",
        "{deed} to ({reward:action} | {reward:aside})",
        lambda deed, reward: (*deed, If(Done(), reward)) if reward and is_a_price(deed) else None,
    )
    g.phrase(
        "clause",
        "[also | then | <now>] {verb:here} {agrees} {action}",
        lambda verb, agrees, action: Clause(None, action, agrees, verb.word in _MODALS),
    )
    g.phrase(
        "clause", "(each | , who [also | then]) {agrees} {action}", lambda agrees, action: Clause(THAT, action, agrees)
    )
    g.phrase("clause", "(you (both | each) | (both | each) of you) {action}", lambda action: _you_and(THAT, action))
    g.phrase("clause", "{who} (~ | {after:here}) [word=(<also> | only)] {agrees} {action}", _with_subject)
    g.phrase(
        "clause",
        "(make | force | have | let | allow) {who} [to] {action}",
        lambda who, action: Clause(who, action, True),
    )
    g.phrase("clause", "{aside}", lambda aside: Clause(YOU, aside, False))
    g.phrase("clause", "{aside} {span}", lambda aside, span: held_for(span, aside))
    g.phrase(
        "clauses",
        "{clause} ~ (rounded | rounding) (up=(up) | down)",
        lambda clause, up: (clause, Clause(None, (RoundUp(),) if up else (), clause.agrees)),
    )
    g.phrase("clauses", "{clause} [{at:here} <join> {clauses}]", _clause_list)
    g.phrase("steps", "{clauses}", lambda clauses: join(clauses) or None)
    g.phrase("sentence", "{clauses}", lambda clauses: () if join(clauses) == () else None)
    g.phrase(
        "aside",
        "((repeat | do) (this | that | it) [process | effect] | repeat) [again] [{times} | {n} more time]",
        _again,
    )
    g.fixed(
        "aside",
        "[you (may | can)] <choose> (a (different | new) target | (different | new) targets) "
        "(for each [1 | hit] | each time)",
        (Again(anew=True),),
    )
    g.phrase("aside", "[where] x (is [equal to] | equal [to]) {value}", lambda value: (Define(value),))
    g.phrase("aside", "{limit}", lambda limit: (limit,))
    g.fixed("aside", "(round | rounded | rounding) up", (RoundUp(),))
    g.fixed("aside", "(round | rounded | rounding) down", ())
    g.phrase("aside", "[this | it | this effect] last {span}", lambda span: (Limit(span),))
    g.phrase(
        "aside", "[this [effect] | it] last [for] {n} round", lambda n: (Limit(Span(Until.THEIR_TURN_STARTS, YOU, n)),)
    )
    g.fixed(
        "aside",
        "[this [effect | ability] (trigger | happen | work) | do this] [only | max | limit] <once_a_turn>",
        (Limit(),),
    )
    g.phrase("clause", "[both] you and {who} [<also>] {action}", _you_and)
    g.fixed(
        "aside",
        "[this [effect | ability] (trigger | happen | work) | do this] [only | max | limit] <once_a_round>",
        (Limit(by_round=True),),
    )
    g.fixed("aside", "nothing [else] happen | do nothing", (Select(YOU),))
    g.phrase("aside", "repeat [(this | that | it) [process | effect]] [once] {each}", lambda each: (Again(more=each),))
    g.phrase(
        "aside",
        "[this [effect] | it] last {n} turn",
        lambda n: (Limit(Span(Until.THEIR_TURN_ENDS, YOU, n, counted=True)),),
    )
    g.phrase(
        "clause",
        "[you] <choose> {who} to {action}",
        lambda who, action: (
            Clause(who, action, True) if who.pick is Pick.TARGET and not find(Outcome, action) else None
        ),
    )


def _with_subject(who: Who, after: Token | None, word: str | None, agrees: bool, action: Effects) -> Clause | None:
    """A pause may follow the subject only where it closes an aside: "each player, including you, draws"."""
    if after is not None and not (
        who.pick is Pick.EACH and (after.pause == ":" or (after.pause == "," and (agrees or after.word in _MODALS)))
    ):
        return None
    return None if who == YOU and word in ("each", "all", "both") else Clause(who, action, agrees)


def _clause_list(clause: Clause, at: Token | None, clauses: tuple[Clause, ...] | None) -> tuple[Clause, ...] | None:
    """A colon marks a cost, and brackets may hold a mere reminder. Neither is simply the next thing to happen."""
    if at is None or clauses is None:
        return (clause,)
    costs = at.pause in (":", ";") and at.word not in ("and", "then") and is_a_price(clause.effects)
    if (costs and clause.subject in (None, YOU)) or (at.pause == "(" and not only_qualifies(clauses[0].effects)):
        return None
    return (clause, *clauses)


def _you_and(who: Who, action: Effects) -> Clause | None:
    yours, theirs = done_by(YOU, action), done_by(who, action)
    return None if yours is None or theirs is None or who.pick is Pick.EACH else Clause(YOU, (*yours, *theirs), False)


def _action(deed: Effects, times: int | None) -> Effects:
    return deed if times in (None, 1) else (Repeat(Number(times or 1), deed),)


def _again(times: int | None, n: int | None) -> Effects:
    return (Again(times or n or 1),)
