"""Puts a script first on each page that keeps its errors, because WebKit's driver reports none."""

from django.http import HttpResponse

from tests.browser.settings import usual

WATCHING = """{
    const keep = (error) => { sessionStorage.errors = `${sessionStorage.errors ?? ""}${location}: ${error}\\n`; };
    const describe = ({ message, filename, lineno, target }) =>
        message ? `${message} at ${filename}:${lineno}` : `could not load ${target.src ?? target.href}`;
    addEventListener("error", (event) => keep(describe(event)), { capture: true });
    addEventListener("unhandledrejection", ({ reason }) => keep(`${reason} at ${reason?.stack}`));
    addEventListener("securitypolicyviolation", (event) => keep(`${event.effectiveDirective} ${event.blockedURI}`));
}"""
SCRIPTS = {"/watching.js": WATCHING, "/failing.js": "Promise.reject(Error('rejected')); throw Error('thrown');"}


def watching(get_response):
    def respond(request):
        if request.path in SCRIPTS:
            return HttpResponse(SCRIPTS[request.path], "text/javascript")
        response = get_response(request)
        if not response.streaming and b"<head>" in response.content:
            response.content = response.content.replace(b"<head>", b'<head><script src="/watching.js"></script>')
        return response

    return respond


globals().update({name: value for name, value in vars(usual).items() if name.isupper()})
MIDDLEWARE = [*usual.MIDDLEWARE, f"{__name__}.watching"]
