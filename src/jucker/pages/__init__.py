"""Internal. Makes each page's HTML and bundles, for the server and for the static site."""
