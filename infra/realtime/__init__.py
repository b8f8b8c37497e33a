"""Sockets, the server and workers' threads.

Only this folder may use the private parts of Channels, Daphne, Twisted, Autobahn and Celery. pyproject.toml bounds
their versions, and tests/infra/ has a test for each such use.
"""
