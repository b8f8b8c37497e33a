# Any Debian with Python 3.11 or later will do. Its pg_dump must be as new as the PostgreSQL that it backs up.
ARG BASE=debian:trixie-slim
FROM $BASE
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates postgresql-client python3-venv \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 1000 --create-home sevens \
    && install --directory --owner sevens --mode 700 /data
RUN --mount=type=bind,target=/source \
    python3 -m venv /opt/sevens \
    && /opt/sevens/bin/pip install --no-cache-dir --constraint /source/constraints.txt /source
USER sevens
ENV PATH=/opt/sevens/bin:/usr/local/bin:/usr/bin:/bin PYTHONUNBUFFERED=1 SEVENS_DATA_DIR=/data
VOLUME /data
EXPOSE 8000
# Asking no proxy, since Docker may give every container an HTTP_PROXY.
HEALTHCHECK --interval=60s --timeout=10s --start-period=2m CMD ["python3", "-I", "-S", "-c", \
    "import http.client as h, sys; c = h.HTTPConnection('127.0.0.1:8000'); c.request('GET', '/healthz'); sys.exit(c.getresponse().status != 200)"]
ENTRYPOINT ["sevens"]
CMD ["serve", "--host", "0.0.0.0"]
