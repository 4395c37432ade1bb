"""Everything on the table. Between turns, this alone says how the duel goes on."""

from dataclasses import dataclass
from typing import Final

from cardtable.cards.language.amounts import Measure
from cardtable.cards.language.effects import Lasting, Part
from cardtable.cards.language.trees import Amount
from cardtable.games.tribes.card import Card, Tribe, slug
from cardtable.games.tribes.language.card_effects import Afterwards, Zone
from cardtable.games.tribes.language.terms import TRIGGER
from cardtable.kernel.chain import Chain
from cardtable.kernel.chance import Chance
from cardtable.kernel.data import JsonObject
from cardtable.kernel.decision import Choice, Question, Step
from cardtable.kernel.event import Event
from cardtable.kernel.eyes import NOBODY, Eyes
from cardtable.kernel.pile import Pile

LARGEST_AMOUNT: Final = 99_999


@dataclass(slots=True)
class Settings:
    """The options of one match, typed."""

    starting_life: int
    opening_hand: int
    chaotic_life: int
    monsters_to_win: int
    draws_per_turn: int
    plays_per_turn: int
    hand_limit: int
    life_cap: int
    round_limit: int


class Stock:
    """A deck and the piles that go with it. Cards wait in `aside` while a choice about them is still being made."""

    __slots__ = ("aside", "deck", "discards", "removed", "stream")

    def __init__(
        self, stream: str, deck: Pile[Card], aside: Pile[Card], discards: list[Card], removed: list[Card]
    ) -> None:
        self.stream = stream
        self.deck = deck
        self.aside = aside
        self.discards = discards
        self.removed = removed

    def copy(self) -> "Stock":
        return Stock(self.stream, self.deck.copy(), self.aside.copy(), self.discards.copy(), self.removed.copy())


class Unit:
    """A player, whose id is their seat, or a Monster, whose id is its name and whose `life` is its Health left."""

    __slots__ = ("as_target", "id", "life", "out")

    def __init__(self, unit_id: str, life: int, as_target: Choice) -> None:
        self.id = unit_id
        self.life = life
        self.out = False
        self.as_target = as_target


class Player(Unit):
    """`deeds` lists (measure, amount, type of card) since their last turn ended, and this turn's start at `turn_mark`."""

    __slots__ = (
        "chaotic", "deeds", "defeated", "eyes", "hand", "index", "power_used", "seats", "stock", "treasures", "tribe",
        "triggered_since_turn", "triggered_this_round", "turn_mark",
    )  # fmt: skip

    def __init__(
        self, seat: str, index: int, as_target: Choice, tribe: Tribe, life: int, hand: Pile[Card], stock: Stock
    ) -> None:
        super().__init__(seat, life, as_target)
        self.seats = (seat,)
        self.index = index
        self.eyes: Eyes = 1 << index
        self.tribe = tribe
        self.hand = hand
        self.stock = stock
        self.chaotic = False
        self.power_used = False
        self.treasures: list[Card] = []
        self.defeated = 0
        self.triggered_since_turn = 0
        self.triggered_this_round = 0
        self.deeds: list[tuple[str, int, int]] = []
        self.turn_mark = 0

    def copy(self) -> "Player":
        twin = Player(self.id, self.index, self.as_target, self.tribe, self.life, self.hand.copy(), self.stock.copy())
        twin.out = self.out
        twin.chaotic = self.chaotic
        twin.power_used = self.power_used
        twin.treasures = self.treasures.copy()
        twin.defeated = self.defeated
        twin.triggered_since_turn = self.triggered_since_turn
        twin.triggered_this_round = self.triggered_this_round
        twin.deeds = self.deeds.copy()
        return twin

    def did(self, measure: Measure, amount: int, kind: int = 0) -> None:
        self.deeds.append((measure.id, amount, kind))


class Monster(Unit):
    __slots__ = ("card", "slain_by")

    def __init__(self, card: Card, life: int, as_target: Choice | None = None) -> None:
        super().__init__(card.name, life, as_target or Choice(f"target:{slug(card.name)}", card.name, None, card.name))
        self.card = card
        self.slain_by: tuple[Player, int] | None = None  # who, and with what type of card


class Ongoing:
    """A lasting effect in play. Those of one played card share a `serial`, and the card stays while any `holds` it.

    `clock` is the seat whose turns it counts, and `begun` says that one of those turns is under way.
    """

    __slots__ = (
        "begun", "bound", "card", "clock", "concern", "context", "effect", "holds", "left", "owner", "serial", "tally", "turns",
        "used_in", "uses",
    )  # fmt: skip

    def __init__(
        self, card: Card, effect: Lasting, owner: str, serial: int, bound: dict[int, list[str]], tally: dict[str, int]
    ) -> None:
        self.card = card
        self.effect = effect
        self.concern = card.concerns[effect.index]
        self.owner = owner
        self.serial = serial
        self.bound = bound
        self.tally = tally
        self.clock = owner
        self.begun = False
        self.turns = effect.span.turns
        self.uses = effect.uses
        self.left = 0
        self.used_in = 0
        self.holds = False
        self.context: Act | None = None

    def copy(self) -> "Ongoing":
        twin = Ongoing(self.card, self.effect, self.owner, self.serial, self.bound, self.tally)
        twin.clock = self.clock
        twin.begun = self.begun
        twin.turns = self.turns
        twin.uses = self.uses
        twin.left = self.left
        twin.used_in = self.used_in
        twin.holds = self.holds
        return twin


@dataclass(slots=True)
class Happening:
    """Something that happened to `unit`, or is about to. `source` is the type of card behind it."""

    kind: str
    unit: Unit
    by: Unit | None
    amount: int
    source: int
    sure: int = 0
    doubtful: bool = False  # it hangs on luck or on a choice, so the amount is a guess


@dataclass(slots=True)
class Guard:
    """A Reaction waiting for the damage that it answers. It stops `left` in all, or else `each_hit` of every hit."""

    reaction: "Act"
    unit: Unit
    left: int
    each_hit: Amount | None
    reflect_to: Unit | None
    replaced: bool


class Hit:
    """Damage on its way. `working` lists each change to it as (how, by how much, which card)."""

    __slots__ = ("act", "amount", "base", "drain", "reflected", "reflections", "sure", "victim", "working")

    def __init__(self, act: "Act", victim: Unit, amount: int, drain: bool, sure: int, reflected: bool) -> None:
        self.act = act
        self.victim = victim
        self.base = amount
        self.amount = amount
        self.drain = drain
        self.sure = sure
        self.reflected = reflected
        self.working: tuple[tuple[str, int, str], ...] = ()
        self.reflections: tuple[Hit, ...] = ()


@dataclass(slots=True)
class Seen:
    """The top `count` cards of a deck, which an act is looking at."""

    stock: Stock
    count: int
    openly: bool


class Act:
    """A card, Power, trigger or Monster strike while it resolves. It holds only what the whole table knows."""

    __slots__ = (
        "aimed", "aiming", "answers", "boosts", "bound", "by", "cancelled", "card", "denials", "done", "fate", "foreseeing",
        "guards", "happened", "hit", "kind", "lingers", "modes", "ongoing", "owed", "player", "seen", "serial",
        "shares", "shown", "tail", "tally", "threats", "unsure", "waiting",
    )  # fmt: skip

    def __init__(self, card: Card, player: Player, kind: int) -> None:
        self.card = card
        self.player = player
        self.by: Unit = player
        self.kind = kind
        self.ongoing: Ongoing | None = None  # the lasting effect that it comes from
        self.serial = 0  # of the lasting effects that it has made
        # What has been chosen for it.
        self.aiming: Part | None = None
        self.bound: dict[int, list[Unit]] = {}
        self.aimed: tuple[int, ...] = ()  # the slots that hold its targets
        self.modes: tuple[tuple[int, int], ...] = ()
        self.shares: tuple[tuple[int, Unit, int], ...] = ()
        self.boosts: tuple[Ongoing, ...] = ()
        # What it has come to so far.
        self.tally: dict[str, int] = {}
        self.done = True
        self.seen: Seen | None = None
        self.shown: tuple[Card, ...] = ()
        self.owed: tuple[tuple[Player, Card | None], ...] = ()
        self.fate: Zone | None = None
        # What Reactions have done to it, and need to know of it.
        self.cancelled = False
        self.guards: tuple[Guard, ...] = ()
        self.denials: tuple[Act, ...] = ()
        self.waiting: tuple[Act, ...] = ()
        self.threats: list[Happening] | None = None
        self.happened: list[Happening] | None = None
        # What it answers, and what it has left to do once that has finished.
        self.answers: Act | None = None
        self.hit: Hit | None = None
        self.lingers = False
        self.tail: Afterwards | None = None
        # Set while its effects are only being foreseen.
        self.foreseeing = False
        self.unsure = False


class Duel:
    """`mingled` are the eyes that have missed a card passing from one player to another.

    `cued` holds what the Chaos Triggers wait for, and `concerns` adds what the lasting effects are about. The rules
    look there first, as there is usually nothing.
    """

    __slots__ = (
        "active", "chain", "chance", "chaos", "clockwise", "concerns", "cued", "events", "extra_turns", "first", "fired",
        "in_flight", "latest", "mingled", "monsters", "names", "ongoing", "order", "players", "plays", "probes", "reacting", "resume_after", "round", "serials",
        "settings", "skipped", "stack", "turn", "turn_over", "turns_in_round", "unsettled",
    )  # fmt: skip

    def __init__(
        self,
        settings: Settings,
        names: dict[str, str],
        players: list[Player],
        chaos: Stock,
        chance: Chance,
        events: list[Event],
    ) -> None:
        self.settings = settings
        self.names = names
        self.players = players
        self.chaos = chaos
        self.chance = chance
        self.events = events
        self.monsters: list[Monster] = []
        self.ongoing: list[Ongoing] = []
        self.first = 0
        self.active = players[0]
        self.clockwise = True
        self.round = 1
        self.turn = 0
        self.turns_in_round = 0
        self.extra_turns: list[str] = []
        self.resume_after = -1  # the seat whose turn the extra ones follow
        self.latest: list[tuple[str, Card]] = []  # who has played what, oldest first
        self.serials = 0
        self.mingled: Eyes = NOBODY
        self.cued = {player.tribe.trigger_cue.kind for player in players}
        self.concerns = self.cued
        self.probes = [Act(player.tribe.trigger, player, TRIGGER) for player in players]  # to read their cues with
        for probe in self.probes:
            probe.foreseeing = True
        # The rest matter only within a turn.
        self.order = players
        self.reacting = players
        self.plays: list[int] = []
        self.turn_over = False
        self.stack: list[Act] = []
        self.in_flight: list[Card] = []
        self.fired: list[Act] = []
        self.unsettled = False
        self.chain = Chain()
        self.skipped: list[Step] | None = None

    def copy(self, events: list[Event]) -> "Duel":
        players = [player.copy() for player in self.players]
        twin = Duel(self.settings, self.names, players, self.chaos.copy(), self.chance.copy(), events)
        twin.monsters = [Monster(monster.card, monster.life, monster.as_target) for monster in self.monsters]
        twin.ongoing = [ongoing.copy() for ongoing in self.ongoing]
        twin.concerns = self.concerns
        twin.first = self.first
        twin.active = players[self.active.index]
        twin.clockwise = self.clockwise
        twin.round = self.round
        twin.turn = self.turn
        twin.turns_in_round = self.turns_in_round
        twin.extra_turns = self.extra_turns.copy()
        twin.resume_after = self.resume_after
        twin.latest = self.latest.copy()
        twin.serials = self.serials
        twin.mingled = self.mingled
        return twin

    def skips(self, player: Player, question: Question, only: Choice) -> bool:
        """Make a one-choice decision on the spot, if the driver would only have done the same."""
        if self.skipped is None:
            return False
        self.skipped.append((player.id, question.kind, only.key, True))
        return True

    def review_concerns(self) -> None:
        self.concerns = self.cued.union([ongoing.concern for ongoing in self.ongoing])

    def log(self, kind: str, rules: tuple[str, ...], facts: JsonObject) -> None:
        self.events.append(Event(kind, rules, facts))

    def player(self, seat: str) -> Player:
        for player in self.players:
            if player.id == seat:
                return player
        raise KeyError(seat)

    def unit(self, unit_id: str | None) -> Unit | None:
        for player in self.players:
            if player.id == unit_id:
                return player
        for monster in self.monsters:
            if monster.id == unit_id:
                return monster
        return None

    def seat_the_living(self) -> None:
        """Put the living in `order`, clockwise from the active player. In `reacting`, that player comes last."""
        at = self.active.index
        self.order = self.players[at:] + self.players[:at]
        for player in self.players:
            if player.out:
                self.order.remove(player)
        self.reacting = self.order if self.active.out else self.order[1:] + self.order[:1]

    def beside(self, player: Player, step: int) -> Player:
        """The nearest living player to the left (1) or the right (-1)."""
        count = len(self.players)
        for distance in range(1, count):
            other = self.players[(player.index + step * distance) % count]
            if not other.out:
                return other
        return player
