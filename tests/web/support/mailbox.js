// A mail server that keeps what it is sent.

import { EventEmitter, once } from "node:events";
import { createServer } from "node:net";
import { createInterface } from "node:readline";

const unquote = (text) =>
  text
    .replaceAll("=\n", "")
    .replace(/=([0-9A-F]{2})/g, (_, hex) => String.fromCharCode(parseInt(hex, 16)));

export async function openMailbox() {
  const [mails, arrivals] = [[], new EventEmitter()];
  const server = createServer((socket) => {
    let [to, body] = ["", null];
    const say = (line) => socket.write(`${line}\r\n`);
    socket.unref();
    const lines = createInterface({ input: socket, crlfDelay: Infinity });
    lines.on("error", () => socket.destroy());
    lines.on("line", (line) => {
      if (body === null) {
        to = line.match(/^RCPT TO:<(.*)>/)?.[1] ?? to;
        if (line === "DATA") body = "";
        say({ DATA: "354 Go on", QUIT: "221 Bye" }[line] ?? "250 OK");
      } else if (line === ".") {
        mails.push({ to, text: body.includes("quoted-printable") ? unquote(body) : body });
        body = null;
        say("250 OK");
        arrivals.emit("mail");
      } else {
        body += `${line}\n`;
      }
    });
    say("220 Ready");
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");

  /** Waits for a mail to `address` with a link that follows `words`, or holds them, and gives it. */
  async function linkFor(address, words) {
    const signal = AbortSignal.timeout(60_000);
    const pattern = new RegExp(`${words}\\W*(http:\\S+)|(http:\\S+${words}\\S*)`);
    for (;;) {
      const found = mails.find(({ to, text }) => to === address && pattern.test(text));
      if (found) return found.text.match(pattern).slice(1).join("");
      await once(arrivals, "mail", { signal });
    }
  }
  return { url: `smtp://127.0.0.1:${server.address().port}`, linkFor };
}
