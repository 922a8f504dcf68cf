// The page's end of the Web Worker that runs searches, one at a time.
//
// A busy worker hears no message, and shared memory needs headers that a plain host does not send. So each job comes
// with the address of an empty blob, which the worker asks for now and then. Revoking it cancels the job.
//
// A browser may end a worker with no event at all. So a worker at work reports often, and a silent one is replaced.
const PATIENCE = { starting: 15_000, working: 3000 }; // milliseconds; doubled for each try
const MOST_TRIES = 3;
const IDLE = 20_000; // milliseconds without a job, after which the worker is ended to give its memory back

export class Searcher {
  /** `compiled` is Python's WebAssembly, which the two share. `answered` is called when there is something to take. */
  constructor(compiled, answered) {
    Object.assign(this, { compiled, answered });
    this.worker = this.job = this.token = this.answer = this.watch = this.idle = undefined;
    this.isReady = false;
    this.failures = 0;
  }

  start() {
    if (this.worker) return;
    this.isReady = false;
    this.worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.worker.onmessage = ({ data }) => this.hear(data);
    this.worker.onerror = (event) => this.fail(event.message ?? "the worker could not be started");
    this.worker.onmessageerror = () => this.fail("the worker could not be understood");
    this.worker.postMessage({ compiled: this.failures ? undefined : this.compiled, isReturning: !this.failures && Boolean(navigator.serviceWorker?.controller) });
  }

  send(job) {
    clearTimeout(this.idle);
    this.job = job;
    this.token = URL.createObjectURL(new Blob(["."]));
    this.post();
  }

  post() {
    this.start();
    this.worker.postMessage({ job: this.job, token: this.token });
    this.awaitWord();
  }

  cancel() {
    URL.revokeObjectURL(this.token);
  }

  /** Returns a job's answer once: its bytes, or what went wrong. */
  take() {
    const answer = this.answer;
    this.answer = undefined;
    return answer;
  }

  hear({ answer, error }) {
    if (error) return this.fail(error);
    this.isReady = true;
    if (answer) this.finish(answer);
    else this.awaitWord();
  }

  awaitWord() {
    clearTimeout(this.watch);
    if (!this.job) return;
    const patience = PATIENCE[this.isReady ? "working" : "starting"] * 2 ** this.failures;
    this.watch = setTimeout(() => (document.hidden ? this.awaitWord() : this.fail("the worker fell silent")), patience);
  }

  finish(answer) {
    clearTimeout(this.watch);
    this.cancel();
    this.job = this.token = undefined;
    this.failures = 0;
    this.answer = answer;
    this.endWhenIdle();
    this.answered();
  }

  /** Starts the worker ahead of a job that is likely to come. */
  prepare() {
    this.start();
    if (!this.job) this.endWhenIdle();
  }

  endWhenIdle() {
    clearTimeout(this.idle);
    this.idle = setTimeout(() => this.end(), IDLE);
  }

  end() {
    this.worker?.terminate();
    this.worker = undefined;
  }

  fail(reason) {
    this.end();
    if (!this.job) return;
    if (++this.failures < MOST_TRIES) this.post();
    else this.finish(reason);
  }
}
