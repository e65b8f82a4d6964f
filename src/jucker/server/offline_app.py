"""Offers the offline app, which `jucker site` has written, under /app/."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI
from fastapi.responses import JSONResponse, RedirectResponse
from fastapi.staticfiles import StaticFiles

OFFLINE_APP_PATH = "/app/"


def add_offline_app(asgi: FastAPI, folder: Path) -> None:
    mimetypes.add_type("application/wasm", ".wasm")
    mimetypes.add_type("application/manifest+json", ".webmanifest")
    asgi.add_route("/app", lambda _: RedirectResponse(OFFLINE_APP_PATH))
    # The app's "Play with friends" leads to the server that it came from.
    asgi.add_route("/app/friends-server.json", lambda _: JSONResponse({"address": "/"}))
    asgi.mount("/app", StaticFiles(directory=folder, html=True))
