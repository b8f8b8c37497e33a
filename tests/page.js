/** As much of a page as the modules need in order to load. `npm test` loads this first. */

Object.assign(globalThis, {
  document: Object.assign(new EventTarget(), { documentElement: { lang: "en" }, hidden: false }),
  addEventListener: (...args) => document.addEventListener(...args),
  gettext: (message) => message,
  pgettext: (_context, message) => message,
  ngettext: (singular, plural, count) => (count === 1 ? singular : plural),
  interpolate: (message, values) => message.replace(/%\((\w+)\)s/g, (_, name) => String(values[name])),
});

/** Stops the clocks for one test, and gives a function that lets milliseconds pass. */
export function stopClocks({ mock }) {
  mock.timers.enable({ apis: ["setTimeout", "Date"] });
  mock.method(performance, "now", () => Date.now());
  // One at a time, so that a timer set by a timer counts from the right moment.
  return (ms) => {
    for (let passed = 0; passed < ms; passed++) mock.timers.tick(1);
  };
}
