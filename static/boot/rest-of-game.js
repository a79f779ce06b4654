// The code that a first move does not need. On a first visit it comes once the game is ready.
import { fileName, warn } from "./trouble.js";

export class RestOfGame {
  constructor(url, size) {
    Object.assign(this, { url, size, bytes: null, fetching: new AbortController() });
  }

  // Settles when the download has ended, well or badly.
  fetch() {
    return (this.download ??= this.load());
  }

  async load() {
    try {
      const response = await fetch(this.url, { signal: this.fetching.signal });
      this.keep(new Uint8Array(await response.arrayBuffer()));
    } catch {
      // `now` asks again, and says why if that fails too.
    }
  }

  // An import cannot wait for a promise, so a player who is quicker than the download waits here.
  now() {
    if (this.bytes) return this.bytes;
    this.fetching.abort();
    try {
      const request = new XMLHttpRequest();
      request.open("GET", this.url, false);
      request.overrideMimeType("text/plain; charset=x-user-defined"); // One character for each byte.
      request.send();
      return this.keep(Uint8Array.from(request.responseText, (sign) => sign.charCodeAt(0)));
    } catch (error) {
      // After Python's own notice, which cannot name the cause.
      setTimeout(() => warn("broke-off", { file: fileName(this.url) }));
      throw error;
    }
  }

  keep(bytes) {
    if (bytes.length !== this.size) throw new Error(`${fileName(this.url)} arrived damaged`);
    return (this.bytes = bytes);
  }
}
