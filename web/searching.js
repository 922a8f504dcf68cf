// The Web Worker: a second Python, which runs the jobs that searcher.js sends.
import { install, startPython } from "./packs.js";

let serving;

async function prepare({ runtime, code }) {
  const python = (globalThis.python = await startPython(runtime));
  install(python, "/app", code);
  return python.pyimport("game.system.browser.serving").serve;
}

function isRevoked(token) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", token, false);
    request.send();
    return request.status !== 200;
  } catch {
    return true;
  }
}

onmessage = async ({ data }) => {
  try {
    const serve = await (serving ??= prepare(data));
    if (data.job) postMessage(serve(data.job, () => isRevoked(data.token)));
  } catch (error) {
    postMessage(String(error));
  }
};
