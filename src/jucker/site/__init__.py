"""Internal. Builds the offline app: static files that run `app/` in the browser, with no server."""
