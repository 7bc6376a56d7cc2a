"""Puts the FastAPI app together: the routes, the guard, and the page."""

import mimetypes
from collections.abc import Collection

from fastapi import FastAPI
from fastapi.responses import HTMLResponse
from fastapi.staticfiles import StaticFiles

from bogglekit.support.version import VERSION
from bogglekit.web.catalog import Catalog
from bogglekit.web.page_files import PAGE_FOLDER, page_html
from bogglekit.web.server import routes
from bogglekit.web.server.guard import Guard
from bogglekit.web.server.responses import add_error_handlers
from bogglekit.web.server.rooms import routes as room_routes
from bogglekit.web.server.rooms.registry import Registry
from bogglekit.web.server.searches import Searches

# On Windows these would come from the registry, where another program may have changed them.
_PAGE_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def create_app(
    catalog: Catalog,
    searches: Searches,
    rooms: Registry,
    *,
    local_only: bool,
    allowed_names: Collection[str] = (),
) -> FastAPI:
    app = bare_app()
    app.state.catalog, app.state.searches, app.state.rooms = catalog, searches, rooms
    app.add_middleware(Guard, local_only=local_only, allowed_names=allowed_names)
    add_error_handlers(app)
    for extension, media_type in _PAGE_TYPES.items():
        mimetypes.add_type(media_type, extension)
    app.mount("/page", StaticFiles(directory=PAGE_FOLDER))

    @app.get("/", include_in_schema=False)
    async def index() -> HTMLResponse:
        return HTMLResponse(page_html())

    return app


def bare_app() -> FastAPI:
    """Return an app that has only the routes, which is enough to describe them."""
    # FastAPI's documentation pages are off, because they load scripts from other sites.
    app = FastAPI(title="bogglekit", version=VERSION, docs_url=None, redoc_url=None)
    app.include_router(routes.api)
    app.include_router(room_routes.api)
    return app
