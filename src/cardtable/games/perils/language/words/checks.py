"""Stats, actions, Peril checks, symbols, equipment, and day and night."""

from cardtable.cards.language.amounts import ONE, Number, Stat
from cardtable.cards.language.conditions import Flag
from cardtable.cards.language.effects import THIS_TURN
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.who import CANDIDATE, DOER, UNSAID, YOU
from cardtable.games.perils.language import deeds as d
from cardtable.games.perils.language import terms as t
from cardtable.parts.scripting import nodes as n
from cardtable.parts.scripting.language.words import drafts as x
from cardtable.parts.scripting.language.words.figures import gauge, next_turn, shifted


def add(g: Grammar) -> None:
    for stat in t.STATS:
        g.fixed("stat", stat.id.lower(), stat)
    g.fixed("figure", "action [per turn | each turn | point]", gauge(t.ACTIONS))
    g.fixed("figure", "[card] range", gauge(t.RANGE))
    _tags(g)
    _checks(g)
    _gear(g)
    _hours(g)
    g.phrase(
        "order",
        "attack {who} | make (a | an | 1) [free | <more>] attack [(against | on) {who}]",
        lambda who: (d.Attack(who or UNSAID),),
    )
    g.fixed("forbidden", "attack", (t.ATTACKING,))
    g.fixed("forbidden", "play [any] peril [card]", (t.PLAYING_PERILS,))
    g.fixed("forbidden", "play [any] instant [card]", (t.PLAYING_INSTANTS,))
    g.fixed("forbidden", "play (peril or instant | instant or peril)", (t.PLAYING_PERILS, t.PLAYING_INSTANTS))
    g.fixed("forbidden", "play [any] cards", (t.PLAYING_PERILS, t.PLAYING_INSTANTS))
    g.fixed("figure", "stats | (each | every) stat", x.Gauge(t.STATS[:4]))
    g.phrase("deed", "burn (a | {number}) card [from [<ones>] hand]", lambda number: (d.Burn(DOER, number or ONE),))
    g.phrase(
        "deed",
        "(return | recover | put) (a | {number}) [of <ones>] burned card (to | into | in) [<ones>] hand",
        lambda number: (d.Unburn(DOER, number or ONE),),
    )
    g.fixed("deed", "(discard | destroy | unequip) this [card | item | equippable]", (d.UnequipThis(DOER),))
    g.fixed("forbidden", "burn [any] [card]", (t.BURNING,))
    g.fixed("forbidden", "make [a | any] [peril] check", (t.CHECKING,))
    g.fixed("forbidden", "be healed | heal | (regain | recover) <health>", (t.BEING_HEALED,))


def _tags(g: Grammar) -> None:
    for symbol in t.SYMBOLS:
        g.fixed("symbol", symbol.lower(), symbol)
    g.phrase("symbols", "{symbol} [(and | or | ,) {symbols}]", lambda symbol, symbols: (symbol, *(symbols or ())))
    g.phrase("plays", "{symbols} card", lambda symbols: symbols)
    g.fixed("plays", "spell [card]", (t.SPELL,))
    g.fixed("plays", "trick [card]", (t.TRICK,))
    for rule in ("blows", "sources"):
        g.fixed(rule, "attack", (t.ATTACK,))
        g.phrase(rule, "{plays}", lambda plays: plays or t.DECK_TYPES)


def _checks(g: Grammar) -> None:
    g.shorthand(check="[peril] check", dice="die | dice")
    g.phrase(
        "check_dice",
        "{turn} <dice> ((on | for | in | to) {which} | when making [a] | when you make a) <check> "
        "[against {symbols} [card | peril]]",
        lambda turn, which, symbols: shifted(gauge(t.CHECK_DICE), turn, which, symbols),
    )
    g.phrase("boon", "{check_dice}", lambda check_dice: check_dice)
    g.phrase("deed", "roll {check_dice}", lambda check_dice: check_dice)
    g.phrase(
        "cue",
        "{party} (make | passed=(pass | succeed (on | at)) | failed=(fail)) a <check>",
        lambda party, passed, failed: n.On(
            t.CHECKS, party, None, (t.PASSED,) if passed else (t.FAILED,) * bool(failed)
        ),
    )
    g.phrase("cue", "{party} burn a card", lambda party: n.On(t.BURNS, party))
    g.phrase(
        "countable",
        "(card [that] [{definite} [have]] burned | burned card) [this <fight>]",
        lambda definite: Stat(t.BURNED, definite or YOU),
    )
    g.phrase(
        "check_dice",
        "{turn} <dice> (on | for | in | to) {which} {stat} [(and | or) {other:stat}] <check>",
        lambda turn, which, stat, other: shifted(
            gauge(t.CHECK_DICE), turn, which, (stat.id, (other or stat).id)[: 1 + bool(other)]
        ),
    )
    g.phrase(
        "boon",
        "{turn} {stat} (on | for) ({which} | once=(1 | a)) <check>",
        lambda turn, stat, which, once: (
            shifted(gauge(t.CHECK_DICE, stat.id), turn, 1 if once else which) if stat in t.STATS[:4] else None
        ),
    )
    g.phrase(
        "check_dice",
        "{turn} ([attack | fight] <dice> ((on | for | in | to) {which} attack [roll] | (when | while) attacking "
        "| guarding=((when | while) defending) | both=(in (combat | fights))) | attack <dice>)",
        lambda turn, which, guarding, both: shifted(
            gauge(t.ATTACK_DICE), turn, which, () if both else (t.DEFENCE if guarding else t.ATTACK,)
        ),
    )
    g.phrase(
        "boon",
        "{turn} fight (when | while) (attacking | guarding=(defending))",
        lambda turn, guarding: shifted(gauge(t.ATTACK_DICE, t.DEFENCE if guarding else t.ATTACK), turn),
    )
    g.phrase(
        "order",
        "(attack {who} | make an attack [(against | on) {who}]) (with | rolling) {turn} (<dice> | fight)",
        lambda who, turn: (
            *(x.on(YOU, x.during(THIS_TURN, shifted(gauge(t.ATTACK_DICE, t.ATTACK), turn, 1)) or ()) or ()),
            d.Attack(who or UNSAID),
        ),
    )
    g.phrase(
        "aside",
        "{holder} {plays} (have | get | gain) {turn} range",
        lambda holder, plays, turn: x.on(holder, shifted(gauge(t.RANGE, *plays), turn)),
    )
    no_actions = shifted(gauge(t.ACTIONS), (Number(t.ALL_ACTIONS), True))
    g.fixed("deed", "(skip | lose) <ones> next turn", next_turn(no_actions))
    g.phrase("deed", "(take | gain | get) (another | an) action", lambda: shifted(gauge(t.ACTIONS), (ONE, False)))


def _gear(g: Grammar) -> None:
    g.shorthand(gear="equipped (card | item | equippable) | equippable [card] | [piece of] equipment")
    g.fixed("asset", "<gear> [equipped] | card equipped", Stat(t.EQUIPPED, CANDIDATE))
    g.phrase(
        "countable", "(<gear> | card) {definite} have (equipped | on)", lambda definite: Stat(t.EQUIPPED, definite)
    )
    g.phrase(
        "deed",
        "(discard | lose | unequip) (a | an | {number}) [of <ones>] <gear>",
        lambda number: (d.Unequip(DOER, number or ONE),),
    )
    g.phrase(
        "order",
        "(destroy | discard | remove) (a | an | {number}) (<gear> (on | from | equipped (by | to)) {who} "
        "| of {who:holder} <gear>)",
        lambda number, who: (d.Unequip(who, number or ONE),),
    )
    g.phrase(
        "order",
        "(discard | destroy | remove | disarm | look=(look at | reveal)) {holder} "
        "(card on [a] tile | placed card | trap)",
        lambda look, holder: (d.Disarm(holder, bool(look)),),
    )
    g.phrase(
        "order",
        "(look=(look at | reveal) | discard | destroy | remove) (all | each | every) [<enemy>] "
        "(card (played to | on) [a] tile | trap | placed card)",
        lambda look: (d.Disarm(x.AN_ENEMY, bool(look)),),
    )


def _hours(g: Grammar) -> None:
    g.fixed("hour", "day", Flag(Stat(t.IS_DAY, YOU)))
    g.fixed("hour", "night", Flag(Stat(t.IS_NIGHT, YOU)))
    g.phrase("fact", "it is [currently] {hour} | {hour}", lambda hour: hour)
    g.phrase("setting", "(at | by | during [the] | in the) {hour}", lambda hour: hour)
