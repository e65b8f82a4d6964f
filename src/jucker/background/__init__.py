"""Internal. The threads and worker processes that search and save for the server and terminal."""
