"""`cardtable rules`"""

from cardtable.cli import flags
from cardtable.cli.streams import print_json


def rules(game: flags.GameId, as_json: flags.AsJson = False) -> None:
    """List a game's rules, house rulings and options."""
    from cardtable.cli.layout import columns, hanging, heading, show, styled
    from cardtable.kernel.registry import find_game

    found = find_game(game)
    if as_json:
        print_json([{"id": rule.id, "text": rule.text, "printed": rule.printed} for rule in found.rules])
        return
    about = found.about
    show(styled((about.title, "bold"), f", for {about.fewest_players} to {about.most_players} players"))
    show(about.summary, about.credit)
    for printed, title in ((True, "Printed rules"), (False, "House rulings, ours, where the rulebook is silent")):
        rows = [(styled((rule.id, "cyan")), rule.text) for rule in found.rules if rule.printed == printed]
        heading(f"{title} ({len(rows)})")
        show(columns(rows))
    if found.options:
        heading("Options, with their defaults. Change one with --set NAME=VALUE")
    for option in found.options:
        default = "none" if option.default is None else option.default
        show(styled("  ", (f"{option.name}={default}", "cyan")))
        show(hanging(styled("      "), styled(f"{option.meaning} Takes {option.takes}. ", (f"[{option.rule}]", "dim"))))
