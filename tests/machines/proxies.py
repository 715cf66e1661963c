"""The shipped nginx and Caddy configurations, changed only in their addresses and files."""

import os
import ssl
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from harness import DRAW, Client, Machine, free_port, until


def shipped(name, changes):
    text = (Path("deploy") / name).read_text()
    for old, new in changes.items():
        assert old in text, old
        text = text.replace(old, str(new))
    return text


def nginx(machine, tikis, port):
    folder = machine.folder
    site = shipped(
        "nginx.conf",
        {
            "127.0.0.1:8080": f"127.0.0.1:{tikis}",
            "listen 443": f"listen 127.0.0.1:{port}",
            "/etc/ssl/tikis": folder,
            "/var/log/nginx/": f"{folder}/nginx-",
        },
    )
    kinds = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    paths = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    whole = f"daemon off; pid {folder}/nginx.pid; events {{}} http {{ {paths}\n{site} }}"
    (folder / "nginx.conf").write_text(whole)
    machine.start("nginx", "nginx", "-e", "stderr", "-c", folder / "nginx.conf")


def caddy(machine, tikis, port):
    folder = machine.folder
    site = shipped(
        "Caddyfile",
        {
            "127.0.0.1:8080": f"127.0.0.1:{tikis}",
            "\n{\n": "\n{\nadmin off\nauto_https off\n",
            "\ntikis.example.com {": f"\nhttps://localhost:{port} {{\nbind 127.0.0.1\n"
            f"tls {folder}/fullchain.pem {folder}/privkey.pem",
        },
    )
    (folder / "Caddyfile").write_text(site)
    machine.start("caddy", "caddy", "run", env={"HOME": str(folder), "PATH": os.environ["PATH"]})


def check(proxy):
    with Machine() as machine:
        folder, port = machine.folder, free_port()
        request = "req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem"
        name = "-subj /CN=localhost -addext subjectAltName=DNS:localhost"
        command = ["openssl", *request.split(), *name.split()]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
        tikis = machine.serve(
            "--data-dir", folder / "data", "--trusted-proxy", "127.0.0.1", "--registration", "open"
        )
        server = machine.processes[-1]
        proxy(machine, tikis, port)
        tls = ssl.create_default_context(cafile=folder / "fullchain.pem")
        site = Client(port, tls, "127.0.0.2")
        until("the proxy", lambda: site.call("GET", "/readyz")[0] == 200)
        assert site.call("GET", "/metrics")[0] == 404
        assert b"<title>" in site.must("GET", "/")

        alice, bob = site.register("Alice"), site.register("Bob")
        lobby = alice.must("POST", "/v1/games", {"first_seat": 0})
        game = f"/v1/games/{lobby['id']}"
        seq = bob.must("POST", f"{game}/join", {"invite": lobby["invite"]})["seq"]
        stream = bob.stream()
        assert [next(stream), next(stream)] == ["game", "ready"]
        assert bob.must("GET", f"{game}/events?after={seq}&wait=60")["events"] == []

        # The proxy's connections are used again just as a server that closed idle ones would.
        for pause in [4.999, 5, 5.001, 15, 60]:
            time.sleep(pause)
            alice.must("PUT", f"{game}/orders", {"slap": []})
        # The stream has lasted all that time, and a move comes ahead of the next heartbeat.
        for _ in range(11):
            while next(stream) != "heartbeat":
                pass
        moved = time.monotonic()
        alice.must("POST", f"{game}/actions", DRAW)
        assert next(stream) == "game"
        print(f"{proxy.__name__}: a move reached the stream in {time.monotonic() - moved:.3f} s")

        # Each client has limits of its own, and cannot pass for another.
        def registers(client, claimed):
            return client.call("POST", "/v1/players", {"name": "X"}, X_Forwarded_For=claimed)[0]

        assert 429 in [registers(site, f"192.0.2.{n}") for n in range(120)]
        assert registers(Client(port, tls, "127.0.0.3"), "127.0.0.2") == 201

        # No key reaches a log, even with the server down.
        key = lobby["watch_key"]
        site.must("GET", f"{game}?watch={key}")
        server.terminate()
        server.wait()
        for path in [f"{game}?watch={key}", f"/mail/{key}"]:
            assert site.call("GET", path)[0] == 502
        time.sleep(1)
        assert [log.name for log in folder.glob("*.log") if key in log.read_text()] == []
    print(f"{proxy.__name__}: all is well")


with ThreadPoolExecutor() as pool:
    list(pool.map(check, [nginx, caddy]))
