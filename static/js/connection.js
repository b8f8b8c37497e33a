/** A socket that notices when it has gone quiet, and keeps coming back. */

const PING_MS = 5000;
const ANSWER_MS = 4000;
const LONGEST_WAIT_MS = 4000;
/** Close codes after which only a new page will do: signed out, and no such table. */
const FINAL = [4401, 4404];

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #timer = 0;

  /**
   * @param {string} path
   * @param {(message: any) => void} onMessage
   * @param {(online: boolean) => void} onLink
   */
  constructor(path, onMessage, onLink) {
    this.url = `${location.origin.replace(/^http/, "ws")}${path}`;
    this.onMessage = onMessage;
    this.onLink = onLink;
    this.online = false;
    addEventListener("offline", () => this.#drop());
    addEventListener("online", () => this.#check());
    document.addEventListener("visibilitychange", () => document.hidden || this.#check());
    this.#open();
  }

  /** @param {object} message */
  send(message) {
    if (this.online) this.#socket?.send(JSON.stringify(message));
  }

  #open() {
    const socket = new WebSocket(this.url);
    this.#socket = socket;
    this.#after(2 * ANSWER_MS, () => this.#drop());
    socket.onmessage = (event) => {
      this.#after(PING_MS, () => this.#check());
      if (!this.online) {
        this.#failures = 0;
        this.online = true;
        this.onLink(true);
      }
      this.onMessage(JSON.parse(event.data));
    };
    socket.onclose = (event) => (FINAL.includes(event.code) ? location.reload() : this.#drop());
  }

  #check() {
    if (this.online) {
      this.send({ type: "ping" });
      this.#after(ANSWER_MS, () => this.#drop());
    } else if (!this.#socket) {
      this.#open();
    }
  }

  #drop() {
    if (this.#socket) {
      // A dead link can take a minute to report that it has closed, so it is not waited for.
      this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
      this.#socket = null;
    }
    this.online = false;
    this.onLink(false);
    // The jitter keeps a restarted server from meeting every browser at once.
    const wait = Math.min(500 * 2 ** this.#failures++, LONGEST_WAIT_MS);
    this.#after(wait * (0.5 + Math.random() / 2), () => this.#open());
  }

  /**
   * @param {number} ms
   * @param {() => void} then
   */
  #after(ms, then) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, ms);
  }
}
