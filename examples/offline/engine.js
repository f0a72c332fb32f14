// @ts-check
"use strict";
// main.go puts this file in place of the page's engine.js, after the constant `packed`. That holds the WebAssembly,
// since a page that is opened from a disk may load scripts, but fetch nothing.

/** @typedef {{seed: string, runtime: string, gzippedWasm: string}} Packed */

/**
 * This runs in a Worker, after Go's wasm_exec.js, so the page never waits for a search.
 * Its first message is the program. Each other is a request, with a port for the reply.
 */
function work() {
  /** @type {Promise<void> | undefined} */
  let started;

  /** @param {string} gzippedWasm */
  async function start(gzippedWasm) {
    const gzipped = await (await fetch("data:;base64," + gzippedWasm)).blob();
    const wasm = await new Response(gzipped.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
    const go = new Go();
    go.run((await WebAssembly.instantiate(wasm, go.importObject)).instance);
  }

  onmessage = async ({ data, ports: [port] }) => {
    started ??= start(data);
    try {
      await started;
      port?.postMessage(sudokuCall(data));
    } catch (error) {
      port?.postMessage(JSON.stringify({ error: { code: "internal", message: String(error) } }));
    }
  };
}

const worker = new Worker(URL.createObjectURL(new Blob([packed.runtime, `;(${work})()`], { type: "text/javascript" })));
worker.postMessage(packed.gzippedWasm);

/** @type {Engine} */
const engine = {
  async daily({ kind, tier, date }) {
    const reply = await this.call({ request: "new", kind, tier, seed: packed.seed, n: date.replaceAll("-", ""), timeout: 600_000 });
    return "error" in reply ? reply : reply.game;
  },
  call: (request) =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => resolve(JSON.parse(data));
      worker.postMessage(JSON.stringify({ language: navigator.languages.join(), ...request }), [port2]);
    }),
};
