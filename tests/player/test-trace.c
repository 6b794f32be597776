#include "player/trace.h"
#include "support.h"

static void
assert_trace (const char *as, const char *text, const char *options, const char *wanted)
{
  Trace trace = TRACE_DEFAULT;
  g_autoptr (Problem) problem = load (text, options);
  g_autoptr (Run) run = solve (problem, options);
  g_autoptr (GString) out = g_string_new (nullptr);

  trace.format = trace_format_find (as, nullptr);
  g_assert_true (trace_write (&trace, run, out, nullptr, &(Progress){}, nullptr));
  g_assert_cmpstr (out->str, ==, wanted);
}

static void
test_a_line_of_json_for_each_step (void)
{
  assert_trace ("jsonl", "1 2\n0 3\n", nullptr,
                "{\"step\":1,\"node\":\"1 2 0 3\",\"g\":0,\"h\":1,\"f\":1,\"open\":2,\"generated\":2}\n"
                "{\"step\":2,\"node\":\"1 2 3 0\",\"g\":1,\"h\":0,\"f\":1,\"parent\":\"1 2 0 3\",\"open\":1,"
                "\"generated\":2,\"goal\":true}\n");
}

static void
test_steps_are_numbered_across_iterations (void)
{
  assert_trace ("CSV", "S2G\n", "--algorithm idastar",
                "step,node,g,h,f,parent,open,generated,bound,goal,open_list,closed_list\n"
                "1,\"0,0\",0,2,2,,0,1,2,,,\"(0,0)\"\n"
                "2,\"0,0\",0,2,2,,1,2,3,,\"(1,0) [3]\",\"(0,0)\"\n"
                "3,\"1,0\",2,1,3,\"0,0\",1,3,3,,\"(2,0) [3]\",\"(0,0), (1,0)\"\n"
                "4,\"2,0\",3,0,3,\"1,0\",0,3,3,yes,,\"(0,0), (1,0), (2,0)\"\n");
}

static void
test_names_do_not_become_formulas (void)
{
  assert_trace ("csv", "=1+1\t-7\t1\n", "--format edges --start =1+1 --goal -7",
                "step,node,g,h,f,parent,open,generated,bound,goal,open_list,closed_list\n"
                "1,\"'=1+1\",0,0,0,,1,1,,,\"'-7 [1]\",\"'=1+1\"\n"
                "2,-7,1,0,1,\"'=1+1\",0,1,,yes,,\"'=1+1, -7\"\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/player/trace/a-line-of-json-for-each-step", test_a_line_of_json_for_each_step);
  g_test_add_func ("/player/trace/steps-are-numbered-across-iterations", test_steps_are_numbered_across_iterations);
  g_test_add_func ("/player/trace/names-do-not-become-formulas", test_names_do_not_become_formulas);
  return g_test_run ();
}
