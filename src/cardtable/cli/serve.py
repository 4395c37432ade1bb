"""`cardtable serve`"""

from typing import Annotated

import typer


def serve(
    host: Annotated[str, typer.Option("--host", metavar="H", help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[
        int | None, typer.Option("--port", metavar="N", help="By default 8000, or the next that is free.")
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")] = False,
) -> None:
    """Open the table in the browser."""
    from cardtable.table import server

    server.serve(host, port, not no_browser)
