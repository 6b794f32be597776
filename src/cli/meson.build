cli_sources = files(
  'batch.c',
  'cli.c',
  'main.c',
  'solve.c',
  'trace.c',
)
