// node run.mjs FOLDER CODE: runs the code on 32-bit MicroPython, with a copy of the folder.
import { readdirSync, readFileSync } from "node:fs";
import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript/micropython.mjs";

const [folder, code] = process.argv.slice(2);
const python = await loadMicroPython({ heapsize: 64 << 20 });

function copy(from, to) {
  python.FS.mkdirTree(to);
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    const [source, target] = [`${from}/${entry.name}`, `${to}/${entry.name}`];
    if (entry.isDirectory()) copy(source, target);
    else python.FS.writeFile(target, readFileSync(source));
  }
}

copy(folder, "/lib");
try {
  python.runPython(code); // garbage is collected only between calls, so `mem_alloc` counts it all
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
