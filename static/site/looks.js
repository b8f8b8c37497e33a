/** @param {FormData} options Those that change how every page looks. */
export function wear(options) {
  document.documentElement.dataset.felt = String(options.get("felt"));
  Object.assign(document.body.dataset, { deck: options.get("deck"), back: options.get("card_back") });
}
