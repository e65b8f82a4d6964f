"""Middleware for every request: it refuses other sites and floods, and sets security headers."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from jucker.errors import JuckerError
from jucker.server.addresses import Addresses
from jucker.server.errors import error_response
from jucker.server.offline_app import OFFLINE_APP_PATH
from jucker.server.pages import IMMUTABLE_PREFIX
from jucker.server.rate_limits import REQUESTS, RateLimits

_CONTENT_SECURITY_POLICY = (
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self'",
    "connect-src 'self'",
    "form-action 'self'",
    "base-uri 'none'",
    "frame-ancestors 'none'",
)
_RESPONSE_HEADERS = {
    "Content-Security-Policy": "; ".join(_CONTENT_SECURITY_POLICY),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}
_OFFLINE_APP_HEADERS = {
    **_RESPONSE_HEADERS,
    "Content-Security-Policy": "; ".join(
        (*_CONTENT_SECURITY_POLICY, "manifest-src 'self'")
    ).replace("script-src 'self'", "script-src 'self' 'wasm-unsafe-eval'"),
}


class SecurityMiddleware:
    def __init__(self, app: ASGIApp, addresses: Addresses, limits: RateLimits) -> None:
        self._app, self._addresses, self._limits = app, addresses, limits

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(event: Message) -> None:
            if event["type"] == "http.response.start":
                caching = _cache_control(scope["path"], event["status"])
                is_app = scope["path"].startswith(OFFLINE_APP_PATH)
                security = _OFFLINE_APP_HEADERS if is_app else _RESPONSE_HEADERS
                MutableHeaders(scope=event).update({**security, "Cache-Control": caching})
            await send(event)

        app, headers, is_socket = self._app, Headers(scope=scope), scope["type"] == "websocket"
        try:
            if not self._addresses.accepts(headers.get("host", ""), headers.get("origin")):
                raise JuckerError("foreign_request")
            if not is_socket:  # A socket is counted once it is open, when it can be told why.
                self._limits.bucket(REQUESTS, self._limits.address_of(scope["client"])).spend()
        except JuckerError as error:
            app = WebSocketClose() if is_socket else error_response(error)
        await app(scope, receive, send if is_socket else send_with_headers)


def _cache_control(path: str, status: int) -> str:
    if path.startswith(IMMUTABLE_PREFIX) and status in (200, 304):
        return "max-age=31536000, immutable"
    # A proxy must never keep one player's answer for another.
    return "no-store" if path.startswith("/api/") else "no-cache"
