// A real `tikis serve`, with a Postgres of its own in a temporary folder.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmod, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** The environment, without the settings of whoever runs the tests. */
export function cleanEnvironment() {
  const isSetting = (name) => /^(DATABASE_URL$|TIKIS_(?!POSTGRES_BIN$))/.test(name);
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !isSetting(name)));
}

export async function startServer(flags) {
  const folder = await mkdtemp(join(tmpdir(), "tikis-web-"));
  // Under root, Postgres runs as another account.
  await chmod(folder, 0o755);
  const settings = [
    "--listen",
    "127.0.0.1:0",
    "--data-dir",
    join(folder, "data"),
    "--no-rate-limit",
  ];
  const server = spawn(process.env.TIKIS_BIN, ["serve", ...settings, ...flags], {
    env: cleanEnvironment(),
  });
  const exited = once(server, "exit");
  process.on("exit", () => server.kill());
  let said = "";
  const url = await new Promise((resolve, reject) => {
    server.stderr.on("data", (text) => (said += text));
    server.stdout.on("data", (text) => {
      said += text;
      const address = said.match(/(http:\/\/127\.0\.0\.1:\d+)\D/);
      if (address) resolve(address[1]);
    });
    exited.then(() => reject(new Error(`The server stopped:\n${said}`)), reject);
  });
  async function stop() {
    server.kill();
    await exited;
    await rm(folder, { recursive: true, force: true });
  }
  return { url, folder, stop };
}
