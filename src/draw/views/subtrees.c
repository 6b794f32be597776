#include "draw/views/subtrees.h"

typedef struct {
  guint64 count;
  GArray *waiting; /* of NodeId: counted, but not their children */
} Tally;

struct Subtrees {
  guint64 step;
  GHashTable *tallies; /* by NodeId */
};

static void
tally_free (gpointer data)
{
  g_array_unref (((Tally *) data)->waiting);
  g_free (data);
}

Subtrees *
subtrees_new (void)
{
  Subtrees *self = g_new (Subtrees, 1);

  *self = (Subtrees){ G_MAXUINT64, g_hash_table_new_full (nullptr, nullptr, nullptr, tally_free) };
  return self;
}

void
subtrees_free (Subtrees *self)
{
  g_hash_table_unref (self->tallies);
  g_free (self);
}

bool
subtrees_are_current (const Subtrees *self, const Search *search)
{
  return self->step == search_get_shown (search);
}

bool
subtrees_count (Subtrees *self, Search *search, NodeId id, guint64 budget, guint64 *count)
{
  if (!subtrees_are_current (self, search))
    g_hash_table_remove_all (self->tallies);
  self->step = search_get_shown (search);

  Tally *tally = g_hash_table_lookup (self->tallies, GUINT_TO_POINTER (id));
  if (tally == nullptr) {
    tally = g_new (Tally, 1);
    *tally = (Tally){ 0, g_array_new (false, false, sizeof (NodeId)) };
    g_array_append_val (tally->waiting, id);
    g_hash_table_insert (self->tallies, GUINT_TO_POINTER (id), tally);
  }

  GArray *waiting = tally->waiting;
  for (; budget > 0 && waiting->len > 0; budget--) {
    guint below = waiting->len - 1;
    NodeId first;
    guint n_children = search_get_children (search, g_array_index (waiting, NodeId, below), &first);

    g_array_set_size (waiting, below + n_children);
    for (guint i = 0; i < n_children; i++)
      g_array_index (waiting, NodeId, below + i) = first + i;
    tally->count += n_children;
  }
  *count = tally->count;
  return waiting->len == 0;
}
