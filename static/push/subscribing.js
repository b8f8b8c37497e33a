/** Subscribes this browser to the site's pushes. The page gives the addresses, on an element with `data-push`. */

import { one } from "../site/dom.js";

const { token = "", push = "", stop = "", worker = "" } = one("[data-push]").dataset;

export const canPush = isSecureContext && "PushManager" in window && "Notification" in window;

/**
 * @param {string} address
 * @param {Record<string, string>} [fields]
 */
async function post(address, fields) {
  const body = new URLSearchParams({ csrfmiddlewaretoken: token, ...fields });
  const { status } = await fetch(address, { method: "POST", body });
  if (status !== 204) throw new Error(`The site answered ${status}`);
}

export async function subscribe() {
  await navigator.serviceWorker.register(worker);
  const [{ pushManager }, response] = await Promise.all([navigator.serviceWorker.ready, fetch(push)]);
  // One that is left from before may have been made for another key, or dropped by its service.
  await (await pushManager.getSubscription())?.unsubscribe();
  const options = { userVisibleOnly: true, applicationServerKey: (await response.json()).key };
  await post(push, { subscription: JSON.stringify(await pushManager.subscribe(options)) });
}

export const unsubscribe = () => post(stop);
