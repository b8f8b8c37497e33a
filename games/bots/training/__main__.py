import argparse

from games.bots import training

parser = argparse.ArgumentParser(prog="sevens train", description=training.__doc__)
training.add_arguments(parser)
raise SystemExit(training.run(parser.parse_args()))
