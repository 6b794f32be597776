#include "player/numbers.h"

#include <math.h>

static void
assert_text (NumberText number, const char *wanted)
{
  g_assert_cmpstr (number.text, ==, wanted);
}

static void
test_counts_are_grouped (void)
{
  assert_text (count_text (0), "0");
  assert_text (count_text (999), "999");
  assert_text (count_text (31872), "31,872");
  assert_text (count_text (G_MAXUINT64), "18,446,744,073,709,551,615");
}

static void
test_short_counts_round_into_the_next_unit (void)
{
  assert_text (short_count_text (9999), "9999");
  assert_text (short_count_text (31872), "31.9k");
  assert_text (short_count_text (999499), "999k");
  assert_text (short_count_text (999500), "1M");
  assert_text (short_count_text (G_MAXUINT64), "18.4E");
}

static void
test_costs_keep_typed_decimals (void)
{
  assert_text (cost_text (19), "19");
  assert_text (cost_text (14 + 4 * G_SQRT2), "19.66");
  assert_text (cost_text (2.125), "2.125");
  assert_text (cost_text (0.1 + 0.2), "0.3");
  assert_text (cost_text (0.00123456), "0.00123");
  assert_text (cost_text (INFINITY), "∞");
}

static void
test_exact_numbers_drop_only_noise (void)
{
  assert_text (exact_text (0.1 + 0.2), "0.3");
  assert_text (exact_text (G_SQRT2), "1.4142135623731");
  assert_text (exact_text (9007199254740992.0), "9007199254740992");
}

static void
test_ordinals (void)
{
  assert_text (ordinal_text (1), "1st");
  assert_text (ordinal_text (12), "12th");
  assert_text (ordinal_text (23), "23rd");
  assert_text (ordinal_text (113), "113th");
  assert_text (ordinal_text (1002), "1,002nd");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/player/numbers/counts-are-grouped", test_counts_are_grouped);
  g_test_add_func ("/player/numbers/short-counts-round-into-the-next-unit", test_short_counts_round_into_the_next_unit);
  g_test_add_func ("/player/numbers/costs-keep-typed-decimals", test_costs_keep_typed_decimals);
  g_test_add_func ("/player/numbers/exact-numbers-drop-only-noise", test_exact_numbers_drop_only_noise);
  g_test_add_func ("/player/numbers/ordinals", test_ordinals);
  return g_test_run ();
}
