/** The waiting room. */

/** @import { Message } from "./table/types.js" */

import { Connection } from "./connection.js";
import { onClick, one } from "./dom.js";
import { startAgain } from "./leaving.js";
import { onDemand, pause, redraw } from "./parts.js";

const { url = "", you } = one("#room").dataset;
const refresh = onDemand(() => redraw(["#seats"], url));
// A refused name comes back at the form's own address, which a reload would post to again.
history.replaceState(null, "", url);

new Connection(`/ws${url}`, (/** @type {Message} */ message) => {
  if (message.type !== "view") return;
  if (message.phase !== "waiting" || String(message.you ?? "") !== you) startAgain();
  else refresh();
});

onClick("#copy", async (button) => {
  const link = /** @type {HTMLInputElement} */ (one("#link"));
  link.select();
  // A page on a home network is not "secure", and has only the older way.
  const copied = await Promise.resolve()
    .then(() => navigator.clipboard.writeText(link.value))
    .then(
      () => true,
      () => document.execCommand("copy"),
    );
  button.textContent = copied ? "Copied" : "Copy by hand";
  await pause(2000);
  button.textContent = "Copy";
});
