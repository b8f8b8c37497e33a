/** The page of options shows each look as it is picked. */

import { one } from "./dom.js";
import { wear } from "./looks.js";

const form = /** @type {HTMLFormElement} */ (one("#preferences"));
form.addEventListener("change", () => wear(new FormData(form)));
