import argparse

from games.bots import arena

parser = argparse.ArgumentParser(prog="sevens arena", description=arena.__doc__)
arena.add_arguments(parser)
raise SystemExit(arena.run(parser.parse_args()))
