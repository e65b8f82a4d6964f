"""Internal. Hosts `app/` over HTTP and WebSocket, and serves the page in `web/`."""
