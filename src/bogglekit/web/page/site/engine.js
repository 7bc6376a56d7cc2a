// The page's end of a Web Worker that runs the package. The worker does one thing at a time.

import { RefusedError } from "../support/api.js";
import { DownloadError, download } from "./downloads.js";
import { facts } from "./facts.js";

const STOPPED = "the solver has stopped, perhaps for want of memory: try again";

export class Engine {
  #worker = new Worker(new URL("workers/worker.js", import.meta.url));
  #end = new AbortController();
  /** @type {Promise<unknown>} */ #lastInLine = Promise.resolve();
  /** @type {Map<string, Promise<unknown>>} */ #installed = new Map();

  constructor() {
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.stop(new DownloadError("python")); // it catches all errors but that of loading its script
    };
  }

  get hasStopped() {
    return this.#end.signal.aborted;
  }

  /** @param {import("./own_list_storage.js").OwnList | null} ownList */
  async start(ownList) {
    const pyodide = new URL(`${facts.pyodide}/`, location.href).href;
    const [python, bogglekit] = await Promise.all([
      download("python"),
      download("bogglekit"),
      this.#send("load", { pyodide }).catch(() => Promise.reject(new DownloadError("python"))),
    ]);
    const later = Object.values(facts.downloads).flatMap(({ files }) => files);
    await this.#send("start", { pyodide, python, bogglekit, later });
    if (ownList) await this.ask("use-list", ownList);
  }

  /**
   * Ends the worker at once, whatever it is doing.
   * @param {unknown} [reason] what its requests then throw
   */
  stop(reason) {
    this.#worker.terminate();
    this.#end.abort(reason);
  }

  /**
   * Returns Python's reply to a request, after downloading whatever that needs.
   * @param {string} name
   * @param {unknown} body
   * @param {AbortSignal} [signal]
   * @param {Record<string, Blob>} [files] by their paths, which they have for this request only
   * @returns {Promise<any>}
   */
  async ask(name, body, signal, files = {}) {
    for (;;) {
      const request = { name, body: JSON.stringify(body ?? null), files };
      const { reply, detail, needs } = JSON.parse(await this.#send("ask", request, signal));
      if (detail) throw new RefusedError(detail, 422);
      if (!needs) return reply;
      const [wanted] = Object.entries(facts.downloads).filter(([, { files }]) =>
        files.includes(needs),
      );
      if (!wanted) throw new RefusedError(`this site was built without ${needs}`, 422);
      await this.install(wanted[0]);
    }
  }

  /** @param {string} name of a download */
  async install(name) {
    const blob = await download(name);
    if (!this.#installed.has(name)) this.#installed.set(name, this.#send("install", blob));
    await this.#installed.get(name);
  }

  /**
   * Has the worker do a job when its turn comes, unless it has been given up by then.
   * @param {"load" | "start" | "install" | "ask"} job
   * @param {unknown} input
   * @param {AbortSignal} [signal]
   * @returns {Promise<string>}
   */
  #send(job, input, signal) {
    const result = this.#lastInLine.then(() => {
      signal?.throwIfAborted();
      const answered = new Promise((resolve) => {
        this.#worker.onmessage = ({ data }) => {
          if ("fault" in data) this.stop(new RefusedError(STOPPED, 500));
          else resolve(data.output);
        };
      });
      this.#worker.postMessage({ job, input });
      return unlessAborted(answered, this.#end.signal);
    });
    this.#lastInLine = result.catch(() => {});
    return unlessAborted(result, signal);
  }
}

/**
 * Returns a promise's result, or throws as soon as the signal aborts.
 * @template T
 * @param {Promise<T>} promise
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
export function unlessAborted(promise, signal) {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason);
    if (signal?.aborted) abort();
    signal?.addEventListener("abort", abort);
    promise.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
  });
}
