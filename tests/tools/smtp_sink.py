"""An SMTP server on loopback. It prints its port, and then each mail as a line of JSON."""

import asyncio
import email
import email.policy
import json
import logging
import sys
import warnings

from aiosmtpd.smtp import SMTP, AuthResult


def authenticate(_server, _session, _envelope, _mechanism, given):
    return AuthResult(success=(given.login, given.password) == (b"tikis", b"p@ss"), handled=False)


class Printer:
    async def handle_DATA(self, _server, _session, envelope):
        message = email.message_from_bytes(envelope.content, policy=email.policy.default)
        mail = {name.lower(): str(value) for name, value in message.items()}
        mail["recipients"] = envelope.rcpt_tos
        for kind in ("plain", "html"):
            mail[kind] = message.get_body((kind,)).get_content().replace("\r\n", "\n")
        print(json.dumps(mail), flush=True)
        return "250 OK"


def session():
    return SMTP(
        Printer(),
        hostname="sink",
        authenticator=authenticate,
        auth_required=True,
        auth_require_tls=False,
    )


async def main():
    logging.disable(logging.WARNING)
    warnings.filterwarnings("ignore", "Requiring AUTH")
    loop = asyncio.get_running_loop()
    server = await loop.create_server(session, "127.0.0.1", 0)
    print(server.sockets[0].getsockname()[1], flush=True)
    # Ends when the test does.
    await loop.run_in_executor(None, sys.stdin.read)


asyncio.run(main())
