// The two ways to run the page, and a browser to open them in.
import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const scratch = mkdtempSync(join(tmpdir(), "sudoku-browser-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

/** @param {string[]} args */
const go = (...args) => execFileSync("go", args, { cwd: fileURLToPath(new URL("../..", import.meta.url)) });

export const launch = () => chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--disable-gpu", "--disable-quic"] });

/** Starts examples/backend on a free port. */
export async function serve() {
  go("build", "-o", join(scratch, "backend"), "./examples/backend");
  const server = spawn(join(scratch, "backend"), ["-addr", "127.0.0.1:0", "-seed", "7"]);
  process.on("exit", () => server.kill());
  for await (const line of createInterface(server.stderr)) {
    const [url] = /http:\S+/.exec(line) ?? [];
    if (url) return { url, stop: () => server.kill() };
  }
  throw new Error("the backend ended");
}

/** Runs examples/offline with the backend's seed. */
export function buildOffline() {
  const folder = join(scratch, "site");
  go("run", "./examples/offline", "-seed", "7", folder);
  return { url: pathToFileURL(join(folder, "index.html")).href, wasm: join(folder, "bridge.wasm") };
}
