/** Subscribes again for somebody who has asked, once the site has lost their subscription, as it does at sign-up. */

import { canPush, subscribe, unsubscribe } from "./subscribing.js";

// If this fails, the next page tries again.
(canPush && Notification.permission === "granted" ? subscribe() : unsubscribe()).catch(() => {});
