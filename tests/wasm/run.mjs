// node run.mjs LOADER FOLDER CODE...: runs each on 32-bit MicroPython, with a copy of the folder.
import { readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [loader, folder, ...calls] = process.argv.slice(2);
await import(pathToFileURL(loader).href);
const python = await loadMicroPython({ heapsize: 64 << 20 });

/** @param {string} from @param {string} to */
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
  // Garbage is collected only between calls, so within one `mem_alloc` counts it all.
  for (const code of calls) python.runPython(code);
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
}
