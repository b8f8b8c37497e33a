import { one } from "../site/dom.js";
import { fetchParts, keepCurrent } from "./following.js";

const PARTS = ["#club", "#now", "#recent", "#standings", "#head-to-head"];
/** Nothing announces that a member has closed the site. */
const ANYWAY_MS = 45_000;

keepCurrent("#club", () => fetchParts(PARTS, one("#club").dataset.url ?? ""), ANYWAY_MS);
