"""Who sits where."""

from collections.abc import Sequence

from cardtable.bots import DEFAULT_BOT, Bot, make_bot, seat_bots
from cardtable.kernel.decision import Decision
from cardtable.kernel.errors import UsageError, unknown
from cardtable.kernel.eyes import GM


class Company:
    """`stand_in` plays the units that have been handed to a bot."""

    def __init__(self, seats: Sequence[str], people: Sequence[str], bots: Sequence[str], seed: int | None) -> None:
        self.people = list(people)
        self.bot_names = seat_bots(bots, [seat for seat in seats if seat not in people])
        self.bots: dict[str, Bot] = {seat: make_bot(name, seed) for seat, name in self.bot_names.items()}
        self.stand_in = make_bot(DEFAULT_BOT, seed)

    @property
    def shares_keyboard(self) -> bool:
        return len(self.people) > 1

    def person_for(self, decision: Decision, at_keyboard: str | None) -> str | None:
        """A decision that several seats share goes to a person: if it can, to the one who has the keyboard."""
        people = [] if decision.for_bot else [seat for seat in decision.seats if seat in self.people]
        return at_keyboard if at_keyboard in people else next(iter(people), None)

    def bot_for(self, decision: Decision) -> Bot:
        return self.stand_in if decision.for_bot else self.bots[decision.seat]

    def welcome(self, seat: str, is_person: bool) -> None:
        if is_person:
            self.people.append(seat)
        else:
            self.bot_names[seat], self.bots[seat] = DEFAULT_BOT, self.stand_in

    def keep_to(self, seats: Sequence[str]) -> None:
        """An undo can unseat a latecomer."""
        self.people = [seat for seat in self.people if seat in seats]
        self.bot_names = {seat: name for seat, name in self.bot_names.items() if seat in seats}

    def flags(self, seats: Sequence[str]) -> str:
        """What gives `cardtable play --resume` this company again."""
        count, gm = len(self.people), GM in self.people
        if sorted(self.people) != sorted(first_seats(seats, count, gm)):
            people = f" --seats {','.join(self.people)}"
        else:
            people = " --gm" * gm + f" --people {count}" * self.shares_keyboard
        names = list(self.bot_names.values())
        return people + (f" --bots {','.join(names)}" if set(names) - {DEFAULT_BOT} else "")


def first_seats(seats: Sequence[str], people: int, gm: bool) -> list[str]:
    """People take the players' seats first and the GM's last, unless one of them asks for it."""
    if gm and GM not in seats:
        raise UsageError("This game has no GM, so --gm has no seat to take.")
    if people > len(seats):
        raise UsageError(f"There are {len(seats)} seats, which is too few for {people} people.")
    return sorted(seats, key=lambda seat: (seat == GM) != gm)[:people]


def named_seats(seats: Sequence[str], wanted: Sequence[str]) -> list[str]:
    for seat in wanted:
        if seat.lower() not in seats:
            raise unknown("seat", seat, seats)
    return list(dict.fromkeys([seat.lower() for seat in wanted]))
