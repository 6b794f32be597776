#include "problems/spec.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

constexpr int MAX_WEIGHT = 1000;

static const char *const tie_breaks[] = { "high-g", "low-g", "fifo", "lifo", "name", nullptr };
static const char *const goal_tests[] = { "select", "generate", nullptr };
static const char *const corner_rules[] = { "never", "one", "always", nullptr };
static const char *const flag_values[] = { "no", "yes", nullptr };

bool
option_fail (GError **error, const char *key, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *raw = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_autofree char *message = g_utf8_make_valid (raw, -1);
  g_set_error (error, INPUT_ERROR, INPUT_ERROR_OPTION, "--%s: %s", key, message);
  return false;
}

bool
option_parse_count (const char *key, const char *value, guint64 least, guint64 most, guint64 *count, GError **error)
{
  g_autoptr (GString) digits = g_string_new (nullptr);

  for (const char *c = value; *c; c++)
    if (!((*c == ',' || *c == '_') && c > value && strspn (c + 1, "0123456789") == 3))
      g_string_append_c (digits, *c);
  if (g_ascii_string_to_unsigned (g_strstrip (digits->str), 10, least, most, count, nullptr))
    return true;
  if (most >= G_MAXUINT32)
    return option_fail (error, key, _ ("“%s” is not a whole number of at least %u"), value, (guint) least);
  return option_fail (error, key, _ ("“%s” is not a whole number from %u to %u"), value, (guint) least, (guint) most);
}

/* The index of `value` among `words`, or -1. */
static int
parse_word (const char *key, const char *value, const char *const *words, GError **error)
{
  for (int i = 0; words[i]; i++)
    if (g_ascii_strcasecmp (value, words[i]) == 0)
      return i;

  g_autofree char *list = g_strjoinv (", ", (char **) words);
  option_fail (error, key, _ ("“%s” is not one of %s"), value, list);
  return -1;
}

static int
parse_algorithm (const char *key, const char *value, GError **error)
{
  const char *names[N_ALGORITHMS + 1] = { nullptr };

  if (g_ascii_strcasecmp (value, "ucs") == 0)
    return ALGORITHM_DIJKSTRA;
  for (Algorithm i = 0; i < N_ALGORITHMS; i++) {
    names[i] = algorithm_get_info (i)->name;
    if (g_ascii_strcasecmp (value, algorithm_get_info (i)->label) == 0)
      return (int) i;
  }
  return parse_word (key, value, names, error);
}

static bool
parse_weight (const char *key, const char *value, guint *weight, GError **error)
{
  char *end;
  double thousandths = g_ascii_strtod (value, &end) * WEIGHT_ONE;

  if (end == value || *end || !(thousandths >= 0 && thousandths <= MAX_WEIGHT * WEIGHT_ONE) ||
      fabs (thousandths - round (thousandths)) > 1e-6)
    return option_fail (error, key, _ ("“%s” is not a number from 0 to %d with at most three decimals"), value,
                        MAX_WEIGHT);
  *weight = (guint) round (thousandths);
  return true;
}

static bool
parse_size (const char *key, const char *value, guint64 *bytes, GError **error)
{
  static const char units[] = "kmgt";
  char *end;
  double size = g_ascii_strtod (value, &end);

  end += strspn (end, " ");
  const char *unit = *end ? strchr (units, g_ascii_tolower (*end)) : nullptr;

  if (unit) {
    size = ldexp (size, 10 * (int) (unit - units + 1));
    end++;
  }
  if ((*end && g_ascii_strcasecmp (end, "b") != 0 && g_ascii_strcasecmp (end, "ib") != 0) ||
      !(size >= 1 && size < 1e18))
    return option_fail (error, key, _ ("“%s” is not a size such as 512M or 4G"), value);
  *bytes = (guint64) size;
  return true;
}

static const char *
intern_or_default (const char *value)
{
  return *value ? g_intern_string (value) : nullptr;
}

bool
run_spec_set (RunSpec *self, const char *key, const char *value, GError **error)
{
  RunSpec spec = *self;
  int word = 0;

  value = value ? value : "yes";
  if (g_str_equal (key, "weight"))
    return parse_weight (key, value, &self->search.weight, error);
  if (g_str_equal (key, "max-steps"))
    return option_parse_count (key, value, 1, G_MAXINT64, &self->search.max_steps, error);
  if (g_str_equal (key, "max-memory"))
    return parse_size (key, value, &self->search.max_memory, error);

  if (g_str_equal (key, "heuristic") || g_str_equal (key, "heuristic-command")) {
    spec.heuristic = intern_or_default (value);
    spec.heuristic_text = nullptr;
    spec.command = g_str_equal (key, "heuristic") ? nullptr : spec.heuristic;
  } else if (g_str_equal (key, "heuristic-text")) {
    spec.heuristic_text = g_intern_string (value);
  } else if (g_str_equal (key, "order")) {
    spec.order = intern_or_default (value);
  } else if (g_str_equal (key, "algorithm")) {
    spec.search.algorithm = word = parse_algorithm (key, value, error);
  } else if (g_str_equal (key, "tie-break")) {
    spec.search.tie_break = word = parse_word (key, value, tie_breaks, error);
    spec.tie_break_given = true;
  } else if (g_str_equal (key, "goal-test")) {
    spec.search.test_on_generate = (word = parse_word (key, value, goal_tests, error)) > 0;
  } else if (g_str_equal (key, "no-reopen")) {
    spec.search.no_reopen = (word = parse_word (key, value, flag_values, error)) > 0;
  } else if (g_str_equal (key, "corners")) {
    spec.corners = word = parse_word (key, value, corner_rules, error);
  } else {
    return option_fail (error, key, _ ("there is no such option"));
  }
  if (word >= 0)
    *self = spec;
  return word >= 0;
}

bool
run_spec_is_scripted (const RunSpec *self)
{
  const char *extension = self->heuristic ? strrchr (self->heuristic, '.') : nullptr;

  return self->command || (extension && g_ascii_strcasecmp (extension, ".lua") == 0);
}

bool
run_spec_load_text (RunSpec *self, gsize most, GError **error)
{
  if (self->heuristic_text)
    return true;

  g_autoptr (Source) source = source_new_from_path (self->heuristic, error);
  g_autoptr (GString) text = g_string_new (nullptr);
  if (source == nullptr)
    return false;
  for (guint i = 0; i < source->n_lines && text->len <= most; i++)
    g_string_append_c (g_string_append (text, source->lines[i].text), '\n');
  if (text->len > most)
    return source_fail (source, NO_LINE, error, _ ("the file is too large for a heuristic, at over %u kB"),
                        (guint) (most / 1000));
  self->heuristic_text = g_intern_string (text->str);
  return true;
}

char *
run_spec_get (const RunSpec *self, const char *key)
{
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  if (g_str_equal (key, "algorithm"))
    return g_strdup (algorithm_get_info (self->search.algorithm)->name);
  if (g_str_equal (key, "weight"))
    return g_strdup (g_ascii_formatd (number, sizeof number, "%.7g", (double) self->search.weight / WEIGHT_ONE));
  if (g_str_equal (key, "heuristic"))
    return g_strdup (self->heuristic && !self->command ? self->heuristic : "");
  if (g_str_equal (key, "heuristic-text"))
    return g_strdup (self->heuristic_text ? self->heuristic_text : "");
  if (g_str_equal (key, "order"))
    return g_strdup (self->order ? self->order : "");
  if (g_str_equal (key, "tie-break"))
    return g_strdup (tie_breaks[self->search.tie_break]);
  if (g_str_equal (key, "goal-test"))
    return g_strdup (goal_tests[!!self->search.test_on_generate]);
  if (g_str_equal (key, "no-reopen"))
    return g_strdup (flag_values[!!self->search.no_reopen]);
  if (g_str_equal (key, "corners"))
    return g_strdup (corner_rules[self->corners]);
  g_assert_not_reached ();
}

bool
problem_options_set (ProblemOptions *self, const char *key, const char *value, GError **error)
{
  ProblemOptions options = *self;
  guint64 count = 0;
  int word = 0;

  value = value ? value : "yes";
  if (g_str_equal (key, "format")) {
    options.format = intern_or_default (value);
  } else if (g_str_equal (key, "start")) {
    options.start = intern_or_default (value);
  } else if (g_str_equal (key, "goal")) {
    options.goal = intern_or_default (value);
  } else if (g_str_equal (key, "moves")) {
    word = parse_word (key, value, (const char *const[]){ "4", "8", nullptr }, error);
    options.moves = word ? 8 : 4;
  } else if (g_str_equal (key, "directed") || g_str_equal (key, "undirected")) {
    word = parse_word (key, value, flag_values, error);
    options.direction = word == g_str_equal (key, "directed") ? DIRECTION_DIRECTED : DIRECTION_UNDIRECTED;
  } else if (g_str_equal (key, "kth")) {
    if (*value && !option_parse_count (key, value, 1, MAX_KTH, &count, error))
      return false;
    options.kth = count;
  } else if (g_str_equal (key, "kth-of")) {
    options.kth_of_walks =
      (word = parse_word (key, value, (const char *const[]){ "paths", "walks", nullptr }, error)) > 0;
    options.kth_of_given = true;
  } else {
    return option_fail (error, key, _ ("there is no such option"));
  }
  if (word >= 0)
    *self = options;
  return word >= 0;
}

bool
problem_options_refuse_ends (const ProblemOptions *self, GError **error)
{
  return (!self->start && !self->goal) ||
         option_fail (error, self->start ? "start" : "goal", _ ("this puzzle has a fixed start and goal"));
}
