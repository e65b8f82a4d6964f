"""A real Dask cluster on loopback."""

from distributed import LocalCluster


def new_cluster(workers, *, processes):
    return LocalCluster(
        n_workers=workers,
        threads_per_worker=2,
        processes=processes,
        protocol="tcp",
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
    )
