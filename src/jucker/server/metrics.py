"""Prometheus metrics. They are counts only, on a port of their own that no proxy leads to."""

from collections.abc import Callable

from fastapi import FastAPI
from prometheus_client import Counter, Gauge, Histogram, start_http_server
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from jucker.app import App
from jucker.errors import JuckerError
from jucker.server.rate_limits import RateLimits

_RESPONSES = Counter("jucker_responses", "HTTP responses", ["status"])
_MOVE_SECONDS = Histogram(
    "jucker_move_seconds",
    "From reading a person's move until it is stored and sent on",
    buckets=(0.005, 0.025, 0.05, 0.1, 0.25, 1, 5),
)


def serve_metrics(port: int, asgi: FastAPI, app: App, limits: RateLimits) -> None:
    """Call it before `asgi` gets its first request."""
    asgi.add_middleware(_counting_responses)
    asgi.state.note_move_seconds = _MOVE_SECONDS.observe
    gauges: dict[str, tuple[str, Callable[[], float]]] = {
        "tables": ("Tables in use", lambda: app.lobby.table_count),
        "sockets": ("Connections to tables", lambda: limits.sockets),
        "queued": ("People in the queue", lambda: app.matchmaker.ticket_count),
        "open_reports": ("Reports that wait for the operator", lambda: app.club.open_reports),
    }
    for name, (meaning, value) in gauges.items():
        Gauge(f"jucker_{name}", meaning).set_function(value)
    try:
        start_http_server(port, "127.0.0.1")
    except OSError as error:
        raise JuckerError("cannot_serve_metrics", port=port, cause=error.strerror) from None


def _counting_responses(app: ASGIApp) -> ASGIApp:
    async def middleware(scope: Scope, receive: Receive, send: Send) -> None:
        async def count_and_send(event: Message) -> None:
            if event["type"] == "http.response.start":
                _RESPONSES.labels(event["status"]).inc()
            await send(event)

        await app(scope, receive, count_and_send if scope["type"] == "http" else send)

    return middleware
