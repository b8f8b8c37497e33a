/** The buttons that hand a link to other people. */

import { copy } from "./copy.js";
import { all, onClick, one } from "./dom.js";

const link = () => one("#link").getAttribute("value") ?? "";

onClick("#copy", (button) => copy(link(), button));
// Closing the device's sheet rejects, and is no fault.
onClick("#share", ({ dataset }) => navigator.share({ title: dataset.title, url: link() }).catch(() => {}));
for (const button of all("#share")) button.hidden = !("share" in navigator);
