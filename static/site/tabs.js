/** Keeps a page working when another tab signs in. */

import { startAgain } from "./leaving.js";

// Signing in replaces the CSRF token, and so may another site on this host. The cookie is the current one.
document.addEventListener("formdata", (event) => {
  const { formData } = /** @type {FormDataEvent} */ (event);
  const token = document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1];
  if (token && formData.has("csrfmiddlewaretoken")) formData.set("csrfmiddlewaretoken", token);
});

const tabs = new BroadcastChannel("signed in");
if ("signedIn" in document.body.dataset) tabs.postMessage("");
else if (document.querySelector("#signed-out")) tabs.onmessage = () => startAgain();
