cli_sources = files(
  'audit.c',
  'batch.c',
  'cli.c',
  'judge.c',
  'main.c',
  'prepare.c',
  'render.c',
  'solve.c',
  'trace.c',
)
