import { gettext } from "./language.js";
import { pause } from "./parts.js";

/**
 * @param {string} text
 * @param {HTMLElement} button Says for a moment how it went.
 */
export async function copy(text, button) {
  button.dataset.label ??= button.textContent ?? "";
  const copied = await Promise.resolve()
    .then(() => navigator.clipboard.writeText(text))
    .then(
      () => true,
      () => copyTheOldWay(text),
    );
  button.textContent = copied ? gettext("Copied") : gettext("Not copied");
  await pause(2000);
  button.textContent = button.dataset.label;
}

/**
 * A page on a home network is not "secure", and has no `navigator.clipboard`.
 * @param {string} text
 */
function copyTheOldWay(text) {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, className: "unseen" });
  (focused?.parentElement ?? document.body).append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}
