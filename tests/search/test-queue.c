#include "search/queue.h"

constexpr int N_IDS = 1500;

typedef struct {
  Queue queue;
  HeapEntry entries[N_IDS];
  bool queued[N_IDS];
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

static bool
visit_cb (guint32 id, gpointer data)
{
  ((Model *) data)->visits[id]++;
  return true;
}

static bool
is_wanted (gconstpointer data, guint32 id)
{
  return true;
}

/* With a reach, keys mostly lie a little above the last one taken, as in a search, and some far off or below it. */
static Cost
random_key (GRand *random, Cost last, Cost reach)
{
  int luck = g_rand_int_range (random, 0, 20);

  if (reach == 0)
    return luck % 12;
  return luck == 0 ? last / 2 : luck == 1 ? last + 3 * reach : last + luck % 5 * reach / 4 + luck % 3;
}

static void
assert_layout (QueueLayout layout, Cost reach, bool negative_ties, bool newest_first)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (layout);
  g_autofree Model *self = g_new0 (Model, 1);
  Queue *queue = &self->queue;
  Cost last = 0;

  *queue =
    (Queue){ .layout = layout, .negative_ties = negative_ties, .heap.order.id_flip = newest_first ? G_MAXUINT32 : 0 };
  if (reach > 0)
    calendar_init (&queue->calendar, reach);
  for (guint32 id = 0; id < N_IDS; id++) {
    int tie = g_rand_int_range (random, 0, 4);
    self->entries[id] = layout == QUEUE_FIFO
                          ? (HeapEntry){ .id = id }
                          : (HeapEntry){ random_key (random, last, reach), negative_ties ? -tie : tie, id };
    self->queued[id] = true;
    queue_push (queue, layout, self->entries[id]);
    while (g_rand_int_range (random, 0, 100) < (id < N_IDS / 2 ? 50 : 30)) {
      guint32 first = first_of (self);
      g_assert_cmpuint (queue_peek (queue, layout, is_wanted, nullptr), ==, first);
      if (first != NO_NODE) {
        queue_pop (queue, layout);
        self->queued[first] = false;
        last = self->entries[first].key;
      }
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
  assert_layout (QUEUE_FIFO, 0, false, false);
}

static void
test_buckets_keep_the_total_order (void)
{
  for (guint i = 0; i < 4; i++)
    assert_layout (QUEUE_BUCKETS, 0, i & 1, i >> 1);
}

static void
test_heap_and_front_keep_the_total_order (void)
{
  for (guint i = 0; i < 4; i++)
    assert_layout (QUEUE_HEAP, 0, i & 1, i >> 1);
}

static void
test_calendar_keeps_the_total_order (void)
{
  for (guint i = 0; i < 8; i++)
    assert_layout (QUEUE_HEAP, i & 4 ? 1000000 : 8, i & 1, i >> 1 & 1);
}

/* More entries have one key than a day holds, and every third is dropped or skipped. */
static bool
is_not_third (gconstpointer data, guint32 id)
{
  return id % 3 != 0;
}

static void
test_full_day_overflows (void)
{
  Queue queue = { .layout = QUEUE_HEAP };
  guint32 expected = 1;

  calendar_init (&queue.calendar, 10);
  for (guint32 id = 0; id < 3 * MOST_A_DAY; id++)
    queue_push (&queue, QUEUE_HEAP, (HeapEntry){ 5, 0, id });
  for (guint32 id; (id = queue_peek (&queue, QUEUE_HEAP, is_not_third, nullptr)) != NO_NODE;
       queue_pop (&queue, QUEUE_HEAP)) {
    if (is_not_third (nullptr, id)) {
      g_assert_cmpuint (id, ==, expected);
      expected += expected % 3;
    }
  }
  g_assert_cmpuint (expected, ==, 3 * MOST_A_DAY + 1);
  queue_clear (&queue);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/search/queue/first-in-is-first-out", test_first_in_is_first_out);
  g_test_add_func ("/search/queue/buckets-keep-the-total-order", test_buckets_keep_the_total_order);
  g_test_add_func ("/search/queue/heap-and-front-keep-the-total-order", test_heap_and_front_keep_the_total_order);
  g_test_add_func ("/search/queue/calendar-keeps-the-total-order", test_calendar_keeps_the_total_order);
  g_test_add_func ("/search/queue/full-day-overflows", test_full_day_overflows);
  return g_test_run ();
}
