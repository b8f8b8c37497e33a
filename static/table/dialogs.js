/** What the table's dialogs show of the page behind them. */

import { lend } from "../site/dialogs.js";
import { one } from "../site/dom.js";

lend(one("#scores"), "#score-dialog");
lend(one(".alerts"), "dialog");
