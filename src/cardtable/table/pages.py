"""The pages that people open. A table's page is an empty shell, which its WebSocket fills."""

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse
from markupsafe import Markup

from cardtable.bots import BOTS
from cardtable.cards.packs import starter_pack
from cardtable.kernel.registry import find_game, list_games
from cardtable.table.assets import FONTS, gzipped_font
from cardtable.table.hall import Hall
from cardtable.table.pace import Speed
from cardtable.table.refusals import NotFound
from cardtable.table.render import has_templates, render
from cardtable.table.seating import REFEREE


def page_routes(hall: Hall, open_to_network: bool) -> APIRouter:
    router = APIRouter()

    @router.get("/")
    def home() -> HTMLResponse:
        # Those that need no GM come first, as the easier ones to start with.
        games = sorted(filter(has_templates, map(find_game, list_games())), key=lambda game: game.about.has_gm)
        boxes = [
            render(game, "box.html", pack=starter_pack(game), options=game.options, bots=BOTS, referee=REFEREE)
            for game in games
        ]
        page = render(None, "home.html", games=games, boxes=map(Markup, boxes), open_to_network=open_to_network)
        return HTMLResponse(page)

    @router.get("/games/{game_id}/rules")
    def rules(game_id: str) -> HTMLResponse:
        if game_id not in list_games() or not has_templates(find_game(game_id)):
            raise NotFound("There is no such game.")
        game = find_game(game_id)
        defaults = {option.name: option.default for option in game.options}
        return HTMLResponse(render(game, "rules.html", rules=game.rules, options=game.options, values=defaults))

    @router.get("/tables/{table_id}")
    async def table(table_id: str) -> HTMLResponse:
        plan = hall.find(table_id).terms.plan
        if not has_templates(plan.game):
            raise NotFound("This game has no board for the browser.")
        return HTMLResponse(render(plan.game, "table.html", rules=plan.game.rules, values=plan.options, speeds=Speed))

    @router.get("/tables/{table_id}/card")
    async def card(table_id: str, name: str = "") -> HTMLResponse:
        """What is printed on a card is no secret. Whether it is in the match is, so any card of the pack is served."""
        plan = hall.find(table_id).terms.plan
        face = plan.pack.face(name)
        if face is None:
            raise NotFound("There is no such card.")
        return HTMLResponse(render(plan.game, "face.html", face=face))

    @router.get("/fonts/{name}.ttf")
    def font(name: str) -> Response:
        if name not in FONTS:
            raise NotFound("There is no such font.")
        headers = {"Content-Encoding": "gzip", "Cache-Control": "max-age=604800"}
        return Response(gzipped_font(name), media_type="font/ttf", headers=headers)

    return router
