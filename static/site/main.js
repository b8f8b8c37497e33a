/** What every page does. */

import { onClick, openDialog } from "./dom.js";
import "./leaving.js";
import "./local-time.js";

onClick("[data-opens]", ({ dataset }) => openDialog(dataset.opens));
