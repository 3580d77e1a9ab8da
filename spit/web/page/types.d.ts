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
  point(number: number, what: "down" | "move" | "up", finger: number, x: number, y: number): void;
  scroll(number: number, rows: number): void;
  use_pointer(number: number, verb: "Touch" | "Click"): void;
  use_keys(number: number, names: string): void;
  use_buttons(number: number): void;
  name(number: number): string;
  set_name(number: number, typed: string): void;
  set_calm(isCalm: boolean): void;
  enter(number: number): void;
  escape(number: number): void;
  cancel_touches(number: number): void;
  look(number: number): string;
  cover(isCovered: boolean): void;
  pause(): void;
  has_sound(): boolean;
  set_sound(isOn: boolean): void;
  is_paired(): boolean;
  set_on_network(isOnNetwork: boolean): void;
  delay_ms(): number;
  fair_delay_ms(): number;
  needs_name(): boolean;
  give_name(typed: string): string;
  is_in_a_game(): boolean;
  is_at_the_table(number: number): boolean;
  is_at_the_menu(number: number): boolean;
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

/** What `Desk.look` finds. */
interface News {
  /** Only if the screen has changed. `name` is the one being spelt, if any. */
  drawn?: { words: [screen: string, row: string]; name: string | null };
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

/** What a relay says of itself. */
interface Relay {
  /** It changes when the relay restarts. */
  run: string;
  /** Why it cannot be used from this address. */
  problem?: string;
}

/** The relay's first message to a player who has a place. */
interface Welcome {
  code: string;
  link: string;
  qr: number[][];
  run: string;
  host: boolean;
}

/** What the relay says of the other place. */
interface Peer {
  peer: boolean;
  away?: boolean;
  left?: boolean;
  knock?: number;
}

/** `run` and `isHost` are known once the relay has let its player in. */
interface Place {
  code: string;
  token: string;
  run?: string;
  isHost?: boolean;
}

/** A place, as other tabs find it. */
interface KeptPlace extends Place {
  /** The open page that has it. */
  page?: string;
  isPlaying?: boolean;
  nextCode?: string;
}

interface Navigator {
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}
