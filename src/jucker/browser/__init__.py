"""Internal. Hosts `app/` in a browser's Web Worker, under Pyodide. `web/offline/` starts it."""
