/** As much of MicroPython's loader as is used. Running the loader defines it. */
declare function loadMicroPython(options: {
  url?: string;
  heapsize: number;
  stdout?: (line: string) => void;
}): Promise<{
  FS: {
    ErrnoError: new (errno: number) => object;
    mkdirTree(path: string): void;
    readFile(path: string): Uint8Array;
    writeFile(path: string, content: Uint8Array, options?: { canOwn: boolean }): void;
  };
  pyimport(name: "web.standins.desk"): Desk;
  runPython(code: string): void;
}>;

/** web/standins/desk.py */
interface Desk {
  switch_on(nvm: string): void;
  switch_off(): void;
  run(ms: number): string;
  receive(data: string): void;
  set_key(number: number, name: string, pressed: boolean): void;
  touch(number: number, side: number, slot: number, pile: number): void;
  look(number: number): string;
}

/** What `Desk.look` finds. */
interface News {
  /** Whether the screen has changed. */
  drawn: boolean;
  brightness: number;
  /** Green, red and blue for each. */
  lights: number[];
  /** How many rows of cards can be touched: none, ours, or both. */
  rows: number;
  notes: Note[];
  /** Only after a save. */
  nvm?: string;
}

/** From `ageMs` ago, the speaker has repeated `samples` at `rateHz`. A rate of 0 is silence. */
interface Note {
  ageMs: number;
  rateHz: number;
  samples: number[];
}

type Box = [left: number, top: number, width: number, height: number];

/** In the screen's pixels, from web/build.py. */
interface Places {
  width: number;
  height: number;
  piles: Box[];
  rows: Box[][];
}

/** The relay's first message. */
interface Invitation {
  code: string;
  link: string;
  qr: number[][];
}

interface Navigator {
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}
