// What examples/offline/engine.js finds beside itself when it runs.
declare const packed: Packed;
declare function sudokuCall(request: string): string;
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}
