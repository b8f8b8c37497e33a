/** The page's language. xgettext finds a message only if it is a plain string, outside any template literal. */

/** @typedef {Record<string, string | number>} Values For each `%(name)s` in a message. */
/**
 * @typedef {object} Catalog What /words/en.js defines.
 * @property {(message: string) => string} gettext
 * @property {(context: string, message: string) => string} pgettext
 * @property {(singular: string, plural: string, count: number) => string} ngettext
 * @property {(message: string, values: Values, named: true) => string} interpolate
 */

const django = /** @type {typeof globalThis & Catalog} */ (globalThis);
const { lang } = document.documentElement;
const isEnglish = /^en\b/.test(lang);
/** British lists have no comma before "and". */
const listLocale = isEnglish ? "en-GB" : lang;

/** English leaves the form of a date to the browser's region. */
export const dateLocale = isEnglish ? undefined : lang;
export const and = new Intl.ListFormat(listLocale);

/** @type {(message: string, values?: Values) => string} */
export const gettext = (message, values = {}) => django.interpolate(django.gettext(message), values, true);

/** @type {Catalog["pgettext"]} */
export const pgettext = (context, message) => django.pgettext(context, message);

/** @param {string[]} items */
export const commas = (items) => items.join(gettext(", "));

/** @type {(singular: string, plural: string, count: number, values?: Values) => string} */
export const ngettext = (singular, plural, count, values = {}) =>
  django.interpolate(django.ngettext(singular, plural, count), { count, ...values }, true);
