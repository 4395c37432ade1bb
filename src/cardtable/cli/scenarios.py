"""`cardtable scenarios`"""

from cardtable.cli import flags
from cardtable.cli.streams import print_json


def scenarios(game: flags.GameId, pack: flags.PackFolder = None, as_json: flags.AsJson = False) -> None:
    """List the scenarios that --scenario takes."""
    from cardtable.cli.layout import columns, show, styled
    from cardtable.cli.sources import load_pack

    listings = load_pack(game, pack).scenarios
    if as_json:
        print_json([{"id": each.id, "name": each.name, "summary": each.summary} for each in listings])
    else:
        about = [f"{each.name}: {each.summary}" if each.summary else each.name for each in listings]
        show(columns(zip([styled((each.id, "cyan")) for each in listings], about, strict=True), indent=0))
