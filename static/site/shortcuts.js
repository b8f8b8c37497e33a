/** Single keys. Those that type a character can be turned off in Options, since speech input sets them off. */

import { openDialog } from "./dom.js";

/**
 * @param {Record<string, () => void>} keys By `KeyboardEvent.key`, in lower case.
 * @param {(event: KeyboardEvent) => boolean} isTaken Whether what has the focus has its own use for the key.
 */
export function onKeys(keys, isTaken) {
  /** @type {typeof keys} */
  const acts = { "?": () => openDialog("keys"), ...keys };
  document.addEventListener("keydown", (event) => {
    const [act, isCharacter] = [acts[event.key.toLowerCase()], event.key.length === 1];
    if (!act || event.altKey || event.ctrlKey || event.metaKey || isTaken(event)) return;
    if (document.querySelector("dialog[open]") || (isCharacter && document.body.dataset.shortcuts === "false")) return;
    event.preventDefault();
    if (!(isCharacter && event.repeat)) act();
  });
}
