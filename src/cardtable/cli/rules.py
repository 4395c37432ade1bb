"""`cardtable rules`"""

from cardtable.cli import flags
from cardtable.cli.streams import print_json


def rules(game: flags.GameId, as_json: flags.AsJson = False) -> None:
    """List a game's rules, house rulings and options."""
    from cardtable.cli.layout import columns, hanging, heading, show, styled
    from cardtable.kernel.game import OPEN_POINT
    from cardtable.kernel.registry import find_game

    found = find_game(game)
    if as_json:
        print_json(
            [{"id": each.id, "text": each.text, "printed": each.printed, "open": each.open} for each in found.rules]
        )
        return
    about = found.about
    show(styled((about.title, "bold"), f", for {about.fewest_players} to {about.most_players} players"))
    show(about.summary, about.credit)
    unsettled = {rule.id for rule in found.rules if rule.open}
    for title, listed in {
        "Printed rules": [rule for rule in found.rules if rule.printed],
        f"{OPEN_POINT.capitalize()}, and so left to the GM or to an option": [
            rule for rule in found.rules if rule.open
        ],
        "House rulings, ours, where the rulebook is silent": [
            rule for rule in found.rules if not rule.printed and not rule.open
        ],
    }.items():
        if listed:
            heading(f"{title} ({len(listed)})")
            show(columns([(styled((rule.id, "cyan")), rule.text) for rule in listed]))
    if found.options:
        heading("Options, with their defaults. Change one with --set NAME=VALUE")
    for option in found.options:
        default = "none" if option.default is None else option.default
        show(styled("  ", (f"{option.name}={default}", "cyan")))
        cited = f"[{option.rule}, {OPEN_POINT}]" if option.rule in unsettled else f"[{option.rule}]"
        show(hanging(styled("      "), styled(f"{option.meaning} Takes {option.takes}. ", (cited, "dim"))))
