"""Takes the requests that `page/site/workers/worker.js` passes on, and returns their outcomes.

The worker keeps nothing that matters: the page stores rounds, lists and games, and sends them.
"""

import json
import os
import traceback
from typing import Any

from bogglekit import data
from bogglekit.documents import json_line
from bogglekit.errors import BoggleError, without_advice
from bogglekit.game.named_games import RULES_FOR_PLAYERS
from bogglekit.lexicon import DEFAULT, Lexicon
from bogglekit.rules import Rules
from bogglekit.support.deadline import Deadline
from bogglekit.support.notes import without_notes
from bogglekit.vocabulary.list_language import with_known_code
from bogglekit.web import request_limits
from bogglekit.web.answers import answer
from bogglekit.web.catalog import Catalog
from bogglekit.web.workspace import Workspace

_SEARCH_SECONDS = 10  # more than a server allows, since a phone is slower
_UNREADABLE = "the page cannot use that: the link, file or saved round may be damaged"


class Site:
    def __init__(self) -> None:
        self._catalog = _catalog_with(None)

    def respond(self, name: str, body: str) -> str:
        """Return JSON with the `reply`, or the `detail` of a refusal, or the file that it `needs`.

        A bundled file that has not been downloaded is a broken link. The page then downloads it,
        and sends the request again.
        """
        try:
            with without_notes():
                return json_line({"reply": self._reply(name, json.loads(body))})
        except BoggleError as error:
            return json_line({"detail": without_advice(error)})
        except FileNotFoundError as error:
            return json_line({"needs": os.path.relpath(error.filename, data.folder(""))})
        except MemoryError:
            return json_line({"detail": "this device has too little memory for that"})
        except Exception:  # no server has checked the body against its type
            traceback.print_exc()
            return json_line({"detail": _UNREADABLE})

    def _reply(self, name: str, body: Any) -> object:
        if name == "read-list":
            from bogglekit.web.site.own_lists import read_list

            return read_list(body)
        if name == "use-list":
            self._catalog = _catalog_with(body)
            return None
        if name == "scorekeeper":
            from bogglekit.web.site.scorekeeper import keep_score

            return keep_score(body, self._catalog)
        if body:  # so that loading the list takes none of the request's time
            lexicon = self._catalog.lexicon(body.get("round", body).get("dictionary"))
            lexicon.spellings("")
            if name == "round":  # or the first word that is not on the board would wait for this
                len(lexicon)
        seconds = request_limits.BEST_SECONDS if name == "best" else _SEARCH_SECONDS
        return answer(name, body, Workspace(self._catalog, Deadline(seconds)))


def _catalog_with(own: dict[str, Any] | None) -> Catalog:
    """Return what `boggle serve` offers, or with a list of the user's what `serve -d FILE` does."""
    if own is None:
        lexicon = _as_bundled(Lexicon.load(DEFAULT))
    else:
        lexicon = Lexicon(own["words"].split("\n"), own["language"])
        with_known_code(lexicon, own["found_language"])
    return Catalog(
        lexicon,
        DEFAULT if own is None else own["name"],
        Rules.load("course"),
        is_bundled=own is None,
        players_rules=Rules.load(RULES_FOR_PLAYERS),
        edit=_as_bundled,
        sends_meanings=False,
    )


def _as_bundled(lexicon: Lexicon) -> Lexicon:
    return with_known_code(lexicon, lexicon.language.code or "en")
