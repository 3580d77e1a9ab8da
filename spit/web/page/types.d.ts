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
  pyimport(name: "spit.web.standins.desk"): Desk;
  runPython(code: string): void;
}>;

/** spit/web/standins/desk.py */
interface Desk {
  switch_on(nvm: string): string;
  switch_off(): void;
  run(ms: number): string;
  receive(data: string): void;
  set_key(number: number, name: string, pressed: boolean): void;
  pick(number: number, side: number, slot: number): void;
  play(number: number, side: number, slot: number, pile: number): void;
  point_at(number: number, x: number, y: number): void;
  escape(number: number): void;
  cancel_touches(number: number): void;
  look(number: number): string;
  cover(isCovered: boolean): void;
  pause(): void;
  has_sound(): boolean;
  set_sound(isOn: boolean): void;
  is_paired(): boolean;
  is_in_a_game(): boolean;
  is_at_the_table(number: number): boolean;
  at_stake(number: number): string;
  leave(number: number): void;
  sync(number: number, nvm: string): string;
  whose(number: number): string;
  export_records(number: number): string;
  file_bytes_max(): number;
  examine(file: string): string;
  replace(number: number, nvm: string, file: string): string;
}

/** What `Desk.sync` wants stored, as hexadecimal. */
interface Writes {
  /** Or "" to leave the records as they are. */
  nvm: string;
  /** To be kept for good, under other keys. */
  aside: string[];
  foundNewer: boolean;
}

/** What a player can do to one console. */
interface Actions {
  setKey(name: string, pressed: boolean): void;
  pick(side: number, slot: number): void;
  play(side: number, slot: number, pile: number): void;
  pointAt(x: number, y: number): void;
}

/** What `Desk.look` finds. */
interface News {
  /** Only if the screen has changed. `sides` of the table can be touched: none, ours, or both. */
  drawn?: { sides: number };
  brightness: number;
  /** Green, red and blue for each. */
  lights: number[];
  notes: Note[];
  /** To the records, since the last `Desk.sync`. */
  hasChanges: boolean;
}

/** From `ageMs` ago, the speaker has repeated `samples` at `rateHz`. A rate of 0 is silence. */
interface Note {
  ageMs: number;
  rateHz: number;
  samples: number[];
}

type Box = [left: number, top: number, width: number, height: number];

/** In the screen's pixels, from spit.web/build.py. */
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
