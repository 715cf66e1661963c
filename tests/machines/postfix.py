"""Plays a turn by mail through Postfix. scripts/test-postfix runs it.

Of the files in deploy/postfix, only the paths, the user, the port and the secret are replaced.
"""

import contextlib
import email
import email.policy
import email.utils
import os
import pwd
import re
import shutil
import smtplib
import subprocess
import sys
import tempfile
from email.message import EmailMessage
from pathlib import Path

from harness import TIKIS, Client, free_port, until

SECRET = "a-secret-for-this-test-only"
ALICE = "alice@players.example"
NOBODY = pwd.getpwnam("nobody")

# What a machine's own Postfix would have had already, and a mailbox for the player.
MAIN_CF = """compatibility_level = 3.6
queue_directory = {folder}/queue
data_directory = {folder}/state
maillog_file = {folder}/log
maillog_file_prefixes = {folder}
myhostname = tikis.example.com
inet_interfaces = 127.0.0.1
inet_protocols = ipv4
smtpd_peername_lookup = no
alias_maps =
default_transport = error:this Postfix relays nowhere
virtual_mailbox_domains = players.example
virtual_mailbox_base = {folder}/mail
virtual_mailbox_maps = inline:{{ alice@players.example=alice/ }}
virtual_alias_maps = inline:{{ moved@players.example=gone@players.example }}
virtual_uid_maps = static:{nobody.pw_uid}
virtual_gid_maps = static:{nobody.pw_gid}
"""
MASTER_CF = """127.0.0.1:{port} inet n - n - - smtpd
pickup unix n - n 60 1 pickup
cleanup unix n - n - 0 cleanup
qmgr unix n - n 300 1 qmgr
rewrite unix - - n - - trivial-rewrite
bounce unix - - n - 0 bounce
defer unix - - n - 0 bounce
trace unix - - n - 0 bounce
flush unix n - n 1000? 0 flush
proxymap unix - - n - - proxymap
error unix - - n - - error
retry unix - - n - - error
virtual unix - n n - - virtual
anvil unix - - n - 1 anvil
postlog unix-dgram n - n - 1 postlogd
"""


def eventually(what, ask):
    return until(what, ask, patience=60)


class Site:
    def __init__(self, folder):
        self.folder, self.smtp_port, self.port = folder, free_port(), free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        # Postfix runs it as a user who cannot read the project's folder.
        self.tikis = shutil.copy(TIKIS, folder / "tikis")
        self.environment = {
            "PATH": os.environ["PATH"],
            "TIKIS_URL": self.url,
            "TIKIS_SMTP_URL": f"smtp://127.0.0.1:{self.smtp_port}",
            "TIKIS_MAIL_FROM": "play@tikis.example.com",
            "TIKIS_INBOUND_MAIL_SECRET": SECRET,
        }

    def shipped(self, name):
        text = Path("deploy/postfix", name).read_text(encoding="utf-8")
        for old, new in [
            ("/usr/local/bin", str(self.folder)),
            ("user=tikis", "user=nobody"),
            ("http://127.0.0.1:8080", self.url),
            ("=INBOUND_MAIL_SECRET", f"={SECRET}"),
        ]:
            text = text.replace(old, new)
        return text

    def run(self, program, *arguments):
        subprocess.run([program, "-c", self.folder / "etc", *arguments], check=True)

    @contextlib.contextmanager
    def postfix(self):
        for name in ["etc", "queue", "mail"]:
            (self.folder / name).mkdir()
        for name, base in [("main.cf", MAIN_CF), ("master.cf", MASTER_CF)]:
            base = base.format(folder=self.folder, port=self.smtp_port, nobody=NOBODY)
            (self.folder / "etc" / name).write_text(base + self.shipped(name))
        pipe = self.folder / "tikis-mail-in"
        pipe.write_text(self.shipped(pipe.name))
        pipe.chmod(0o700)
        for path in [pipe, self.folder / "mail"]:
            os.chown(path, NOBODY.pw_uid, NOBODY.pw_gid)
        try:
            self.run("postfix", "start")
            yield
        except BaseException:
            print(self.log(), file=sys.stderr)
            raise
        finally:
            self.run("postfix", "stop")

    @contextlib.contextmanager
    def server(self):
        flags = ["--listen", self.url.removeprefix("http://"), "--data-dir", self.folder / "data"]
        command = [self.tikis, "serve", *flags]
        with subprocess.Popen(command, env=self.environment, stdout=subprocess.PIPE) as server:
            try:
                assert any(b"http://" in line for line in server.stdout), "it did not start"
                yield
            finally:
                server.terminate()

    def log(self):
        return (self.folder / "log").read_text()

    def call(self, token, method, path, body=None):
        return Client(self.port, token=token).must(method, f"/v1/{path}", body)

    def mail_saying(self, words):
        def look():
            for path in self.folder.glob("mail/alice/new/*"):
                mail = email.message_from_bytes(path.read_bytes(), policy=email.policy.default)
                if words in mail.get_body(("plain",)).get_content():
                    path.unlink()
                    return mail
            return None

        return eventually(f"a mail that says {words!r}", look)

    def reply(self, mail, text):
        reply = EmailMessage()
        reply["From"], reply["To"] = ALICE, mail["Reply-To"]
        reply["Message-ID"] = email.utils.make_msgid(domain="players.example")
        reply.set_content(text)
        with smtplib.SMTP("127.0.0.1", self.smtp_port, "players.example") as smtp:
            smtp.send_message(reply)


def play(site):
    with site.server():
        subprocess.run([site.tikis, "mail-test", ALICE], env=site.environment, check=True)
        alice, bob = (site.call(None, "POST", "players", {"name": it})["token"] for it in "AB")
        site.call(alice, "PATCH", "me", {"email": ALICE})
        site.reply(site.mail_saying("Is this your address?"), "confirm")
        site.mail_saying("Thank you")
        game = site.call(alice, "POST", "games", {"first_seat": 0})
        site.call(bob, "POST", f"games/{game['id']}/join", {"invite": game["invite"]})
        site.mail_saying("The cards are dealt")
        site.reply(site.mail_saying("Your turn: draw"), "draw")
        drawn = site.mail_saying("Done: draw")
        print("ok       drew a card by reply")

    site.reply(drawn, re.search(r"\[(play .*?)\]", drawn.get_body(("plain",)).get_content())[1])
    eventually("Postfix to keep the reply", lambda: "status=deferred" in site.log())
    with site.server():
        site.run("postqueue", "-f")
        site.mail_saying("Done: ")
        assert site.call(alice, "GET", f"games/{game['id']}")["turn"] == 2
        print("ok       ended the turn by a reply that came while the server was down")

        for address, words in [
            ("nobody@players.example", "was refused: 550 5.1.1"),
            ("moved@players.example", "came back"),
        ]:
            site.call(bob, "PATCH", "me", {"email": address})
            problem = eventually(words, lambda: site.call(bob, "GET", "me")["email_problem"])
            assert words in problem, problem
            print(f"ok       {problem}")


with tempfile.TemporaryDirectory(prefix="tikis-postfix-") as name:
    Path(name).chmod(0o755)
    site = Site(Path(name))
    with site.postfix():
        play(site)
