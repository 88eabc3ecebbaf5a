import socket
import subprocess
import sys
from contextlib import ExitStack

import pytest

from damero import InputError, queens
from damero.model.budget import Watcher, watched_by
from tests.support import posix_only, spawn

pytestmark = [posix_only, pytest.mark.process]
LOCAL = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def start(stack, module, *args):
    line = [sys.executable, "-m", f"distributed.cli.{module}", *args, *LOCAL]
    process = stack.enter_context(subprocess.Popen(line, stderr=subprocess.DEVNULL))
    stack.callback(process.kill)
    return process


@pytest.mark.compile
def test_a_worker_killed_in_mid_count():
    port = free_port()
    address = f"tcp://127.0.0.1:{port}"
    with ExitStack() as stack:
        start(stack, "dask_scheduler", "--port", str(port))
        workers = [start(stack, "dask_worker", address, "--no-nanny", "--nthreads=1") for _ in "ab"]

        class Killer(Watcher):
            def progress(self, done, total):
                if done > total / 5:
                    workers[0].kill()

        pytest.importorskip("distributed").Client(address, timeout=120).close()
        with watched_by(Killer()):
            assert queens.count(18, cluster=address) == 666_090_624
        assert workers[0].poll() is not None


@pytest.mark.compile
def test_a_local_cluster():
    done = spawn("queens", "count", 14, "--pin", "1,1", "--cluster", "local", "--threads", 2)
    assert done.stdout.startswith(f"{queens.count(14, pins=[(0, 0)])} ways")
    assert "Traceback" not in done.stderr


@pytest.mark.sample
def test_no_scheduler(monkeypatch):
    monkeypatch.setattr("damero.backends.cluster._CONNECT_SECONDS", 0.5)
    monkeypatch.setattr("damero.backends.cluster._ASK_SECONDS", 0.5)
    with pytest.raises(InputError, match="scheduler"):
        queens.count(12, cluster=f"tcp://127.0.0.1:{free_port()}")


def test_a_scheduler_of_another_release(monkeypatch):
    distributed = pytest.importorskip("distributed")

    def mismatch(*_, **__):
        raise TypeError("identity() got an unexpected keyword argument")

    port, theirs = free_port(), distributed.__version__
    address = f"tcp://127.0.0.1:{port}"
    with ExitStack() as stack:
        start(stack, "dask_scheduler", "--port", str(port))
        distributed.Client(address, timeout=120).close()
        monkeypatch.setattr(distributed, "Client", mismatch)
        monkeypatch.setattr(distributed, "__version__", "2099.1.0")
        with pytest.raises(InputError, match=f"has Dask {theirs}, but this machine has 2099.1.0"):
            queens.count(12, cluster=address)
