"""Makes each page's HTML and bundles from a web folder, for a server or for a static site."""
