// Reads {"files": {path: text}, "main": text} on stdin, and runs it on 32-bit MicroPython.
import { readFileSync } from "node:fs";
import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript/micropython.mjs";

const { files, main } = JSON.parse(readFileSync(0, "utf8"));
const python = await loadMicroPython({ heapsize: 64 << 20 });
for (const [path, text] of Object.entries(files)) {
  python.FS.mkdirTree("/lib/" + path.split("/").slice(0, -1).join("/"));
  python.FS.writeFile("/lib/" + path, text);
}
try {
  python.runPython(main);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
