#include "draw/views/census.h"

#include <math.h>
#include <string.h>

constexpr int COPY_SPACING = 16384;

typedef struct {
  guint32 index;
  Bin bin;
} SavedBin;

struct Census {
  const Run *run;
  bool informed;
  double bin_size;
  guint64 step;
  int sign; /* of the changes that are being added */
  guint n_g;
  guint n_h;
  GPtrArray *copies; /* of arrays of SavedBin; the i-th is at step i * COPY_SPACING */
  Bin bins[CENSUS_BINS][CENSUS_BINS];
};

static guint
bin_of (const Census *self, double value)
{
  return (guint) MIN (self->bin_size == 1 ? value : value / self->bin_size, CENSUS_BINS - 1);
}

static void
change_cb (const void *state, double g, double h, int open, int closed, gpointer data)
{
  Census *self = data;
  guint column = bin_of (self, g);
  guint row = bin_of (self, self->informed ? h : run_estimate (self->run, state));

  self->bins[column][row].open += self->sign * open;
  self->bins[column][row].closed += self->sign * closed;
  self->n_g = MAX (self->n_g, column + 1);
  self->n_h = MAX (self->n_h, row + 1);
}

static void
save_copy (Census *self)
{
  GArray *copy = g_array_new (false, false, sizeof (SavedBin));

  for (guint g = 0; g < self->n_g; g++) {
    for (guint h = 0; h < self->n_h; h++) {
      SavedBin saved = { g * CENSUS_BINS + h, self->bins[g][h] };
      if (saved.bin.open || saved.bin.closed)
        g_array_append_val (copy, saved);
    }
  }
  g_ptr_array_add (self->copies, copy);
}

static void
restore_copy (Census *self, guint index)
{
  const GArray *copy = self->copies->pdata[index];

  memset (self->bins, 0, self->n_g * sizeof self->bins[0]);
  for (guint i = 0; i < copy->len; i++) {
    const SavedBin *saved = &g_array_index (copy, SavedBin, i);
    self->bins[saved->index / CENSUS_BINS][saved->index % CENSUS_BINS] = saved->bin;
  }
  self->step = (guint64) index * COPY_SPACING;
}

Census *
census_new (const Run *run)
{
  Census *self = g_new0 (Census, 1);
  double h = run_estimate (run, run->space->start);

  self->run = run;
  self->informed = run_is_informed (run);
  self->bin_size = isfinite (h) ? MAX (ceil (2.5 * h / CENSUS_BINS), 1) : 1;
  self->copies = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  self->sign = 1;
  change_cb (run->space->start, 0, h, 1, 0, self);
  save_copy (self);
  return self;
}

void
census_free (Census *self)
{
  g_ptr_array_unref (self->copies);
  g_free (self);
}

static guint64
distance (guint64 a, guint64 b)
{
  return MAX (a, b) - MIN (a, b);
}

guint64
census_update (Census *self, guint64 budget)
{
  const Search *search = self->run->search;
  guint64 shown = search_get_shown (search);
  guint nearest = MIN ((shown + COPY_SPACING / 2) / COPY_SPACING, self->copies->len - 1);

  if (distance ((guint64) nearest * COPY_SPACING, shown) < distance (self->step, shown))
    restore_copy (self, nearest);
  self->sign = shown < self->step ? -1 : 1;
  if (shown < self->step) {
    search_list_changes (search, shown, self->step, change_cb, self);
    self->step = shown;
  }

  guint64 end = self->step + MIN (shown - self->step, budget);
  while (self->step < end) {
    guint64 next_copy = (guint64) self->copies->len * COPY_SPACING;
    search_list_changes (search, self->step, MIN (end, next_copy), change_cb, self);
    self->step = MIN (end, next_copy);
    if (self->step == next_copy)
      save_copy (self);
  }
  return self->step;
}

double
census_get_bin_size (const Census *self)
{
  return self->bin_size;
}

const Bin *
census_get_column (const Census *self, guint g)
{
  return self->bins[g];
}

void
census_get_extent (const Census *self, guint *n_g, guint *n_h)
{
  *n_g = self->n_g;
  *n_h = self->n_h;
}
