"""Fixtures that build the offline app once, serve it, and open it on devices."""

import shutil
from contextlib import suppress

import pytest
from filelock import FileLock
from playwright.sync_api import Error, sync_playwright

from support.command import jucker_command
from support.device import Device
from support.static_host import StaticHost


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    """The folder that `jucker site` wrote. All test processes share it, so never change it."""
    own = tmp_path_factory.getbasetemp()
    folder = (own if worker_id == "master" else own.parent) / "the site"
    with FileLock(folder.with_suffix(".lock")):
        if not (folder / "service-worker.js").exists():
            done = jucker_command("site", folder, "--server", "club.example.test", timeout=900)
            assert done.returncode == 0, done.stderr
    return folder


@pytest.fixture
def site_copy(site, tmp_path):
    return shutil.copytree(site, tmp_path / "site")


@pytest.fixture
def host(site):
    running = StaticHost(site)
    yield running
    running.stop()


@pytest.fixture
def new_device(host, tmp_path):
    """Makes devices. The test fails if one meets a script error or loads from another host."""
    devices = []
    with sync_playwright() as playwright:

        def make(url=host.url, **options):
            profile = tmp_path / f"device {len(devices)}"
            devices.append(Device(playwright, profile, url, reduced_motion="reduce", **options))
            return devices[-1]

        yield make
        for device in devices:
            with suppress(Error):
                device.context.close()
    assert [device.problems for device in devices] == [[]] * len(devices)
