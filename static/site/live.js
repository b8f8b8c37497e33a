/** The personal socket, which every page has. It brings the visitor's calls, and news of the topics that it follows. */

import { Connection } from "./connection.js";

/** @typedef {{type: string, topic?: string}} News */

/** @type {Map<string, Set<() => void>>} */
const followers = new Map();
/** @type {Map<string, (news: any) => void>} */
const listeners = new Map();
/** @type {Map<string, News>} The latest of each type, for a script that is loaded after it came. */
const latest = new Map();

let hasBeenOpen = false;

/** A table's own socket says whether its page is offline. */
const offline = document.querySelector("[data-socket], #room") ? null : document.getElementById("offline");

/** @type {Connection<News, {type: "follow", topic: string}>} */
const connection = new Connection(`/ws/me/?${new URLSearchParams({ page: location.pathname })}`, hear, {
  offline,
  isPersonal: true,
  onOpen: () => {
    for (const topic of followers.keys()) connection.send({ type: "follow", topic });
    // The server says at once that any other topic has changed.
    if (hasBeenOpen) hear({ type: "changed", topic: "me" });
    hasBeenOpen = true;
  },
});

/** @param {News} news */
function hear(news) {
  latest.set(news.type, news);
  listeners.get(news.type)?.(news);
  for (const follower of followers.get(news.topic ?? "") ?? []) follower();
}

/**
 * Calls a function whenever a topic may have changed, as when the socket has been down. The topic `me` is the
 * visitor's own.
 * Returns a function that stops this.
 * @param {string} topic
 * @param {() => void} onChange
 */
export function follow(topic, onChange) {
  followers.set(topic, (followers.get(topic) ?? new Set()).add(onChange));
  connection.send({ type: "follow", topic });
  return () => void followers.get(topic)?.delete(onChange);
}

/**
 * Calls a function with each message of one type.
 * @template Message
 * @param {string} type
 * @param {(message: Message) => void} listener
 */
export function listen(type, listener) {
  listeners.set(type, listener);
  if (latest.has(type)) listener(/** @type {Message} */ (latest.get(type)));
}

// A socket belongs to whoever opened it, and another tab may since have become a guest or signed in.
const visitors = new BroadcastChannel("visitor");
let visitor = document.body.dataset.visitor;
visitors.postMessage(visitor);
visitors.onmessage = ({ data }) => {
  if (data && data !== visitor) connection.reopen();
  visitor = data;
};
