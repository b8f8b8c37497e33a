FROM python:3.12-slim
# `sevens backup` and `sevens restore` run PostgreSQL's own programs.
RUN apt-get update && apt-get install --yes --no-install-recommends postgresql-client && rm -rf /var/lib/apt/lists/*
RUN --mount=type=bind,target=/source \
    pip install --no-cache-dir --constraint /source/constraints.txt /source \
    && useradd --create-home sevens
USER sevens
ENV PYTHONUNBUFFERED=1
ENTRYPOINT ["sevens"]
CMD ["serve", "--host", "0.0.0.0"]
