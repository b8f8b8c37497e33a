/** A socket that notices when it has gone quiet, and keeps coming back. */

import { startAgain } from "./leaving.js";

const PING_MS = 5000;
const ANSWER_MS = 7000;
const MAX_WAIT_MS = 4000;
/** Close codes after which only a new page will do: signed out, and no such table. */
const FINAL = [4401, 4404];
const TOO_MANY = 4429;
const RESTING_MS = 30_000;

const sleptMs = () => Date.now() - performance.now();

/** @template Heard, Sent */
export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #timer = 0;
  #sleptMs = 0;
  #isAsking = false;

  /**
   * @param {string} path
   * @param {(message: Heard) => void} onMessage
   * @param {object} [options]
   * @param {() => void} [options.onOpen]
   * @param {() => void} [options.onDrop]
   * @param {HTMLElement | null} [options.offline] The notice to show while it is down.
   * @param {boolean} [options.isPersonal] Such a socket outlasts a sign-in.
   * @param {Sent | {type: "ping"}} [options.ping]
   */
  constructor(
    path,
    onMessage,
    { onOpen, onDrop, offline = document.getElementById("offline"), isPersonal = false, ping = { type: "ping" } } = {},
  ) {
    this.url = `${location.origin.replace(/^http/, "ws")}${path}`;
    this.onMessage = onMessage;
    this.onDrop = onDrop;
    this.onOpen = onOpen;
    this.offline = offline;
    this.isPersonal = isPersonal;
    this.ping = ping;
    this.online = false;
    addEventListener("offline", () => this.#drop());
    addEventListener("online", () => this.#check());
    document.addEventListener("visibilitychange", () => document.hidden || this.#check());
    this.#open();
  }

  reopen() {
    this.#hangUp();
    this.#open();
  }

  /** @param {Sent | {type: "ping"}} message */
  send(message) {
    if (this.online) this.#socket?.send(JSON.stringify(message));
  }

  #open() {
    const socket = new WebSocket(this.url);
    this.#socket = socket;
    this.#after(2 * ANSWER_MS, () => this.#drop());
    socket.onmessage = (event) => {
      const message = JSON.parse(event.data);
      // It pings however much it hears, because the server takes that as the sign that its page is open.
      if (!this.online || this.#isAsking) this.#after(PING_MS, () => this.#check());
      this.#isAsking = false;
      if (!this.online) {
        this.#failures = 0;
        this.#sleptMs = sleptMs();
        this.online = true;
        if (this.offline) this.offline.hidden = true;
        this.onOpen?.();
      }
      this.onMessage(message);
    };
    socket.onclose = (event) => {
      if (this.isPersonal && event.code === TOO_MANY) this.#rest();
      else if (!FINAL.includes(event.code)) this.#drop();
      else if (this.isPersonal) this.reopen();
      else startAgain();
    };
  }

  #check() {
    if (this.online && Math.abs(sleptMs() - this.#sleptMs) > 1000) {
      // Timers stood still while the device slept, so a running clock is wrong until there is a new view.
      this.#drop();
    } else if (this.online) {
      this.send(this.ping);
      this.#isAsking = true;
      this.#after(ANSWER_MS, () => this.#drop());
    } else if (!this.#socket) {
      this.#open();
    }
  }

  #hangUp() {
    if (this.#socket) {
      // A dead link can take a minute to report that it has closed, so it is not waited for.
      this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
      this.#socket = null;
    }
    this.online = false;
  }

  /** The site is up, but has too many of this visitor's sockets, so it is not asked again for a while. */
  #rest() {
    this.#hangUp();
    this.#after(RESTING_MS, () => this.#open());
  }

  #drop() {
    this.#hangUp();
    if (this.offline) this.offline.hidden = false;
    this.onDrop?.();
    // The jitter keeps a restarted server from meeting every browser at once.
    const wait = Math.min(500 * 2 ** this.#failures++, MAX_WAIT_MS);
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
