from atlas.cli.common import tune_process

tune_process()
