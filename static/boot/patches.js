// Every patch of the runtime. Each prevents a hang, or a laxer security policy.
// tests/browser/test_runtime.py fails when an upgrade makes one wrong.

// Pyodide and PyScript would hang in silence on a file that is missing or stalls, and would ask for
// their files one after another.
export function answerFetchesWith(responses, until) {
  const realFetch = window.fetch;
  window.fetch = (url, options) => responses.get(new URL(url, location).href) ?? realFetch(url, options);
  until.addEventListener("abort", () => (window.fetch = realFetch));
}

// Pyodide would compile only once its scripts have run, and would hang in silence if that failed.
export function compileEarly(response, onError) {
  const module = WebAssembly.compileStreaming(response);
  const { instantiateStreaming } = WebAssembly;
  module.catch(onError);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    WebAssembly.instantiateStreaming = instantiateStreaming;
    const instance = WebAssembly.instantiate(await module, imports);
    instance.catch(onError);
    return { module: await module, instance: await instance };
  };
}

// PyScript opens IndexedDB for packages that we do not use, and hangs if site data is blocked.
export function standInForIndexedDB() {
  const answer = (result) => {
    const request = { result };
    queueMicrotask(() => request.onsuccess?.({ target: request }));
    return request;
  };
  const store = { getAllKeys: () => answer([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  const value = { open: () => answer(database) };
  Object.defineProperty(window, "indexedDB", { configurable: true, value });
}

// PyScript compiles this hook, which only workers use, from text: that would need 'unsafe-eval'.
export function dropWorkerHook(hooks) {
  hooks.worker.onBeforeRunAsync.clear();
}

// Pyodide has no public way to say that it has died, as it does when the browser's stack runs out.
export function watchForDeath(python, onDeath) {
  python.interpreter._api.on_fatal = onDeath;
}
