/** Calls a player who is looking elsewhere: by the title, a sound and, if they have allowed it, a notification. */

import { one, setText } from "./dom.js";
import { gettext } from "./language.js";
import { sound } from "./sounds.js";

const ownTitle = document.title;
const siteName = one("meta[name=application-name]").getAttribute("content") ?? "";
/** @type {{call: string, state: string}} A call outranks whatever else the page would say in its title. */
const titles = { call: "", state: "" };
/** @type {Notification | undefined} */
let shown;

/** A page that is not "secure", as on a home network, cannot notify. */
const permission = () => (isSecureContext && "Notification" in window ? Notification.permission : "denied");

/** @param {Partial<typeof titles>} changed */
export function setTitle(changed) {
  const { call, state } = Object.assign(titles, changed);
  setText(one("title"), call || state ? `${call || state} · ${siteName}` : ownTitle);
}

/** @param {string} news */
export function notifyIfHidden(news) {
  if (!document.hidden || permission() !== "granted") return;
  shown?.close();
  const options = { body: siteName, tag: news };
  try {
    shown = new Notification(news, options);
    shown.onclick = () => window.focus();
  } catch {
    // Android lets only a service worker notify.
    navigator.serviceWorker?.getRegistration().then((worker) => worker?.showNotification(news, options));
  }
}

export function callToTheTable() {
  const news = gettext("Your table is ready");
  if (titles.call === news) return;
  setTitle({ call: news });
  sound("call");
  notifyIfHidden(news);
}

/**
 * A new page could make no sound, so a hidden one calls the player and goes only once they look.
 * @param {() => void} go
 */
export function goToTheTable(go) {
  if (!document.hidden) return go();
  callToTheTable();
  document.addEventListener("visibilitychange", go, { once: true });
}

document.addEventListener("visibilitychange", () => document.hidden || shown?.close());
