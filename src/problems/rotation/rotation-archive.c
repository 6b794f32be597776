#include "problems/rotation/rotation-archive.h"

#include "problems/rotation/rotation.h"

static void
write_problem (const Problem *problem, GString *out)
{
  archive_write_state (out, "board", problem, &((const Rotation *) problem)->start);
}

static Problem *
read_problem (const Stored *stored, GError **error)
{
  const Entry *board = stored_require (stored, "board", error);
  return board ? archive_read_as (board, &rotation_format, board->value, error) : nullptr;
}

const Archivist rotation_archivist = { &rotation_kind, "board", write_problem, read_problem };
