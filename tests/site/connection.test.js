import assert from "node:assert/strict";
import { test } from "node:test";
import { Connection } from "../../static/site/connection.js";
import { stopClocks } from "../page.js";

function connect(t) {
  const [wait, sockets, heard, dropped] = [stopClocks(t), [], [], t.mock.fn()];
  t.mock.method(Math, "random", () => 1);
  globalThis.HTMLElement = class {};
  const banner = new HTMLElement();
  globalThis.document = Object.assign(new EventTarget(), { getElementById: () => banner });
  globalThis.location = { origin: "https://cards.test", reload: t.mock.fn() };
  globalThis.WebSocket = class {
    sent = [];
    send = (text) => this.sent.push(JSON.parse(text));
    close = t.mock.fn();
    answer = () => this.onmessage({ data: '{"type": "pong"}' });
    constructor(url) {
      this.url = url;
      sockets.push(this);
    }
  };
  const connection = new Connection("/ws/", (message) => heard.push(message), { onDrop: dropped });
  return { connection, wait, sockets, heard, dropped, banner };
}

test("nothing is sent until the server has spoken", (t) => {
  const { connection, sockets, heard } = connect(t);
  connection.send({ type: "undo" });
  sockets[0].answer();
  connection.send({ type: "back" });
  assert.equal(sockets[0].url, "wss://cards.test/ws/");
  assert.deepEqual([sockets[0].sent, heard], [[{ type: "back" }], [{ type: "pong" }]]);
});

test("a quiet socket is pinged, dropped and replaced", (t) => {
  const { wait, sockets, dropped, banner } = connect(t);
  sockets[0].answer();
  wait(5000);
  assert.deepEqual([sockets[0].sent, banner.hidden], [[{ type: "ping" }], true]);
  wait(7000);
  assert.deepEqual([sockets[0].close.mock.callCount(), dropped.mock.callCount(), banner.hidden], [1, 1, false]);
  wait(500);
  sockets[1].answer();
  assert.equal(banner.hidden, true);
});

test("the wait to reconnect doubles up to four seconds, and starts afresh after a success", (t) => {
  const { wait, sockets } = connect(t);
  function timeToReconnect() {
    const [count, start] = [sockets.length, Date.now()];
    sockets.at(-1).onclose({ code: 1006 });
    while (sockets.length === count && Date.now() - start < 10_000) wait(100);
    return Date.now() - start;
  }
  assert.deepEqual(Array.from({ length: 5 }, timeToReconnect), [500, 1000, 2000, 4000, 4000]);
  sockets.at(-1).answer();
  assert.equal(timeToReconnect(), 500);
});

test("a device that has slept drops its socket", (t) => {
  const { connection, sockets } = connect(t);
  sockets[0].answer();
  performance.now.mock.mockImplementation(() => Date.now() - 30_000);
  document.dispatchEvent(new Event("visibilitychange"));
  assert.equal(connection.online, false);
});

test("the end of a sign-in reloads the page", (t) => {
  const { sockets, dropped } = connect(t);
  sockets[0].onclose({ code: 4401 });
  assert.deepEqual([location.reload.mock.callCount(), dropped.mock.callCount()], [1, 0]);
});
