// Unpacks the game into MicroPython, and starts it.

import { loadMicroPython } from "micropython";
import { built } from "page/dom.js";

const HEAP_BYTES = 4 << 20;
const WASM = "micropython.wasm";

async function unpack() {
  const packed = await fetch(`data:;base64,${built("files")}`);
  const stream = (await packed.blob()).stream().pipeThrough(new DecompressionStream("gzip"));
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
  for (const [name, content] of Object.entries(files)) {
    python.FS.mkdirTree(`/lib/${name}`.replace(/\/[^/]*$/, ""));
    python.FS.writeFile(`/lib/${name}`, content);
  }
  // Each look-up makes a proxy that is slow to free, so the functions are looked up once.
  const { switch_on, switch_off, run, receive, set_key, touch, look } =
    python.pyimport("web.standins.desk");
  return {
    desk: { switch_on, switch_off, run, receive, set_key, touch, look },
    readPixels: () => python.FS.readFile("/pixels"),
  };
}
