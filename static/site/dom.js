/**
 * The one element that the templates are known to have drawn.
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement}
 */
export function one(selector, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof HTMLElement)) throw new Error(`The page has no ${selector}`);
  return found;
}

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement[]}
 */
export function all(selector, within = document) {
  return [...within.querySelectorAll(selector)].filter((found) => found instanceof HTMLElement);
}

/**
 * Listens on the document, so it also hears elements that are drawn later.
 * @param {string} selector
 * @param {(target: HTMLElement) => void} act
 */
export function onClick(selector, act) {
  document.addEventListener("click", (event) => {
    const target = event.target instanceof Element ? event.target.closest(selector) : null;
    if (target instanceof HTMLElement) act(target);
  });
}

/**
 * Unlike `disabled`, this lets a button keep the focus.
 * @param {Element | null} button
 * @param {boolean} usable
 */
export function setUsable(button, usable) {
  button?.setAttribute("aria-disabled", String(!usable));
}

/**
 * Leaves the same text alone, so that a screen reader does not repeat it.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {string} tag
 * @param {string} text
 * @param {string} [className]
 */
export function make(tag, text, className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

/**
 * In place of any that is open.
 * @param {string | undefined} id
 */
export function openDialog(id) {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  /** @type {HTMLDialogElement} */ (one(`#${id}`)).showModal();
}
