"""How clauses are given subjects and joined into sentences, in every game."""

from dataclasses import dataclass

from cardtable.cards.language.amounts import Number, Operation, Outcome, Sum
from cardtable.cards.language.conditions import Done, Not
from cardtable.cards.language.effects import (
    UNSAID_SPAN,
    Ability,
    ChooseModes,
    Cue,
    Heading,
    If,
    Lasting,
    May,
    Part,
    Repeat,
    Roll,
    Select,
    Span,
    Unless,
    Until,
    Whenever,
)
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.revisions import Again, Define, Instead, Limit, Otherwise, Revision, Scale
from cardtable.cards.language.tokens import Token
from cardtable.cards.language.trees import Condition, Effect, Effects, altered, find, rewrite, walk
from cardtable.cards.language.who import DOER, THAT, YOU, Pick, Who

_DOERS = (Pick.DOER, Pick.DOER_YOUR, Pick.DOER_THEIR)


@dataclass(frozen=True, slots=True)
class Clause:
    """`agrees` is true of "draws" and false of "draw", which says whether a clause shares the last one's subject."""

    subject: Who | None
    effects: Effects
    agrees: bool


@dataclass(frozen=True, slots=True)
class RoundUp:
    def instruction(self) -> str:
        return "nothing earlier is halved, so there is nothing to round"

    def revised(self, effect: Effect) -> Effects | None:
        def up(node: object) -> Sum | None:
            halved = isinstance(node, Sum) and node.operation is Operation.OVER_DOWN
            return altered(node, operation=Operation.OVER_UP) if halved and isinstance(node, Sum) else None

        rounded = rewrite(effect, up)
        return None if rounded == effect else (rounded,)


def done_by(subject: Who, effects: Effects) -> Effects | None:
    """Put the subject in. Its first mention picks it out, and the later ones are "they"."""
    doers = [who for who in find(Who, effects) if who.pick in _DOERS]
    if subject.pick is Pick.YOU:
        return rewrite(effects, lambda node: _for_you(node) if isinstance(node, Who) else None)
    if not doers and all(isinstance(effect, Roll) for effect in effects):
        return (Select(subject), *effects)
    if not doers or any(who.pick is Pick.DOER_YOUR for who in doers):
        return None
    mentions = iter([subject])
    later = THAT if subject.pick is not Pick.BOUND else subject
    return rewrite(effects, lambda node: next(mentions, later) if node in doers else None)


def _for_you(who: Who) -> Who | None:
    return THAT if who.pick is Pick.DOER_THEIR else YOU if who.pick in _DOERS else None


def join(clauses: tuple[Clause, ...]) -> Effects | None:
    """ "They take 2 and discard a card" is all theirs. "Target player takes 2, then draw a card" is not."""
    effects: list[Effect] = []
    subject, singular = YOU, False
    for clause in clauses:
        if not find(Who, clause.effects) and only_qualifies(clause.effects):
            effects += clause.effects
            continue
        if clause.subject is not None:
            subject, singular = clause.subject, clause.agrees
        elif singular and not clause.agrees:
            subject, singular = YOU, False
        elif clause.agrees and subject.pick is Pick.YOU and effects and not clauses[0].agrees:
            return None
        bound = done_by(subject, clause.effects)
        if bound is None and clause.subject is None and not clause.agrees:
            subject, bound = YOU, done_by(YOU, clause.effects)
        if bound is None:
            return None
        effects += bound
        if subject.pick not in (Pick.YOU, Pick.BOUND):
            subject = THAT
    return tuple(effects)


def lasting_for(span: Span, effects: Effects) -> Effects | None:
    """Give a span to the effects that can have one and do not."""
    open_ended = [found for found in walk(effects, (Lasting,)) if getattr(found, "span", None) == UNSAID_SPAN]
    if not open_ended:
        return None
    return rewrite(effects, lambda node: altered(node, span=span) if node in open_ended else None)


def add_sentence_words(g: Grammar) -> None:
    g.lookaheads["agrees"] = lambda token: token.word != token.stem or token.word in ("can't", "may", "is")
    g.lookaheads["here"] = lambda token: token
    g.shorthand(if_you_like="if (you | they) (want [to] | like | wish | choose [to])")
    g.shorthand(in_order="(starting | beginning) with (you | the active player) | in turn order")
    g.shorthand(join="and [then | also] | then | but | , | after that")
    _clauses(g)
    _choices(g)
    _statements(g)
    _triggers(g)
    g.phrase(
        "sentence",
        "[then | also | and | but | next | finally | afterward | after that | <in_order>] {statement}",
        _same,
    )
    g.phrase("sentence", "(effect | <label>) : {statement}", _same)


def _same(statement: Effects) -> Effects:
    return statement


def _clauses(g: Grammar) -> None:
    g.phrase("action", "{deed} [<now>] [too | as well | first | afterward] [{times}]", _action)
    g.phrase("action", "{deed} {span}", lambda deed, span: lasting_for(span, deed))
    g.phrase("action", "(must | have to | will | get to) {action}", lambda action: action)
    g.phrase(
        "action",
        "(may | can) [<also>] [choose to] {start:here} ({action} | {action:aside}) {end:here} [<if_you_like>]",
        _may,
    )
    g.phrase("action", "{start:here} {action:deed} {end:here} <if_you_like>", _may)
    g.phrase(
        "action",
        "{deed} to ({reward:action} | {reward:aside})",
        lambda deed, reward: (*deed, If(Done(), reward)) if reward and is_a_price(deed) else None,
    )
    g.phrase("clause", "[<also>] {agrees} {action}", lambda agrees, action: Clause(None, action, agrees))
    g.phrase(
        "clause", "{who} ~ [<also> | only] {agrees} {action}", lambda who, agrees, action: Clause(who, action, agrees)
    )
    g.phrase("clause", "(make | force | have) {who} [to] {action}", lambda who, action: Clause(who, action, True))
    g.phrase("clause", "{aside}", lambda aside: Clause(YOU, aside, False))
    g.phrase("clause", "{aside} {span}", lambda aside, span: _aside_for(span, aside))
    g.phrase(
        "clauses",
        "{clause} ~ (rounded | rounding) (up=(up) | down)",
        lambda clause, up: (clause, Clause(None, (RoundUp(),) if up else (), clause.agrees)),
    )
    g.phrase("clauses", "{clause} [{at:here} <join> {clauses}]", _clause_list)
    g.phrase("steps", "{clauses}", lambda clauses: join(clauses) or None)
    g.phrase("sentence", "{clauses}", lambda clauses: () if join(clauses) == () else None)
    g.phrase("aside", "(repeat | do) (this | that | it) [again] [{times} | {n} more time]", _again)
    g.fixed(
        "aside",
        "[you (may | can)] <choose> (a (different | new) target | (different | new) targets) (for each [1 | hit] | each time)",
        (Again(anew=True),),
    )
    g.phrase("aside", "[where] x (is [equal to] | equal [to]) {value}", lambda value: (Define(value),))
    g.phrase("aside", "{limit}", lambda limit: (limit,))
    g.fixed("aside", "(round | rounded | rounding) up", (RoundUp(),))
    g.fixed("aside", "(round | rounded | rounding) down", ())
    g.phrase("aside", "[this | it | this effect] last {span}", lambda span: (Limit(span),))
    g.phrase("aside", "[this | it] last {n} round", lambda n: (Limit(Span(Until.THEIR_TURN_STARTS, YOU, n)),))
    g.fixed(
        "aside", "[this [effect | ability] (trigger | happen | work) | do this] [only | max] <once_a_turn>", (Limit(),)
    )
    g.phrase("clause", "[both] you and {who} [<also>] {action}", _you_and)


def _clause_list(clause: Clause, at: Token | None, clauses: tuple[Clause, ...] | None) -> tuple[Clause, ...] | None:
    """A colon marks a cost, and brackets may hold a mere reminder. Neither is simply the next thing to happen."""
    if at is None or clauses is None:
        return (clause,)
    costs = at.pause in (":", ";") and at.word not in ("and", "then") and is_a_price(clause.effects)
    if (costs and clause.subject in (None, YOU)) or (at.pause == "(" and not only_qualifies(clauses[0].effects)):
        return None
    return (clause, *clauses)


def only_qualifies(effects: Effects) -> bool:
    """Whether these say more about earlier effects, and add none."""
    inner = [each for effect in effects for each in (effect.then[:1] if isinstance(effect, If) else (effect,))]
    return all(isinstance(effect, Revision | Heading) for effect in inner)


def _you_and(who: Who, action: Effects) -> Clause | None:
    yours, theirs = done_by(YOU, action), done_by(who, action)
    return None if yours is None or theirs is None or who.pick is Pick.EACH else Clause(YOU, (*yours, *theirs), False)


def _action(deed: Effects, times: int | None) -> Effects:
    return deed if times in (None, 1) else (Repeat(Number(times or 1), deed),)


def _again(times: int | None, n: int | None) -> Effects:
    return (Again(times or n or 1),)


def _may(start: Token, action: Effects, end: Token) -> Effects:
    """ "You may play another card this turn" is a permission, and "up to 2" is already a choice."""
    who = DOER if any(who.pick in _DOERS for who in find(Who, action)) else Who(Pick.DOER_YOUR)
    if all(isinstance(effect, Lasting | Again) or getattr(effect, "up_to", False) for effect in action):
        return action
    last = action[-1]
    if len(action) > 1 and isinstance(last, If) and last.condition == Done():
        return (May(who, action[:-1], start.up_to(end)), last)
    return (May(who, action, start.up_to(end)),)


def _aside_for(span: Span, aside: Effects) -> Clause | None:
    """In "their Attacks deal 1 less next turn", the turn is theirs."""
    if span.whose == DOER:
        owner = next((who for who in find(Who, aside) if who.pick is not Pick.EACH), YOU)
        span = altered(span, whose=YOU if owner == YOU else THAT)
    effects = lasting_for(span, aside)
    return None if effects is None else Clause(YOU, effects, False)


def _choices(g: Grammar) -> None:
    g.phrase(
        "option", "{start:here} {clauses} {end:here}", lambda start, clauses, end: Option(clauses, start.up_to(end))
    )
    g.phrase("options", "{option} (; [or] | or) {last:option}", lambda option, last: (option, last))
    g.phrase("options", "{option} (; [or] | or) {options}", lambda option, options: (option, *options))
    g.phrase("item", "{start:here} {clause} {end:here}", lambda start, clause, end: Option((clause,), start.up_to(end)))
    g.phrase("listed", "{item} , [or] {last:item}", lambda item, last: (item, last))
    g.phrase("listed", "{item} , {listed}", lambda item, listed: (item, *listed))
    g.shorthand(
        decide="[must] <choose> [either | {n} [of (these | the following)] [option | effect]] [to] [either]",
    )
    g.phrase("choice", "[{who}] <decide> ({options} | {listed})", _choice)
    g.phrase(
        "choice", "(your choice | either | you may either) {options}", lambda options: _choice(None, None, options)
    )
    g.phrase("choice", "{options} (, your choice | , you choose)", lambda options: _choice(None, None, options))
    g.phrase(
        "choice",
        "{start:here} {options} {end:here}",
        lambda start, options, end: _bare_choice(options) if " or " in start.up_to(end).lower() else None,
    )
    g.phrase("choice", "{who} (must either | either) {options}", lambda who, options: _choice(who, None, options))
    g.phrase("choice", "{options} , (their choice | they choose)", _bare_choice)


@dataclass(frozen=True, slots=True)
class Option:
    clauses: tuple[Clause, ...]
    words: str


Options = tuple[Option, ...]


def _choice(who: Who | None, n: int | None, options: Options | None, listed: Options | None = None) -> Effects | None:
    modes, offered = [], options or listed or ()
    for option in offered:
        first, *rest = option.clauses
        effects = join(
            (Clause(THAT, first.effects, False) if first.subject is None and who not in (None, YOU) else first, *rest)
        )
        if not effects or ";" in option.words:
            return None
        modes.append(Part(effects))
    return (ChooseModes(who or YOU, tuple(modes), n or 1, words=tuple(option.words for option in offered)),)


def _bare_choice(options: Options) -> Effects | None:
    """In "Each opponent discards a card or takes 2 damage", it is they who choose."""
    if any(len(option.clauses) > 1 for option in options):
        return None
    first, *others = (option.clauses[0] for option in options)
    if first.subject in (None, YOU) or any(other.subject is not None for other in others):
        return _choice(None, None, options)
    return _choice(first.subject, None, (Option((Clause(None, first.effects, False),), options[0].words), *options[1:]))


def _statements(g: Grammar) -> None:
    g.phrase("plain", "{steps}", lambda steps: steps)
    g.phrase("plain", "{choice}", lambda choice: choice)
    g.phrase("plain", "instead {steps} | {steps} instead [of {n} [<unit>]]", lambda steps, n: (Instead(steps),))
    g.phrase("plain", "{who} instead {action}", lambda who, action: _instead(done_by(who, action)))
    g.phrase("plain", "{steps} instead <join> {rest:steps}", lambda steps, rest: (Instead((*steps, *rest)),))
    g.phrase("plain", "{steps} unless {who} {start:here} {action} {end:here}", _unless)
    g.phrase("plain", "{steps} unless {condition}", lambda steps, condition: _trailing(steps, Not(condition)))
    g.phrase("plain", "{price:deed} (: | ;) {reward:steps}", _priced)
    g.phrase(
        "plain",
        "you (may | can) {start:here} {price:deed} (: | ;) {reward:steps} {end:here}",
        lambda start, price, reward, end: (
            done_by(YOU, _may(start, _priced(price, reward) or (), end)) if is_a_price(price) else None
        ),
    )
    g.phrase("statement", "{plain}", lambda plain: plain)
    g.phrase("statement", "{conditional}", lambda conditional: conditional)
    g.phrase("statement", "{steps} <join> {conditional}", lambda steps, conditional: (*steps, *conditional))
    g.phrase("statement", "{steps} (and | then) {choice}", lambda steps, choice: (*steps, *choice))
    g.phrase("statement", "{plain} [only] if {condition} [{otherwise}]", _if_after)
    g.phrase(
        "statement",
        "{steps} if {condition} (or | and) {n} [<unit>] (if not | otherwise | if {other:condition})",
        _either_amount,
    )
    g.phrase("statement", "{steps} (or | ,) {n} [<unit>] [instead] if {condition} [instead]", _or_so_much)
    g.phrase("statement", "{steps} (plus | + | and) {n} [<more>] [<unit>] if {condition}", _plus_so_much)
    g.phrase("statement", "{steps} or {other:steps} [instead] if {condition}", _or_instead)
    g.phrase("statement", "{otherwise}", lambda otherwise: otherwise)
    g.phrase("statement", "{span} {statement}", _for_span)
    g.phrase(
        "statement",
        "{each} {steps}",
        lambda each, steps: (*steps, Scale(Operation.TIMES, each)) if len(steps) == 1 else None,
    )
    g.phrase(
        "conditional",
        "(if {condition} [then] | [on] {luck} , | on {luck}) {plain} [{otherwise} | (, | and | but) {conditional}]",
        _if_before,
    )
    g.phrase(
        "otherwise",
        "[and | but] (otherwise | if not | [or] else) {statement}",
        lambda statement: (Otherwise(statement),),
    )
    g.phrase("statement", "if so {plain}", lambda plain: (If(Done(), plain),))


def _instead(effects: Effects | None) -> Effects | None:
    return None if effects is None else (Instead(effects),)


def _unless(steps: Effects, who: Who, start: Token, action: Effects, end: Token) -> Effects | None:
    price = done_by(YOU if who == YOU else THAT, action)
    return None if price is None else (Unless(steps, who, price, imperative(start.up_to(end), start)),)


def imperative(words: str, verb: Token) -> str:
    """ "discards a card" as "discard a card"."""
    return verb.stem + words[len(verb.typed) :]


def _priced(price: Effects, reward: Effects) -> Effects | None:
    paid = done_by(YOU, price)
    return (*paid, If(Done(), reward)) if paid and is_a_price(paid) else None


def is_a_price(effects: Effects) -> bool:
    first = effects[0] if effects else None
    return is_a_price(first.effects) if isinstance(first, May) else getattr(first, "is_a_price", False)


def _trailing(effects: Effects, condition: Condition) -> Effects | None:
    """Whether "A and B if C" makes A conditional too is anyone's guess, so it has no reading."""
    main = [effect for effect in effects if not isinstance(effect, RoundUp | Scale)] or list(effects)
    return (If(condition, effects),) if len(main) == 1 else None


def _if_after(plain: Effects, condition: Condition, otherwise: Effects | None) -> Effects | None:
    effects = _trailing(plain, condition)
    return None if effects is None else (*effects, *(otherwise or ()))


def _if_before(
    condition: Condition | None,
    luck: Condition | None,
    plain: Effects,
    otherwise: Effects | None,
    conditional: Effects | None,
) -> Effects | None:
    test = condition or luck
    return None if test is None else (If(test, plain), *(otherwise or conditional or ()))


def _or_so_much(steps: Effects, n: int, condition: Condition) -> Effects:
    return (*steps, If(condition, (Scale(None, Number(n)),)))


def _either_amount(steps: Effects, condition: Condition, n: int, other: Condition | None) -> Effects | None:
    lesser = Scale(None, Number(n)).revised(steps[0]) if len(steps) == 1 else None
    if lesser is None:
        return None
    return (If(condition, steps, lesser),) if other is None else (If(condition, steps, (If(other, lesser),)),)


def _plus_so_much(steps: Effects, n: int, condition: Condition) -> Effects:
    return (*steps, If(condition, (Scale(Operation.PLUS, Number(n)),)))


def _or_instead(steps: Effects, other: Effects, condition: Condition) -> Effects:
    return (*steps, If(condition, (Instead(other),)))


def _for_span(span: Span, statement: Effects) -> Effects | None:
    clause = _aside_for(span, statement)
    return None if clause is None else clause.effects


def _triggers(g: Grammar) -> None:
    g.shorthand(
        once_a_turn="once (per | a | each | every) turn",
        play_it="[you (may | can) [only] | only] (play | use) [this [card] | it] [only] | [this card] can only be played",
    )
    g.phrase("trigger", "(<when> | after | if) {cue} [{span}] {statement}", _whenever)
    g.phrase("trigger", "{moment} {statement}", _at)
    g.phrase("trigger", "{start:here} {plain} {end:here} {moment}", _later)
    g.phrase("trigger", "{statement:plain} (<when> | after) {cue} [{span}]", _whenever)
    g.phrase("trigger", "(the first time | [the] next (time | {n} times)) {cue} [{span}] {statement}", _next_time)
    g.phrase(
        "trigger", "the first time ({cue} (each | every | per | in a) turn | each turn {cue}) {statement}", _first_time
    )
    g.phrase("statement", "{trigger}", lambda trigger: trigger)
    g.phrase("statement", "{steps} (and | then | but) {trigger}", _and_later)
    g.phrase("statement", "(<once_a_turn> | game=(once (per | a) game)) {trigger}", _limited_trigger)
    g.phrase(
        "statement",
        "(<once_a_turn> [on your turn] | once (on | during) [each of] your turn | game=(once (per | a) game)) {plain}",
        _ability,
    )
    g.phrase("statement", "(while | as long as) {condition} {statement}", _while)
    g.phrase("statement", "{statement:plain} (while | as long as) {condition}", _while)
    g.phrase(
        "statement",
        "(<play_it> | trigger :) [<when> | after | if | in response to] {cue} [[and | to] {statement}]",
        _played_when,
    )
    g.phrase("statement", "<play_it> (if | when | while) {condition} [{statement}]", _played_if)
    g.phrase(
        "statement",
        "(as an additional cost [to play (this [card] | it)] | [additional] cost : | to play this [card]) {steps} "
        "| {steps} (to play this [card] | as an additional cost)",
        lambda steps: (Heading(cost=steps),),
    )


def _whenever(cue: Cue, span: Span | None, statement: Effects) -> Effects | None:
    effects: Effects = (Lasting(Whenever(cue, Part(statement))),)
    return effects if span is None else _for_span(span, effects)


def _at(moment: Lasting, statement: Effects) -> Effects | None:
    """A moment is a trigger with nothing in it yet."""
    assert isinstance(moment.static, Whenever)
    return (altered(moment, static=Whenever(moment.static.cue, Part(statement))),)


def _later(start: Token, plain: Effects, end: Token, moment: Lasting) -> Effects | None:
    """What is done "now" is not put off."""
    return None if "now" in start.up_to(end).lower().split() else _at(moment, plain)


def _and_later(steps: Effects, trigger: Effects) -> Effects:
    return (*steps, *trigger)


def _next_time(n: int | None, cue: Cue, span: Span | None, statement: Effects) -> Effects | None:
    effects = _whenever(cue, span, statement)
    return None if effects is None else (altered(effects[0], uses=n or 1),)


def _first_time(cue: Cue, statement: Effects) -> Effects:
    return (Lasting(Whenever(cue, Part(statement)), once_a_turn=True),)


def _limited_trigger(game: str | None, trigger: Effects) -> Effects:
    return (altered(trigger[0], uses=1) if game else altered(trigger[0], once_a_turn=True),)


def _ability(game: str | None, plain: Effects) -> Effects:
    first = plain[0]
    effects = (*first.effects, *plain[1:]) if isinstance(first, May) else plain
    return (Lasting(Ability(Part(effects)), uses=1 if game else 0, once_a_turn=True),)


def _while(condition: Condition, statement: Effects) -> Effects | None:
    if not all(isinstance(effect, Lasting) for effect in statement) or any(
        isinstance(n, Outcome) for n in walk(condition)
    ):
        return None
    return tuple(altered(effect, only_while=condition) for effect in statement)


def _played_when(cue: Cue, statement: Effects | None) -> Effects:
    return (Heading(cue=cue), *(statement or ()))


def _played_if(condition: Condition, statement: Effects | None) -> Effects:
    return (Heading(only_if=condition), *(statement or ()))
