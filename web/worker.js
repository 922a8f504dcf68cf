// The Web Worker: a second Python, which runs the jobs that worker_client.js sends.
import { compilePython, fetchPack, install, startPython } from "./packs.js";

const REPORTING = 500; // milliseconds

let serving;
let reportedAt = 0;

async function prepare({ compiled, isReturning }) {
  const code = fetchPack("code");
  const python = await startPython(fetchPack("runtime"), compiled ?? compilePython(), isReturning);
  globalThis.python = python;
  install(python, "/app", await code);
  return python.pyimport("game.system.browser.serving").serve;
}

function report() {
  reportedAt = performance.now();
  postMessage({});
}

function isRevoked(token) {
  if (performance.now() > reportedAt + REPORTING) report();
  try {
    const request = new XMLHttpRequest();
    request.open("GET", token, false);
    request.send();
    return request.status !== 200;
  } catch {
    return true;
  }
}

onmessageerror = () => postMessage({ error: "the page could not be understood" });

onmessage = async ({ data }) => {
  try {
    const serve = await (serving ??= prepare(data));
    report();
    if (data.job) postMessage({ answer: serve(data.job, () => isRevoked(data.token)) });
  } catch (error) {
    postMessage({ error: String(error) });
  }
};
