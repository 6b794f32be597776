#include "search/queue.h"

#define N_IDS 1500

typedef struct {
  Queue queue;
  HeapEntry entries[N_IDS];
  gboolean queued[N_IDS];
  guint visits[N_IDS];
} Model;

static guint32
first_of (const Model *self)
{
  guint32 best = NO_NODE;

  for (guint32 id = 0; id < N_IDS; id++)
    if (self->queued[id] &&
        (best == NO_NODE || heap_before (&self->queue.heap.order, &self->entries[id], &self->entries[best])))
      best = id;
  return best;
}

static gboolean
visit_cb (guint32 id, gpointer data)
{
  ((Model *) data)->visits[id]++;
  return TRUE;
}

static void
assert_layout (QueueLayout layout, gboolean negative_ties, gboolean newest_first)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (layout);
  g_autofree Model *self = g_new0 (Model, 1);
  Queue *queue = &self->queue;

  *queue =
    (Queue){ .layout = layout, .negative_ties = negative_ties, .heap.order.id_flip = newest_first ? G_MAXUINT32 : 0 };
  for (guint32 id = 0; id < N_IDS; id++) {
    int tie = g_rand_int_range (random, 0, 4);
    self->entries[id] = layout == QUEUE_FIFO
                          ? (HeapEntry){ .id = id }
                          : (HeapEntry){ g_rand_int_range (random, 0, 12), negative_ties ? -tie : tie, id };
    self->queued[id] = TRUE;
    queue_push (queue, self->entries[id]);
    while (g_rand_int_range (random, 0, 100) < (id < N_IDS / 2 ? 50 : 30)) {
      guint32 first = first_of (self);
      g_assert_cmpuint (queue_take (queue, FALSE), ==, first);
      g_assert_cmpuint (queue_take (queue, TRUE), ==, first);
      if (first != NO_NODE)
        self->queued[first] = FALSE;
    }
  }

  queue_visit (queue, N_IDS - 100, visit_cb, self);
  for (guint32 id = 0; id < N_IDS; id++)
    g_assert_cmpuint (self->visits[id], ==, self->queued[id] && id < N_IDS - 100);
  g_assert_false (queue->failed);
  queue_clear (queue);
}

static void
test_first_in_is_first_out (void)
{
  assert_layout (QUEUE_FIFO, FALSE, FALSE);
}

static void
test_buckets_keep_the_total_order (void)
{
  for (guint i = 0; i < 4; i++)
    assert_layout (QUEUE_BUCKETS, i & 1, i >> 1);
}

static void
test_heap_and_front_keep_the_total_order (void)
{
  for (guint i = 0; i < 4; i++)
    assert_layout (QUEUE_HEAP, i & 1, i >> 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/search/queue/first-in-is-first-out", test_first_in_is_first_out);
  g_test_add_func ("/search/queue/buckets-keep-the-total-order", test_buckets_keep_the_total_order);
  g_test_add_func ("/search/queue/heap-and-front-keep-the-total-order", test_heap_and_front_keep_the_total_order);
  return g_test_run ();
}
