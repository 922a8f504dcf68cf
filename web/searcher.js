// The page's end of the Web Worker that runs searches, one at a time.
//
// A busy worker hears no message, and shared memory needs headers that a plain host does not send. So each job comes
// with the address of an empty blob, which the worker asks for now and then. Revoking it cancels the job.

export class Searcher {
  constructor(runtime, code) {
    this.packs = { runtime, code };
    this.worker = this.token = this.answer = undefined;
  }

  start() {
    if (this.worker) return;
    this.worker = new Worker(new URL("searching.js", import.meta.url), { type: "module" });
    this.worker.onmessage = ({ data }) => (typeof data === "string" ? this.fail(data) : this.finish(data));
    this.worker.onerror = (event) => this.fail(event.message ?? "the worker could not be started");
    this.worker.postMessage(this.packs);
  }

  send(job) {
    this.start();
    this.token = URL.createObjectURL(new Blob(["."]));
    this.worker.postMessage({ job, token: this.token });
  }

  cancel() {
    URL.revokeObjectURL(this.token);
  }

  /** Once for each job: bytes, or what went wrong. */
  take() {
    const answer = this.answer;
    this.answer = undefined;
    return answer;
  }

  finish(answer) {
    if (this.token) this.answer = answer;
    this.cancel();
    this.token = undefined;
  }

  /** The next job gets a new worker. */
  fail(reason) {
    this.worker?.terminate();
    this.worker = undefined;
    this.finish(reason);
  }
}
