#include "cli/batch.h"

#include "search/memory.h"

#include <stdio.h>

typedef struct {
  GString *out; /* null until the case is done */
  GError *error;
  ExitStatus status;
} Result;

typedef struct {
  BatchFunc func;
  gpointer data;
  guint first;
  guint end;
  guint jobs;
  BatchOutput output;
  /* Held for writing by a case that needs the whole of the memory. */
  GRWLock machine;

  GMutex mutex; /* guards the rest */
  Result *results;
  guint next_taken;
  guint next_printed;
  ExitStatus status;
  bool failed;
} Batch;

static Result
do_case (Batch *self, guint index)
{
  guint64 memory = machine_memory () / 2;
  Result result = { .out = g_string_new (nullptr) };
  bool out_of_memory = false;

  g_rw_lock_reader_lock (&self->machine);
  result.status = self->func (index, memory / self->jobs, self->data, result.out, &out_of_memory, &result.error);
  g_rw_lock_reader_unlock (&self->machine);

  if (out_of_memory && self->jobs > 1) {
    g_clear_error (&result.error);
    g_rw_lock_writer_lock (&self->machine);
    result.status =
      self->func (index, memory, self->data, g_string_truncate (result.out, 0), &out_of_memory, &result.error);
    g_rw_lock_writer_unlock (&self->machine);
  }
  return result;
}

static void
print_ready (Batch *self)
{
  for (; self->next_printed < self->end && self->results[self->next_printed - self->first].out; self->next_printed++) {
    Result *result = &self->results[self->next_printed - self->first];
    if (!self->failed) {
      self->failed = result->error != nullptr;
      cli_flush (result->out);
      if (self->output == BATCH_STREAMED || self->failed)
        fflush (stdout);
      if (self->failed)
        cli_fail (result->error);
      if (result->status != EXIT_ANSWERED)
        self->status = result->status;
    }
    g_string_free (result->out, true);
    g_clear_error (&result->error);
  }
}

static gpointer
work (gpointer data)
{
  Batch *self = data;

  g_mutex_lock (&self->mutex);
  while (self->next_taken < self->end && !self->failed) {
    guint index = self->next_taken++;
    g_mutex_unlock (&self->mutex);
    Result result = do_case (self, index);
    g_mutex_lock (&self->mutex);
    self->results[index - self->first] = result;
    print_ready (self);
  }
  g_mutex_unlock (&self->mutex);
  return nullptr;
}

ExitStatus
batch_run (guint first, guint end, guint jobs, BatchOutput output, BatchFunc func, gpointer data)
{
  g_autofree Result *results = g_new0 (Result, end - first);
  g_autoptr (GPtrArray) threads = g_ptr_array_new ();
  Batch batch = { .func = func,
                  .data = data,
                  .first = first,
                  .end = end,
                  .output = output,
                  .results = results,
                  .next_taken = first,
                  .next_printed = first };

  batch.jobs = CLAMP (end - first, 1, jobs ? jobs : g_get_num_processors ());
  g_rw_lock_init (&batch.machine);
  g_mutex_init (&batch.mutex);
  for (guint i = 1; i < batch.jobs; i++)
    g_ptr_array_add (threads, g_thread_new ("case", work, &batch));
  work (&batch);
  for (guint i = 0; i < threads->len; i++)
    g_thread_join (threads->pdata[i]);
  g_mutex_clear (&batch.mutex);
  g_rw_lock_clear (&batch.machine);
  return batch.status;
}
