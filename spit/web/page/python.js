// Unpacks the game into MicroPython, and starts it.

import { built } from "page/dom.js";

const HEAP_BYTES = 4 << 20;
const WASM = "micropython.wasm";

/** Every new file and every import misses a path, and a real Error takes a stack trace for each. */
class QuickErrnoError {
  name = "ErrnoError";

  /** @param {number} errno */
  constructor(errno) {
    this.errno = errno;
  }
}

async function unpack() {
  const text = atob(built("files"));
  const packed = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) packed[at] = text.charCodeAt(at);
  const stream = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  /** @type {Record<string, Uint8Array<ArrayBuffer>>} */
  const files = {};
  let start = 0;
  for (const [name, size] of Object.entries(built("sizes"))) {
    files[name] = bytes.subarray(start, start + size);
    start += size;
  }
  return files;
}

export async function startPython() {
  const { [WASM]: wasm, ...files } = await unpack();
  const python = await loadMicroPython({
    url: URL.createObjectURL(new Blob([wasm], { type: "application/wasm" })),
    heapsize: HEAP_BYTES,
    stdout: (line) => console.log(line),
  });
  python.FS.ErrnoError = QuickErrnoError;
  const folders = Object.keys(files).map((name) => `/lib/${name}`.replace(/\/[^/]*$/, ""));
  for (const folder of new Set(folders)) python.FS.mkdirTree(folder);
  for (const [name, content] of Object.entries(files)) {
    python.FS.writeFile(`/lib/${name}`, content, { canOwn: true }); // with no copying
  }
  python.runPython("import sys; sys.path[:] = ['/lib']"); // looking in the wrong place is slow
  // Each look-up makes a proxy that is slow to free, so the functions are looked up once.
  const module = python.pyimport("spit.web.standins.desk");
  const desk = new Proxy(/** @type {Desk} */ ({}), {
    get: (found, name) => {
      if (!(name in found)) Reflect.set(found, name, Reflect.get(module, name));
      return Reflect.get(found, name);
    },
  });
  return { desk, readPixels: () => python.FS.readFile("/pixels") };
}
