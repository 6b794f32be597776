#include "player/history.h"

#include "problems/editor.h"

/* What any problem is counted as, besides what its editor weighs. */
constexpr int LEAST_WEIGHT = 4096;

struct History {
  GPtrArray *problems;
  guint present;
  gsize budget;
  gsize weight;
  bool has_forgotten;
};

static gsize
weigh (const Problem *problem)
{
  const Editor *editor = editor_find (problem);
  return LEAST_WEIGHT + (editor->weigh ? editor->weigh (problem) : 0);
}

History *
history_new (Problem *first, gsize budget)
{
  History *self = g_new (History, 1);

  *self = (History){ g_ptr_array_new_with_free_func ((GDestroyNotify) problem_unref), 0, budget, weigh (first) };
  g_ptr_array_add (self->problems, problem_ref (first));
  return self;
}

void
history_free (History *self)
{
  g_ptr_array_unref (self->problems);
  g_free (self);
}

Problem *
history_peek (const History *self, int offset)
{
  guint index = self->present + offset;
  return index < self->problems->len ? self->problems->pdata[index] : nullptr;
}

void
history_move (History *self, int offset)
{
  g_assert (history_peek (self, offset) != nullptr);
  self->present += offset;
}

static void
forget (History *self, guint index)
{
  self->weight -= weigh (self->problems->pdata[index]);
  g_ptr_array_remove_index (self->problems, index);
}

void
history_push (History *self, Problem *problem)
{
  problem_ref (problem);
  while (history_peek (self, 1))
    forget (self, self->problems->len - 1);
  g_ptr_array_add (self->problems, problem);
  self->weight += weigh (problem);
  while (self->weight > self->budget && self->problems->len > 2) {
    forget (self, 0);
    self->has_forgotten = true;
  }
  self->present = self->problems->len - 1;
}

bool
history_has_changes (const History *self)
{
  return self->present > 0 || self->has_forgotten;
}
