/** The service worker. It shows a push, whose words the server has already translated, and opens its page. */

/** @type {any} The types of a worker cannot be loaded beside those of a page. */
const worker = self;

worker.addEventListener("push", (/** @type {any} */ event) => {
  const { title, body, url, lang } = event.data.json();
  // A table's latest news takes the place of its last.
  event.waitUntil(worker.registration.showNotification(title, { body, lang, tag: url, renotify: true, data: url }));
});

worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(show(event.notification.data));
});

/** @param {string | null} path A page's own notification has none, and brings back any page. */
async function show(path) {
  /** @type {{url: string, focus: () => Promise<unknown>}[]} */
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = pages.find(({ url }) => !path || new URL(url).pathname === path);
  return open ? open.focus() : worker.clients.openWindow(path ?? "/");
}
