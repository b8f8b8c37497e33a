/** The buttons that turn this browser's notifications on and off. A browser that cannot have them is offered none. */

import { onClick, one, setText } from "../site/dom.js";
import { gettext } from "../site/language.js";
import { canPush, subscribe, unsubscribe } from "./subscribing.js";

const offer = one("#push");

/**
 * @param {boolean} isOn
 * @param {string} [news]
 */
function show(isOn, news = "") {
  const [now, other] = isOn ? ["#stop-push", "#start-push"] : ["#start-push", "#stop-push"];
  const hadFocus = offer.contains(document.activeElement);
  [offer.hidden, one(now).hidden, one(other).hidden] = [false, false, true];
  if (hadFocus) one(now).focus();
  setText(one("p", offer), news);
}

async function start() {
  if ((await Notification.requestPermission()) !== "granted") {
    return show(false, gettext("This browser has not allowed notifications from this site."));
  }
  await subscribe().then(
    () => show(true, gettext("You will be told of your turns and invitations, even with the site closed.")),
    () => show(false, gettext("This browser could not sign up for that, so it tells you only while the site is open.")),
  );
}

function stop() {
  unsubscribe().then(
    () => show(false),
    () => show(true, gettext("That choice could not be saved, so it has been put back.")),
  );
}

if (canPush) {
  show(offer.dataset.state !== "off" && Notification.permission === "granted");
  onClick("#start-push", start);
  onClick("#stop-push", stop);
}
