#!/usr/bin/env python
from sevens_site.cli import main

if __name__ == "__main__":
    main()
