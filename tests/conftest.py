import pytest
from hypothesis import settings

from support.server import Client, Server

settings.register_profile("jucker", derandomize=True, deadline=None, database=None)
settings.load_profile("jucker")


@pytest.fixture
def server(tmp_path):
    """A server of the test's own, so that its seeded deals do not depend on other tests."""
    running = Server(tmp_path / "data")
    yield running
    assert running.kill() == ""


@pytest.fixture
def client(server):
    return Client(server)
