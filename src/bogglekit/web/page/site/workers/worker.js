// Runs the package under Pyodide. Each message names a job, and gets one message back. The next is
// not sent before that.

/** @type {typeof import("pyodide").loadPyodide} */ var loadPyodide; // set by pyodide.js
/** @type {import("pyodide").PyodideAPI} */ let python;
/** @type {{respond: (name: string, body: string) => string}} */ let site;

const HOME = "/app";

/** @type {Record<string, (input: any) => unknown>} */
const JOBS = { load, start, install, ask };

self.onmessage = async ({ data: { job, input } }) => {
  try {
    postMessage({ output: await JOBS[job](input) });
  } catch (error) {
    console.error(error);
    postMessage({ fault: true });
  }
};

/** @param {{pyodide: string}} input */
function load({ pyodide }) {
  importScripts(`${pyodide}pyodide.js`, `${pyodide}pyodide.asm.js`);
}

/** @param {{pyodide: string, python: Blob, bogglekit: Blob, later: string[]}} input */
async function start({ pyodide, python: packed, bogglekit, later }) {
  const [own, ours] = await Promise.all([unpack(packed), unpack(bogglekit)]);
  // Pyodide can only fetch its files, and the page has them already.
  const headers = { "Content-Type": "application/wasm" };
  self.fetch = async (url) => new Response(own[`${url}`.slice(pyodide.length)], { headers });
  // If its WebAssembly cannot be compiled, it says so only here, and never returns.
  python = await new Promise((resolve, reject) => {
    console.warn = (text) => /instantiation failed/.test(text) && reject(new Error(text));
    loadPyodide({ indexURL: pyodide }).then(resolve, reject);
  });
  self.fetch = () => Promise.reject(new Error("only the page downloads"));
  write(HOME, ours);
  for (const path of later.map((each) => `${HOME}/bogglekit/data/${each}`)) {
    python.FS.mkdirTree(folderOf(path));
    python.FS.symlink("/not-downloaded", path);
  }
  python.pyimport("sys").path.append(HOME);
  site = python.pyimport("bogglekit.web.site.worker").Site();
}

/** @param {Blob} packed */
async function install(packed) {
  write(HOME, await unpack(packed));
  python.pyimport("importlib").invalidate_caches();
}

/** @param {{name: string, body: string, files: Record<string, Blob>}} input */
async function ask({ name, body, files }) {
  try {
    for (const [path, file] of Object.entries(files)) {
      write("", { [path]: new Uint8Array(await file.arrayBuffer()) });
    }
  } catch {
    return JSON.stringify({ detail: "the file could not be read: choose it again" });
  }
  const outcome = site.respond(name, body);
  for (const path of Object.keys(files)) python.FS.unlink(path);
  return outcome;
}

/**
 * Returns the files of a download, by their paths. scripts/site_parts/downloads.py packs them.
 * @param {Blob} packed
 */
async function unpack(packed) {
  const stream = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  let end = bytes.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {Record<string, number>} */
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  /** @type {Record<string, Uint8Array<ArrayBuffer>>} */
  const files = {};
  for (const [path, size] of Object.entries(sizes)) {
    files[path] = bytes.subarray(end, end + size);
    end += size;
  }
  return files;
}

/**
 * Writes files, each in place of any link or file that has its path.
 * @param {string} folder
 * @param {Record<string, Uint8Array>} files
 */
function write(folder, files) {
  const { FS } = python;
  for (const [name, content] of Object.entries(files)) {
    const path = `${folder}/${name}`;
    FS.mkdirTree(folderOf(path));
    if (FS.analyzePath(path, true).exists) FS.unlink(path);
    FS.writeFile(path, content);
  }
}

/** @param {string} path */
function folderOf(path) {
  return path.slice(0, path.lastIndexOf("/"));
}
