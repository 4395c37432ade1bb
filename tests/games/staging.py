"""What the scene kits of activations and perils share: cards brought as text, and play through real choices.

A card is called by its text unless it is named. Nobody does anything unless told to: a verb passes for everyone until
its unit is offered what it names, and reading a result passes until something has to be decided. `view`, `offered` and
`match` look without passing.
"""

import re

from cardtable.kernel.game import Setup
from cardtable.kernel.match import Match
from cardtable.kernel.options import read_options
from cardtable.kernel.pile import Pile
from cardtable.kernel.resume import resume
from cardtable.kernel.saves import parse_save

PLAYER_NAMES = ("Ann", "Bob", "Cy", "Di", "Ed")
ENEMY_NAMES = ("Orc", "Rat", "Imp", "Yeti")


class Written(str):
    """A card's name, with its type, its text and its other columns. It compares equal to the name in a view."""

    def __new__(cls, card_type, text="", name=None, **columns):
        written = super().__new__(cls, name or text)
        written.type, written.text, written.columns = card_type, str(text), columns
        return written


class StagedPack:
    """As much of a pack as a match needs. A game supplies `compile`, `start` and `restore`."""

    name = "Scene"

    def __init__(self):
        self.files, self.cards, self.faces, self._written = {}, {}, {}, {}

    def face(self, name):
        return self.faces.get(name)

    def card(self, written):
        printing = vars(written) if isinstance(written, Written) else None
        assert self._written.setdefault(written, printing) == printing, f"Two different cards are called {written}."
        if written not in self.cards:
            card = self.cards[str(written)] = self.compile(written)
            self.faces[card.name] = {"name": card.name, "type": card.type}
        return self.cards[written]

    def pile(self, cards):
        return [self.card(each) for each in cards]

    def deck(self, cards):
        """As it is listed, from the top."""
        return Pile(self.pile(cards)[::-1])

    def begin(self, game, players, options, seed):
        """`players` are the names of those who are seated, each being the id of their deck in lower case."""
        names = {f"p{number}": name for number, name in enumerate(players, 1)}
        decks = {seat: name.lower() for seat, name in names.items()}
        setup = Setup(("gm", *names), seed, read_options(game.options, options or {}), decks, {"gm": "GM"} | names, "s")
        return Match.begin(game, self, setup, ask_all=True)


class Stage:
    """A game supplies `player`, the class of its units' verbs, and may widen `idle`."""

    player = None

    def __init__(self, match):
        self.match = match

    def __getattr__(self, name):
        """`p1`, `orc`, and for a second Orc `orc_2`."""
        if re.fullmatch(r"p\d", name):
            return self.player(self, name)
        if name.split("_")[0].title() in self.match.pack.cards:
            return self.player(self, name.replace("_", " ").title())
        raise AttributeError(name)

    def idle(self, pending):
        """The key that answers for someone who has been told to do nothing, or None if it has to be decided."""
        if pending.kind == "react":
            return "pass"
        return pending.choices[0].key if len(pending.choices) == 1 and not pending.question.waits else None

    def settle(self, until=lambda: False):
        while (pending := self.match.pending) is not None and not until() and (key := self.idle(pending)):
            self.match.choose(key)
        return self

    def at(self, kind):
        """Pass until that kind of decision is put."""
        self.settle(lambda: self.match.pending.kind == kind)
        assert self.now[0] == kind, self.trouble(f"Nobody is asked {kind}.")
        return self

    def says(self, *keys):
        """The answers of whoever is asked, such as the GM."""
        for key in keys:
            self.settle(lambda key=key: key in self.keys)
            assert key in self.keys, self.trouble(f"Nobody can choose {key}.")
            self.match.choose(key)
        return self

    def rule(self, kind, unit=None, **details):
        """The GM makes a ruling, at whatever is being asked."""
        details |= {} if unit is None else {"unit": unit}
        self.match.rule(kind, **{name: getattr(value, "id", value) for name, value in details.items()})
        return self

    def can_rule(self, kind):
        return kind in [form.kind for form in self.match.rulings()]

    def fork(self, **how):
        return type(self)(self.match.fork(**how))

    def reloaded(self, folder):
        self.match.save(folder / "scene.json")
        save = parse_save((folder / "scene.json").read_bytes(), "scene.json")
        return type(self)(resume(self.match.game, self.match.pack, save))

    def turns(self, count):
        """Who takes this turn and the next ones, if each side goes in order and nothing more is done."""
        takers = []
        while len(takers) < count and self.asked is not None:
            kind, actor = self.asked
            takers += [actor] * (kind == "turn")
            self.match.choose("end" if kind == "turn" else self.keys[0])
        return takers

    def next_round(self):
        """Nothing more is done in this round."""
        this = self.board["round"]
        while self.result is None and self.board["round"] == this:
            self.match.choose("end" if self.asked[0] == "turn" else self.keys[0])
        return self

    def trouble(self, complaint):
        log = "\n".join(line.text for line in self.match.log("gm"))
        return f"{complaint}\n{log}\nNow: {self.match.pending or self.match.result}"

    @property
    def now(self):
        """The kind of the decision, and whom it is for, with nobody passing first."""
        pending = self.match.pending
        return pending and (pending.kind, pending.actor)

    @property
    def asked(self):
        return self.settle().now

    @property
    def keys(self):
        return [each.key for each in self.match.pending.choices] if self.match.pending else []

    @property
    def board(self):
        return self.settle().match.view(None)["board"]

    @property
    def result(self):
        return self.settle().match.result

    @property
    def winners(self):
        return self.result and self.result.winners

    def lines(self, *kinds, seat=None):
        """The log's lines of these kinds, or all of them."""
        return [line for line in self.settle().match.log(seat) if not kinds or line.kind in kinds]

    def told(self, *kinds, seat=None):
        return [line.text for line in self.lines(*kinds, seat=seat)]

    def story(self, *kinds):
        """What happened, as (kind, whom it was about)."""
        return [(line.kind, line.facts.get("unit")) for line in self.lines(*kinds)]


def reading(key):
    return property(lambda self: self.mat[key])


class Player:
    """A unit's verbs, and what its own seat can read of it. A game supplies `steps_up`, the verb that starts a turn."""

    steps_up = ""
    health = reading("health")
    state = reading("state")
    discards = reading("discards")
    effects = reading("effects")
    deck_size = reading("deck_size")

    def __init__(self, fight, unit_id):
        self.fight = fight
        self.match = fight.match
        self.id = unit_id
        self.seat = unit_id if re.fullmatch(r"p\d", unit_id) else "gm"

    def does(self, *answers):
        """Each answer is a key, such as "yes" or "move:out", or a card to pick."""
        for answer in answers:
            self._choose(lambda each, answer=answer: answer in (each.key, each.card), f"choose {answer}")
        return self

    def plays(self, card=None, at=None):
        """On their own turn. With no card named, it is the first that they can play."""
        self._with("play", card, "turn")
        return self.aims(at)

    def reacts(self, card=None, at=None):
        """In the first window in which they can."""
        self._with("play", card, "react")
        return self.aims(at)

    def aims(self, at):
        """At a unit, or a list of them. With None, only while there is a single choice of target."""
        while at is None and self.fight.now == ("target", self.id) and len(self.fight.keys) == 1:
            self.match.choose(self.fight.keys[0])
        return self.does(*[f"target:{each.id}" for each in (at if isinstance(at, list) else [at] if at else [])])

    def ends_turn(self):
        return self.does("end")

    def takes_turn(self):
        """Others' turns end with nothing more done, until theirs is under way."""
        fight, own = self.fight, f"{self.steps_up}:{self.id}"
        while fight.asked != ("turn", self.id):
            assert fight.asked, fight.trouble(f"{self.id} gets no turn.")
            self.match.choose(own if own in fight.keys else "end" if "end" in fight.keys else fight.keys[0])
        return self

    def can(self, answer):
        """Whether that key or card is offered to them before anything else has to be decided. Nothing is changed."""
        twin = type(self)(self.fight.fork(), self.id)
        return bool(twin._wait_for(lambda each: answer in (each.key, each.card)))

    def can_react(self, card=None):
        return bool(type(self)(self.fight.fork(), self.id)._wait_for(_is("play", card), "react"))

    def why_not(self, card):
        """The id of the rule that keeps them from using a card; None if nothing does."""
        why = next(each for each in self.mat["hand"] + self.mat.get("gear", []) if each["card"] == card)["why_not"]
        return why and why["rule"]

    @property
    def offered(self):
        """What they are being asked to choose from: units, cards, and the keys of other choices."""
        return [each.unit if each.key.startswith("target:") else each.card or each.key for each in self._choices()]

    @property
    def view(self):
        return self.match.view(self.seat)

    @property
    def mat(self):
        self.fight.settle()
        return next(each for each in self.view["board"]["units"] if each["unit"] == self.id)

    @property
    def hand(self):
        return [each["card"] for each in self.mat["hand"]]

    def _with(self, verb, card, kind=None):
        self._choose(_is(verb, card), f"{verb} {card or 'a card'}", kind)
        return self

    def _choices(self, kind=None):
        """The GM answers a window for all the enemies at once, and each choice then says whose it is."""
        pending = self.match.pending
        if pending is None or kind not in (None, pending.kind):
            return []
        if pending.kind == "react" and pending.actor == self.seat == "gm":
            return [each for each in pending.choices if each.key.endswith(f"/{self.id}") or each.key == "pass"]
        return list(pending.choices) if pending.actor == self.id else []

    def _wait_for(self, wanted, kind=None):
        def found():
            return [each for each in self._choices(kind) if wanted(each)]

        own = f"{self.steps_up}:{self.id}"
        self.fight.settle(found)
        if kind != "react" and not found() and own in self.fight.keys:
            self.fight.says(own).settle(found)
        return found()

    def _choose(self, wanted, wish, kind=None):
        found = self._wait_for(wanted, kind)
        assert found, self.fight.trouble(f"{self.id} cannot {wish}.")
        self.match.choose(found[0].key)


def _is(verb, card):
    return lambda choice: choice.key.startswith(f"{verb}:") and card in (None, choice.card)
