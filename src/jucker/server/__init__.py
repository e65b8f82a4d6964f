"""Internal. The HTTP and WebSocket front of the tables. `web/` is the page."""
