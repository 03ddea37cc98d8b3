/** What the page uses of MicroPython's package, which comes without types. */

/** layer/table.py. Shapes and words are in JSON. */
interface TableLayer {
  beat(nowMs: number): number;
  backdrop(): string;
  foreground(words: string, nowMs: number): string;
}

interface MicroPython {
  FS: {
    mkdirTree(path: string): void;
    writeFile(path: string, content: Uint8Array): void;
  };
  _module: { getValue(address: number, type: "i16"): number };
  pyimport(name: "layer.pico"): { switch_on(): (nowMs: number) => number };
  pyimport(name: "layer.table"): TableLayer;
  registerJsModule(name: string, module: object): void;
  runPython(code: string): void;
}

declare function loadMicroPython(options: {
  url: string;
  heapsize: number;
  pystack: number;
  stdout(line: string): void;
  stderr(line: string): void;
}): Promise<MicroPython>;
