"""Refuses a Python for which the pins have no wheels. Even Python 2 must be able to run this."""

import platform
import sys
import sysconfig

ADVICE = ": install Python 3.14, remove .venv if it is there, and run make again with PYTHON=python3.14."

version = tuple(sys.version_info[:2])
library, library_version = platform.libc_ver()

if not (3, 11) <= version <= (3, 15):
    sys.exit("Sevens needs Python 3.11 to 3.15, and this is " + platform.python_version() + ADVICE)
if platform.python_implementation() != "CPython" or sysconfig.get_config_var("Py_GIL_DISABLED"):
    sys.exit("Sevens needs the ordinary CPython, not PyPy or a free-threaded build" + ADVICE)
if version == (3, 15) and library == "glibc" and [int(part) for part in library_version.split(".")[:2]] < [2, 39]:
    sys.exit("On Python 3.15 Sevens needs glibc 2.39, and this system has " + library_version + ADVICE)
