#include "problems/knights/knights-archive.h"

#include "problems/knights/knights.h"

static void
write_problem (const Problem *problem, GString *out)
{
  archive_write_state (out, "board", problem, &((const Knights *) problem)->start);
}

static Problem *
read_problem (const Stored *stored, GError **error)
{
  const Entry *board = stored_require (stored, "board", error);
  return board ? archive_read_as (board, &knights_format, board->value, error) : nullptr;
}

const Archivist knights_archivist = { &knights_kind, "board", write_problem, read_problem };
