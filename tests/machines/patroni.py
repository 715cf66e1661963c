"""Failovers of a real Patroni cluster under load. No acknowledged move may be lost, and moves must
resume within five seconds of each promotion."""

import json
import os
import shutil
import signal
import subprocess
import threading
import time
import uuid
from pathlib import Path

from harness import DRAW, TIKIS, Client, Machine, free_port, until

PLAYERS = 8
BOTH_FOLLOW = (
    "count(*) = 2 FROM pg_stat_replication WHERE state = 'streaming' AND replay_lag IS NOT NULL"
)
# Postgres does not run as root.
AS_OWNER = {"user": "postgres", "group": "postgres"} if os.geteuid() == 0 else {}
PROGRAMS = max(Path("/usr/lib/postgresql").glob("*/bin"), key=lambda it: float(it.parent.name))


class Member:
    def __init__(self, machine, name, etcd):
        self.machine, self.name, self.port, self.api = machine, name, free_port(), free_port()
        self.home = machine.folder / name
        self.home.mkdir()
        if AS_OWNER:
            shutil.chown(self.home, **AS_OWNER)
        api, address = f"127.0.0.1:{self.api}", f"127.0.0.1:{self.port}"
        settings = {
            "scope": "tikis",
            "name": name,
            "etcd3": {"host": f"127.0.0.1:{etcd}"},
            "restapi": {"listen": api, "connect_address": api},
            "watchdog": {"mode": "off"},
            "bootstrap": {
                "dcs": {
                    "ttl": 20,
                    "loop_wait": 1,
                    "retry_timeout": 5,
                    "synchronous_mode": True,
                    "synchronous_mode_strict": True,
                    # A new primary commits nothing until a standby follows it, and by default a
                    # standby tries only every five seconds.
                    "postgresql": {
                        "use_pg_rewind": True,
                        "parameters": {"wal_retrieve_retry_interval": "500ms"},
                    },
                },
                "initdb": ["data-checksums", {"encoding": "UTF8"}, {"locale": "C"}],
            },
            "postgresql": {
                "listen": address,
                "connect_address": address,
                "bin_dir": str(PROGRAMS),
                "data_dir": str(self.home / "data"),
                "pgpass": str(self.home / "pgpass"),
                "parameters": {"unix_socket_directories": str(self.home)},
                "pg_hba": ["local all all trust"]
                + [f"host {what} all 127.0.0.1/32 trust" for what in ["all", "replication"]],
                "authentication": {
                    "superuser": {"username": "postgres"},
                    "replication": {"username": "replicator", "password": "replicator"},
                },
            },
        }
        (self.home / "patroni.yml").write_text(json.dumps(settings))
        self.start()

    def start(self):
        command = ["patroni", self.home / "patroni.yml"]
        self.patroni = self.machine.start(self.name, *command, **AS_OWNER)

    def has_role(self, role):
        try:
            return Client(self.api).call("GET", f"/{role}")[0] == 200
        except OSError:
            return False

    def says(self, truth):
        command = ["psql", "-h", self.home, "-p", str(self.port), "-U", "postgres", "-Atc"]
        asked = subprocess.run([*command, f"SELECT {truth}"], capture_output=True, check=False)
        return asked.stdout == b"t\n"

    def processes(self):
        postmaster = (self.home / "data/postmaster.pid").read_text().split()[0]
        children = Path(f"/proc/{postmaster}/task/{postmaster}/children").read_text().split()
        return [self.patroni.pid, int(postmaster), *map(int, children)]


def signal_all(processes, which):
    for process in processes:
        try:
            os.kill(process, which)
        except ProcessLookupError:
            pass


class Load:
    """Players who move as fast as they can, and repeat a request with its key until it is answered."""

    def __init__(self, ports):
        self.moves, self.failures, self.stopping = [], [], False
        self.threads = []
        for n in range(PLAYERS):
            seats = [Client(ports[(n + seat) % len(ports)]).register("P") for seat in range(2)]
            self.threads.append(threading.Thread(target=self.run, args=[n, seats], daemon=True))
        for thread in self.threads:
            thread.start()

    def write(self, n, client, path, body):
        key = str(uuid.uuid4())
        while (answer := client.call("POST", path, body, Idempotency_Key=key))[0] == 503:
            time.sleep(0.1)
        status, view = answer
        assert status < 300, answer
        self.moves.append((n, time.monotonic(), view["id"], view["seq"], view["hash"]))
        return view

    def run(self, n, seats):
        try:
            while not self.stopping:
                self.play(n, seats)
        except (AssertionError, OSError) as failure:
            self.failures.append(failure)

    def play(self, n, seats):
        # A clock that is shorter than a failover, so that one which is not credited forfeits.
        clock = {"turn_secs": 8, "reserve_secs": 0, "on_timeout": "forfeit"}
        game = "/v1/games/" + self.write(n, seats[0], "/v1/games", {"public": True, **clock})["id"]
        view = self.write(n, seats[1], f"{game}/join", {})
        while view["status"] == "playing" and not self.stopping:
            seat = seats[view["active_seat"]]
            legal = self.write(n, seat, f"{game}/actions", DRAW)["you"]["legal_actions"]
            view = self.write(n, seat, f"{game}/actions", legal[0])

    def resumed_after(self, moment):
        """When the last of the players next had a move acknowledged."""
        assert not self.failures, self.failures
        first = {n: at for n, at, *_ in reversed(self.moves) if at > moment}
        return len(first) == PLAYERS and max(first.values())

    def stop(self):
        self.stopping = True
        for thread in self.threads:
            thread.join()
        assert not self.failures, self.failures


def fail_over(how, members, load):
    old = until("a primary", lambda: next((it for it in members if it.has_role("primary")), None))
    others = [it for it in members if it is not old]
    until("the standbys", lambda: old.says(BOTH_FOLLOW))
    heir = until("one in step", lambda: next((it for it in others if it.has_role("sync")), None))
    time.sleep(3)
    processes, began = old.processes(), time.monotonic()
    if how == "switched over":
        order = ["POST", "/switchover", {"leader": old.name, "candidate": heir.name}]
        threading.Thread(target=Client(old.api).call, args=order).start()
    else:
        signal_all(processes, signal.SIGKILL if how == "killed" else signal.SIGSTOP)
    try:
        until("a promotion", lambda: any(it.says("NOT pg_is_in_recovery()") for it in others))
        promoted = time.monotonic()
        took = until("moves", lambda: load.resumed_after(promoted)) - promoted
    finally:
        if how == "frozen":
            signal_all(processes, signal.SIGCONT)
    if how == "killed":
        old.patroni.wait()
        old.start()
    print(f"{how}: promoted after {promoted - began:.1f} s; all moved again {took:.1f} s later")
    until("the old primary to follow", lambda: any(it.says(BOTH_FOLLOW) for it in others))
    return took


with Machine() as machine:
    etcd, peers = free_port(), f"http://127.0.0.1:{free_port()}"
    clients = f"http://127.0.0.1:{etcd}"
    machine.start(
        "etcd",
        *["etcd", "--listen-client-urls", clients, "--advertise-client-urls", clients],
        *["--listen-peer-urls", peers, "--initial-advertise-peer-urls", peers],
        *["--initial-cluster", f"default={peers}"],
    )
    members = [Member(machine, name, etcd) for name in ["one", "two", "three"]]
    until("a synchronous standby", lambda: any(it.has_role("sync") for it in members))
    hosts = ",".join(f"127.0.0.1:{it.port}" for it in members)
    url = f"postgres://postgres@{hosts}/postgres?target_session_attrs=read-write"
    load = Load([machine.serve("--database-url", url, "--no-rate-limit") for _ in range(2)])
    took = [fail_over(how, members, load) for how in ["switched over", "killed", "frozen"] * 2]
    load.stop()

    query = "SELECT game_id, seq, encode(hash, 'hex') FROM events"
    stored = set(subprocess.check_output(["psql", url, "-Atc", query], text=True).split())
    lost = [move for move in load.moves if "{}|{}|{}".format(*move[2:]) not in stored]
    print(f"{len(load.moves)} writes acknowledged, {len(lost)} lost")
    subprocess.run([TIKIS, "check", "--database-url", url], check=True)
    assert not lost, lost
    assert max(took) < 5, "moves did not resume within five seconds"
