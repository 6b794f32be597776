/* Every number in a lesson must be what the engine gives. lesson-claims.lua says where each comes from. */
#include "player/findings.h"
#include "player/stored.h"

#include <lauxlib.h>
#include <lualib.h>
#include <math.h>
#include <string.h>

constexpr int MOST_NAMED = 64;

/* "One", "first" and 一 are not here, being mostly pronouns and articles: a lesson writes 1 where it counts. */
static const struct {
  const char *words;
  double value;
  const char *chinese;
} numerals[] = {
  { "half", 0.5, "半" },
  { "two|twice|double|second", 2, "两二" },
  { "three|third|triple", 3, "三" },
  { "four|fourth|quarter", 4, "四" },
  { "five|fifth", 5, "五" },
  { "six|sixth", 6, "六" },
  { "seven|seventh", 7, "七" },
  { "eight|eighth", 8, "八" },
  { "nine|ninth", 9, "九" },
  { "ten|tenth", 10, "十" },
  { "eleven|twelve|dozens?|\\w+teen|twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety|hundreds?|thousands?|\\w+"
    "illions?",
    NAN, "百千万亿" },
};

typedef struct {
  double value;
  double slack; /* for its rounding */
} Number;

/* The stop that is being checked. */
static const ProblemFile *lesson;
static guint stop;

static GArray *
find_numbers (const char *text)
{
  g_autoptr (GString) pattern = g_string_new ("\\d+(?:,\\d{3})*(?:\\.\\d+)?");
  GArray *numbers = g_array_new (false, false, sizeof (Number));
  g_autoptr (GMatchInfo) match = nullptr;

  for (guint i = 0; i < G_N_ELEMENTS (numerals); i++)
    g_string_append_printf (pattern, "|(\\b(?:%s)\\b|[%s])", numerals[i].words, numerals[i].chinese);

  g_autoptr (GRegex) regex = g_regex_new (pattern->str, G_REGEX_CASELESS, 0, nullptr);
  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match); g_match_info_next (match, nullptr)) {
    g_autofree char *word = g_match_info_fetch (match, 0);
    g_autoptr (GString) digits = g_string_new (word);
    int group = g_match_info_get_match_count (match) - 1;
    const char *point = strchr (word, '.');

    g_string_replace (digits, ",", "", 0);

    Number number = { group ? numerals[group - 1].value : g_ascii_strtod (digits->str, nullptr),
                      point ? 0.5 * pow (10, -(double) strlen (point + 1)) : 0 };
    g_array_append_val (numbers, number);
  }
  return numbers;
}

static void
set (lua_State *lua, const char *key, double value)
{
  lua_pushnumber (lua, value);
  lua_setfield (lua, -2, key);
}

/* The problem and the spec of the pane in argument 1, with the options in argument 2. */
static Problem *
take_arguments (lua_State *lua, RunSpec *spec, guint64 *step)
{
  g_autofree char *line = g_strdup_printf ("test --stop %u %s", stop, luaL_optstring (lua, 2, ""));
  g_auto (GStrv) arguments = g_strsplit (g_strchomp (line), " ", 0);
  g_autoptr (GOptionContext) context = g_option_context_new (nullptr);
  g_autoptr (GError) error = nullptr;
  bool is_left = g_str_equal (luaL_checkstring (lua, 1), "left");
  Options options = OPTIONS_DEFAULT;

  options_add_to_context (&options, context, true);
  g_assert_true (g_option_context_parse_strv (context, &arguments, nullptr));
  stored_adopt (lesson, &options, &error);
  g_assert_no_error (error);
  g_assert_true (!is_left || options.has_versus);
  *spec = is_left ? options.staging.left : options.spec;
  *step = options.step;
  return problem_file_get_case (lesson, 0, &options.problem, nullptr);
}

static void
push_node (lua_State *lua, const Run *run, NodeId id)
{
  Node node = search_get_node (run->search, id);
  g_autofree char *name = problem_format_state (run->problem, node.state, STATE_AS_IN_FILE);

  lua_newtable (lua);
  lua_pushstring (lua, name);
  lua_setfield (lua, -2, "name");
  set (lua, "g", node.g);
  set (lua, "h", node.h);
  set (lua, "f", node.f);
}

static void
tell_shown_step (lua_State *lua, const Run *run)
{
  SearchCounts counts = search_get_counts (run->search);
  NodeId ids[MOST_NAMED];

  set (lua, "step", (double) search_get_shown (run->search));
  if (search_get_shown (run->search) > 0)
    set (lua, "bound",
         search_get_layer (run->search, search_count_layers (run->search, search_get_shown (run->search)) - 1).f);
  set (lua, "open", (double) counts.open);
  set (lua, "closed", (double) counts.closed);
  set (lua, "reopened_so_far", (double) counts.reopened);
  push_node (lua, run, search_get_current (run->search));
  lua_setfield (lua, -2, "current");
  lua_newtable (lua);
  for (guint i = 0, count = search_list_open (run->search, ids, MOST_NAMED); i < count; i++) {
    push_node (lua, run, ids[i]);
    lua_rawseti (lua, -2, i + 1);
  }
  lua_setfield (lua, -2, "queue");
}

static void
tell_end (lua_State *lua, const Run *run)
{
  SearchTotals totals = search_get_totals (run->search);

  set (lua, "expanded", (double) totals.expanded);
  set (lua, "reopened", (double) totals.reopened);
  set (lua, "peak", (double) totals.peak);
  set (lua, "weight", (double) run->spec.search.weight / WEIGHT_ONE);
  lua_newtable (lua);
  for (guint i = 0; i < search_count_layers (run->search, totals.steps); i++) {
    lua_pushnumber (lua, search_get_layer (run->search, i).f);
    lua_rawseti (lua, -2, i + 1);
  }
  lua_setfield (lua, -2, "layers");
  lua_newtable (lua);
  for (guint i = 0; i < search_count_found (run->search, totals.steps); i++) {
    lua_pushnumber (lua, search_get_found_cost (run->search, i));
    lua_rawseti (lua, -2, i + 1);
  }
  lua_setfield (lua, -2, "found");
  if (search_get_status (run->search) == SEARCH_SOLVED) {
    g_autoptr (Path) path = run_dup_solution (run);
    set (lua, "cost", run_get_cost (run));
    set (lua, "moves", path->length - 1);
  }
}

static int
search_cb (lua_State *lua)
{
  RunSpec spec;
  guint64 step;
  g_autoptr (Problem) problem = take_arguments (lua, &spec, &step);
  g_autoptr (Run) run = run_new (problem, &spec, nullptr);

  lua_newtable (lua);
  push_node (lua, run, search_get_current (run->search));
  lua_setfield (lua, -2, "start");
  g_assert_cmpint (search_advance_to (run->search, G_MAXUINT64), !=, SEARCH_LIMIT);
  tell_end (lua, run);
  search_show (run->search, MIN (step, search_get_steps (run->search)));
  tell_shown_step (lua, run);
  return 1;
}

static int
audit_cb (lua_State *lua)
{
  RunSpec spec;
  guint64 step;
  g_autoptr (Problem) problem = take_arguments (lua, &spec, &step);
  g_autoptr (Space) space = findings_new_space (problem, &spec, nullptr);
  g_autoptr (TrueCosts) truth = true_costs_new (problem, spec.corners, nullptr);
  g_autoptr (Audit) audit = audit_new (truth, space, nullptr, nullptr, nullptr, nullptr);

  g_assert_true (truth->complete);
  lua_newtable (lua);
  set (lua, "states", (double) audit->n_states);
  set (lua, "inadmissible", (double) audit->n_inadmissible);
  set (lua, "inconsistent", (double) audit->n_inconsistent);
  if (audit->counterexamples->len > 0) {
    const Counterexample *first = &g_array_index (audit->counterexamples, Counterexample, 0);
    g_autofree char *name = problem_format_state (problem, first->state, STATE_AS_IN_FILE);
    lua_pushstring (lua, name);
    lua_setfield (lua, -2, "name");
    set (lua, "h", first->h);
    set (lua, "true_cost", first->true_cost);
    set (lua, "next_h", first->next_h);
    set (lua, "move_cost", first->move_cost);
  }
  return 1;
}

/* The claims are the values on the stack above `base`. Returns how many numbers are wrong or unclaimed. */
static guint
count_faults (lua_State *lua, int base, const char *text)
{
  g_autoptr (GArray) numbers = find_numbers (text);
  guint n_claims = lua_gettop (lua) - base;
  guint n_faults = 0;

  for (guint i = 0; i < MAX (numbers->len, n_claims); i++) {
    Number stated = i < numbers->len ? g_array_index (numbers, Number, i) : (Number){ NAN };
    double claim = lua_isnumber (lua, base + 1 + (int) i) ? lua_tonumber (lua, base + 1 + (int) i) : NAN;
    if (!(fabs (stated.value - claim) <= stated.slack)) {
      g_test_message ("stop %u, number %u: the text has %.10g, and the engine %.10g", stop, i + 1, stated.value, claim);
      n_faults++;
    }
  }
  lua_settop (lua, base);
  return n_faults;
}

static lua_State *
load_claims (void)
{
  lua_State *lua = luaL_newstate ();

  luaL_openlibs (lua);
  lua_register (lua, "search", search_cb);
  lua_register (lua, "audit", audit_cb);
  if (luaL_dofile (lua, g_test_get_filename (G_TEST_DIST, "player", "lesson-claims.lua", nullptr)))
    g_error ("%s", lua_tostring (lua, -1));
  return lua;
}

static const char *
get_in (const Wording *wording, const char *language)
{
  g_setenv ("LANGUAGE", language, true);
  return wording_get (wording);
}

/* Each language must state the same numbers in the same order. */
static void
check_wording (lua_State *lua, const Wording *wording)
{
  static const char *const languages[] = { "C", "zh_CN" };
  int n_claims = lua_gettop (lua);

  g_assert_true (g_regex_match_simple ("\\p{Han}", get_in (wording, "zh_CN"), 0, 0));
  g_assert_false (g_regex_match_simple ("\\p{Han}", get_in (wording, "C"), 0, 0));
  for (guint i = 0; i < G_N_ELEMENTS (languages); i++) {
    luaL_checkstack (lua, n_claims, nullptr);
    for (int claim = 1; claim <= n_claims; claim++)
      lua_pushvalue (lua, claim);
    if (count_faults (lua, n_claims, get_in (wording, languages[i])) > 0)
      g_test_fail_printf ("a number is wrong in the language %s", languages[i]);
  }
  lua_settop (lua, 0);
}

static void
test_lesson (gconstpointer name)
{
  g_autoptr (GError) error = nullptr;
  g_autoptr (ProblemFile) file =
    problem_file_open (g_test_get_filename (G_TEST_DIST, "..", "resources", "lessons", name, nullptr), nullptr, &error);
  g_assert_no_error (error);

  g_autoptr (Lesson) read = lesson_read (file, &error);
  lua_State *lua = load_claims ();
  g_assert_no_error (error);
  g_assert_cmpuint (read->stops->len, >=, 3);
  lesson = file;
  check_wording (lua, read->title);
  for (stop = 1; stop <= read->stops->len; stop++) {
    const Stop *shown = read->stops->pdata[stop - 1];

    g_assert_true (shown->is_task == (stop == read->stops->len));
    lua_getglobal (lua, "check");
    lua_pushstring (lua, name);
    lua_pushinteger (lua, stop);
    if (lua_pcall (lua, 2, LUA_MULTRET, 0))
      g_error ("%s", lua_tostring (lua, -1));
    check_wording (lua, shown->text);
  }
  lua_close (lua);
}

static GString *
write_lesson (const ProblemFile *file, Lesson **read)
{
  *read = lesson_read (file, nullptr);
  /* From its last stop, so that the others are written as changes from it. */
  return stored_write (&((const Stop *) (*read)->stops->pdata[(*read)->stops->len - 1])->moment, *read, nullptr);
}

/* A stop written as a document of its own says all that it shows. */
static void
assert_same_stops (const Stop *a, const Stop *b)
{
  g_autoptr (Lesson) none = lesson_new ();
  g_autoptr (GString) before = stored_write (&a->moment, none, nullptr);
  g_autoptr (GString) after = stored_write (&b->moment, none, nullptr);

  g_assert_cmpstr (before->str, ==, after->str);
  g_assert_cmpstr (get_in (a->text, "C"), ==, get_in (b->text, "C"));
  g_assert_cmpstr (get_in (a->text, "zh_CN"), ==, get_in (b->text, "zh_CN"));
  g_assert_cmpint (a->is_task, ==, b->is_task);
}

static void
test_survives_saving (gconstpointer name)
{
  g_autoptr (ProblemFile) file = problem_file_open (
    g_test_get_filename (G_TEST_DIST, "..", "resources", "lessons", name, nullptr), nullptr, nullptr);
  g_autoptr (Lesson) first = nullptr;
  g_autoptr (GString) text = write_lesson (file, &first);
  g_autoptr (ProblemFile) saved =
    problem_file_new (source_new ("saved", text->str, text->len, nullptr), nullptr, nullptr);
  g_autoptr (Lesson) second = nullptr;
  g_autoptr (GString) text_again = write_lesson (saved, &second);

  g_assert_true (stored_adopt (saved, &OPTIONS_DEFAULT, nullptr));
  g_assert_cmpstr (text->str, ==, text_again->str);
  g_assert_cmpuint (first->stops->len, ==, second->stops->len);
  for (guint i = 0; i < first->stops->len; i++)
    assert_same_stops (first->stops->pdata[i], second->stops->pdata[i]);
}

static void
test_no_number_escapes (void)
{
  lua_State *lua = luaL_newstate ();

  lua_pushnumber (lua, 1234);
  lua_pushnumber (lua, 16.071);
  g_assert_cmpuint (count_faults (lua, 0, "From 1,234, then 16.07."), ==, 0);
  lua_pushnumber (lua, 1235);
  g_assert_cmpuint (count_faults (lua, 0, "It expands 1,234 nodes."), ==, 1);
  g_assert_cmpuint (count_faults (lua, 0, "Three cells, 5 moves, half of them, and thousands more."), ==, 4);
  g_assert_cmpuint (count_faults (lua, 0, "三个格子，扩展5次，一半，上千个。"), ==, 4);
  lua_pushnumber (lua, 7);
  g_assert_cmpuint (count_faults (lua, 0, "Often it is a claim without a number."), ==, 1);
  lua_close (lua);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);

  g_autofree char *lessons = g_test_build_filename (G_TEST_DIST, "..", "resources", "lessons", nullptr);
  g_autoptr (GDir) folder = g_dir_open (lessons, 0, nullptr);
  for (const char *name; (name = g_dir_read_name (folder));) {
    g_autofree char *path = g_strconcat ("/lessons/numbers-are-true/", name, nullptr);
    g_autofree char *other = g_strconcat ("/lessons/survives-saving/", name, nullptr);
    g_test_add_data_func_full (path, g_strdup (name), test_lesson, g_free);
    g_test_add_data_func_full (other, g_strdup (name), test_survives_saving, g_free);
  }
  g_test_add_func ("/lessons/no-number-escapes", test_no_number_escapes);
  return g_test_run ();
}
