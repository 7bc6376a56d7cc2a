"""A player of a room, for the tests that use its routes."""

import json
from contextlib import contextmanager

from pydantic import TypeAdapter

from bogglekit.game.rooms.documents import RoomState

BOARD = "rbo/oit/roh"
ROOM = TypeAdapter(RoomState)


class Player:
    def __init__(self, server, seat):
        self.server, self.code, self.token = server, seat["code"], seat["token"]
        self.path = f"/api/rooms/{self.code}"
        self.headers = {"Authorization": f"Bearer {self.token}"}

    def post(self, route, **body):
        url = f"{self.path}/{route}"
        return self.server.client.post(url, json=body or None, headers=self.headers)

    def do(self, route, **body):
        reply = self.post(route, **body)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def play(self, *words):
        return [self.do("words", word=word)["verdict"] for word in words]

    def get(self):
        return self.server.client.get(self.path, headers=self.headers)

    def see(self):
        ROOM.validate_json((reply := self.get()).text)
        return reply.json()

    def totals(self):
        return {each["name"]: each["total"] for each in self.see()["players"]}

    def invite(self, name):
        reply = self.server.post(f"rooms/{self.code}/players", name=name)
        assert reply.status_code == 200, reply.text
        return Player(self.server, reply.json())

    @contextmanager
    def events(self, route="events"):
        """Give an iterator over the room as each event leaves it."""

        def states(lines):
            state = {}
            for line in lines:
                if line.startswith("data: "):
                    state = state | json.loads(line.removeprefix("data: "))
                    ROOM.validate_python(state)
                    yield state

        headers = self.headers if route == "events" else {}
        with self.server.client.stream("GET", f"{self.path}/{route}", headers=headers) as reply:
            assert reply.headers["Content-Type"].startswith("text/event-stream")
            yield states(reply.iter_lines())


def make_room(server, *others, **settings):
    """Return Ann, who is the host, and the other players.

    The room does not guard its board, since many tests leave a round running on the same one.
    """
    return make_default_room(
        server, *others, **{"dictionary": "common", "allows_solve": True} | settings
    )


def make_default_room(server, *others, **settings):
    reply = server.post("rooms", **{"name": "Ann"} | settings)
    assert reply.status_code == 200, reply.text
    host = Player(server, reply.json())
    return [host, *map(host.invite, others)]


def refusal(reply):
    return reply.status_code, reply.json()["detail"]
