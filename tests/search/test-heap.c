#include "search/heap.h"

static int
by_last_digit (gconstpointer data, guint32 a, guint32 b)
{
  return (int) (a % 10) - (int) (b % 10);
}

static void
assert_pops (HeapOrder order, const guint32 *wanted)
{
  static const HeapEntry entries[] = { { 5, 0, 19 },  { G_MAXINT64, 0, 1 }, { 5, 0, 21 },
                                       { 5, -1, 38 }, { 2, 9, 47 },         { 5, 0, 51 } };
  g_auto (Heap) heap = { .order = order };

  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    heap_push (&heap, entries[i]);
  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    g_assert_cmpuint (heap_pop (&heap).id, ==, wanted[i]);
  g_assert_cmpuint (heap.length, ==, 0);
}

static void
test_goes_by_key_tie_name_and_id (void)
{
  assert_pops ((HeapOrder){}, (guint32[]){ 47, 38, 19, 21, 51, 1 });
  assert_pops ((HeapOrder){ .id_flip = G_MAXUINT32 }, (guint32[]){ 47, 38, 51, 21, 19, 1 });
  assert_pops ((HeapOrder){ .compare = by_last_digit }, (guint32[]){ 47, 38, 21, 51, 19, 1 });
}

static void
test_pops_the_least_between_pushes (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_auto (Heap) heap = {};
  guint counts[50] = {};

  for (guint32 id = 0; id < 20000 || heap.length > 0; id++) {
    if (id < 20000 && (heap.length == 0 || g_rand_int_range (random, 0, 5) < 3)) {
      int key = g_rand_int_range (random, 0, G_N_ELEMENTS (counts));
      heap_push (&heap, (HeapEntry){ key, 0, id });
      counts[key]++;
      continue;
    }

    int least = 0;
    while (counts[least] == 0)
      least++;
    counts[least]--;
    g_assert_cmpint (heap_pop (&heap).key, ==, least);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/search/heap/goes-by-key-tie-name-and-id", test_goes_by_key_tie_name_and_id);
  g_test_add_func ("/search/heap/pops-the-least-between-pushes", test_pops_the_least_between_pushes);
  return g_test_run ();
}
