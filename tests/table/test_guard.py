import json

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from cardtable.kernel.registry import find_game
from tests.table.kit import asked, keys_of, match_where, token_of


@pytest.fixture
def room(site):
    return site.seat(match_where(lambda match: asked(match, "turn") and len(keys_of(match)) > 1))


def live(site, table_id, **settings):
    return connect(f"{site.url.replace('http', 'ws')}/tables/{table_id}/live", proxy=None, **settings)


def exchange(socket, message):
    socket.send(message if isinstance(message, str) else json.dumps(message))
    return json.loads(socket.recv(30))


def test_every_page_forbids_foreign_and_inline_code_and_sends_no_referrer(site, room):
    for path in ("/", "/games/tribes/rules", f"/tables/{room.id}", "/tables/nowhere", "/static/js/table.js"):
        headers = site.client.get(path).headers
        assert "default-src 'none'" in headers["content-security-policy"]
        assert "unsafe" not in headers["content-security-policy"]
        assert headers["referrer-policy"] == "no-referrer"


@pytest.mark.parametrize("path", ["/docs", "/redoc", "/openapi.json", "/games/nothing/rules", "/fonts/other.ttf"])
def test_there_are_no_other_pages(site, path):
    assert site.client.get(path).status_code == 404


@pytest.mark.parametrize(
    "headers", [{"Origin": "http://elsewhere.example"}, {"Origin": "null"}, {"Sec-Fetch-Site": "cross-site"}]
)
def test_a_post_from_another_site_is_refused(site, headers):
    assert site.client.post("/api/tables", json={"game": "tribes"}, headers=headers).status_code == 403


def test_a_server_on_loopback_answers_to_no_other_name(site):
    assert site.client.get("/", headers={"Host": "rebound.example"}).status_code == 403
    assert site.client.get("/", headers={"Host": "localhost:8000"}).status_code == 200


def test_a_websocket_from_another_site_is_refused(site, room):
    with pytest.raises(InvalidStatus, match="403"), live(site, room.id, origin="http://elsewhere.example"):
        pass
    with live(site, room.id, origin=site.url) as socket:
        assert exchange(socket, {"token": token_of("p1")})["seat"] == "p1"


def test_a_websocket_with_a_bad_token_or_table_is_told_so_and_shown_nothing(site, room):
    for table_id, status in ((room.id, 401), ("nowhere", 404)):
        with live(site, table_id) as socket:
            reply = exchange(socket, {"token": "a-guess"})
            assert (reply["type"], reply["status"]) == ("shut", status)


@pytest.mark.parametrize(
    ("seat", "message", "status"),
    [
        ("p1", "not json", 422),
        ("p1", {"type": "dance"}, 422),
        ("p1", {"type": "move", "step": -1, "keys": ["end"]}, 409),
        ("p1", {"type": "rematch"}, 422),
        ("p1", "x" * 9000, 413),
        (None, {"type": "concede"}, 403),
        (None, {"type": "speed", "speed": "slow"}, 403),
        (None, {"type": "arm", "armed": True}, 403),
    ],
    ids=range(8),
)
def test_a_bad_message_is_refused_and_changes_nothing(site, room, seat, message, status):
    with live(site, room.id) as socket:
        step = exchange(socket, {"token": seat and token_of(seat)})["step"]
        assert exchange(socket, message)["status"] == status
    assert room.match.step == step


def test_the_rules_page_tells_printed_rules_from_house_rulings(site):
    printed, _, rulings = site.client.get("/games/tribes/rules").text.partition('<h2 id="rulings">')
    for rule in find_game("tribes").rules:
        assert f'id="{rule.id}"' in (printed if rule.printed else rulings)
