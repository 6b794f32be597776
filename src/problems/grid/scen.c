/* Scenarios of the Moving AI benchmarks: a case on each line, on a map that lies beside the file. */
#include "problems/decimal.h"
#include "problems/fields.h"
#include "problems/flatpak.h"
#include "problems/grid/grid-formats.h"
#include "problems/grid/grid.h"

#include <glib/gi18n.h>

constexpr int MOST_TITLE_LINES = 16;

/* The columns that follow the bucket and the map. */
enum { WIDTH, HEIGHT, START_X, START_Y, GOAL_X, GOAL_Y, LENGTH, N_NUMBERS };

typedef struct {
  Map *map; /* borrowed */
  guint line;
  guint numbers[LENGTH];
  double length;
} Trial;

typedef struct {
  GArray *trials;
  GHashTable *maps; /* by base name */
} Scenario;

static void
scenario_free (gpointer data)
{
  Scenario *self = data;

  g_array_unref (self->trials);
  g_hash_table_unref (self->maps);
  g_free (self);
}

/* Whether the line has enough fields. Those of a map whose name holds spaces are more. */
static bool
split_row (Fields *fields, const char *text)
{
  for (const char *separator = "\t;, "; *separator; separator++) {
    fields_split (fields, text, *separator);
    fields_drop_empty (fields);
    if (fields->count >= N_NUMBERS + 2 && fields->count <= MOST_FIELDS)
      return true;
  }
  return false;
}

static bool
is_whole (const char *text, guint *value)
{
  return token_is_whole (text, strlen (text), value);
}

/* The line after the version, or else the first that names a map, or NO_LINE. */
static guint
find_first_row (const Source *source)
{
  g_auto (Fields) fields = {};
  guint bucket;

  for (guint line = 0; line < MIN (source->n_lines, MOST_TITLE_LINES); line++) {
    const Line *row = &source->lines[line];
    if (row->length > 1000)
      break;
    if (g_regex_match_simple ("^[\\s\",;]*version[\\s\",;]+1([.,]0)?[\\s\",;]*$", row->text, G_REGEX_CASELESS, 0))
      return line + 1;
    if (split_row (&fields, row->text) && is_whole (fields.at[0], &bucket) &&
        g_str_has_suffix (fields.at[fields.count - N_NUMBERS - 1], ".map"))
      return line;
  }
  return NO_LINE;
}

/* "version 1" could as well be the title of anything. */
static Fit
recognize (const Source *source)
{
  g_auto (Fields) fields = {};
  guint first = find_first_row (source);
  guint number;

  if (first == NO_LINE)
    return FIT_NONE;
  for (guint line = first; line < MIN (source->n_lines, first + MOST_TITLE_LINES); line++)
    if (strstr (source->lines[line].text, ".map") ||
        (split_row (&fields, source->lines[line].text) && is_whole (fields.at[0], &number) &&
         strlen (fields.at[1]) > 1 && !is_whole (fields.at[1], &number)))
      return FIT_CERTAIN;
  return FIT_LOOSE;
}

/* Only the base name counts, so a scenario reaches no file outside its own folder. */
static Map *
find_map (Scenario *self, const Source *source, guint line, const Fields *fields, GError **error)
{
  g_autoptr (GString) written = g_string_new (fields->at[1]);

  for (guint i = 2; i < fields->count - N_NUMBERS; i++)
    g_string_append_printf (written, " %s", fields->at[i]);

  g_autofree char *name = g_path_get_basename (g_strdelimit (written->str, "\\", '/'));
  Map *map = g_hash_table_lookup (self->maps, name);
  if (map)
    return map;

  g_autofree char *path = source_locate_sibling (source, name);
  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR)) {
    source_fail (
      source, line, error,
      flatpak_lends_alone (source->path)
        ? _ (
            "a Flatpak sees only the file that you chose, and not the map “%.100s” beside it; use Open with Its Folder")
        : _ ("there is no map “%.100s” in the scenario’s folder; put it there"),
      name);
    return nullptr;
  }

  g_autoptr (ProblemFile) file = problem_file_open (path, movingai_format.name, error);
  if (file)
    g_hash_table_insert (self->maps, g_steal_pointer (&name), map = map_ref (file->data));
  return map;
}

static bool
take_row (Scenario *self, const Source *source, guint line, Fields *fields, GError **error)
{
  Trial trial = { .line = line };
  Decimal length;

  if (!split_row (fields, source->lines[line].text))
    return source_fail (source, line, error,
                        _ ("a case has nine fields: bucket, map, width, height, start x, start y, goal x, goal y and "
                           "length"));

  const char *const *numbers = fields->at + fields->count - N_NUMBERS;
  if (!is_whole (fields->at[0], &trial.numbers[0]) && self->trials->len == 0 &&
      !decimal_parse (numbers[LENGTH], &length, nullptr))
    return true; /* the names of the columns */
  for (guint i = 0; i < LENGTH; i++)
    if (!is_whole (numbers[i], &trial.numbers[i]))
      return source_fail (source, line, error, _ ("“%.40s” is no size or coordinate, which is a whole number"),
                          numbers[i]);
  if (!decimal_parse (numbers[LENGTH], &length, nullptr))
    return source_fail (source, line, error, _ ("“%.40s” is not a length"), numbers[LENGTH]);
  trial.length = decimal_to_double (length);

  Map *map = trial.map = find_map (self, source, line, fields, error);
  if (map == nullptr)
    return false;
  /* Some generators write the height first. */
  if ((trial.numbers[WIDTH] != map->width || trial.numbers[HEIGHT] != map->height) &&
      (trial.numbers[HEIGHT] != map->width || trial.numbers[WIDTH] != map->height))
    return source_fail (source, line, error, _ ("this case is for a map of %u × %u cells, but the map has %u × %u"),
                        trial.numbers[WIDTH], trial.numbers[HEIGHT], map->width, map->height);
  g_array_append_val (self->trials, trial);
  return source_proceed (source, line, source->n_lines, error);
}

static bool
read_file (ProblemFile *file, GError **error)
{
  const Source *source = file->source;
  g_auto (Fields) fields = {};
  Scenario *self = g_new (Scenario, 1);
  guint first = find_first_row (source);

  *self = (Scenario){ g_array_new (false, false, sizeof (Trial)),
                      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) map_unref) };
  file->data = self;
  file->free_data = scenario_free;
  for (guint line = first == NO_LINE ? 0 : first; line < source->n_lines; line++)
    if (!text_is_remark (source->lines[line].text) && !take_row (self, source, line, &fields, error))
      return false;
  file->n_cases = self->trials->len;
  return file->n_cases > 0 || source_fail (source, NO_LINE, error, _ ("the scenario has no cases"));
}

/* The cell that the option gives, or else the one in the columns from `column`. */
static bool
choose_end (const Source *source, const Trial *trial, const char *key, const char *option, guint column, guint32 *cell,
            GError **error)
{
  g_autofree char *own = g_strdup_printf ("%u,%u", trial->numbers[column], trial->numbers[column + 1]);

  if (option)
    return map_parse_cell (trial->map, key, option, cell, error);
  return map_parse_cell (trial->map, key, own, cell, nullptr) ||
         source_fail (source, trial->line, error, _ ("the cell %s is a wall, or outside the map"), own);
}

static Problem *
get_case (const ProblemFile *file, guint index, const ProblemOptions *options, GError **error)
{
  const Trial *trial = &g_array_index (((const Scenario *) file->data)->trials, Trial, index);
  guint moves = options->moves ? options->moves : trial->map->moves;
  guint32 start = NO_CELL;
  guint32 goal = NO_CELL;
  char length[G_ASCII_DTOSTR_BUF_SIZE];

  if (!choose_end (file->source, trial, "start", options->start, START_X, &start, error) ||
      !choose_end (file->source, trial, "goal", options->goal, GOAL_X, &goal, error))
    return nullptr;

  Problem *problem = grid_new (trial->map, start, goal, moves);
  if (!options->start && !options->goal && moves == trial->map->moves)
    problem->published = g_strdup (g_ascii_formatd (length, sizeof length, "%.15g", trial->length));
  return problem;
}

const Format scen_format = {
  .name = "scen",
  .label = N_ ("Moving AI scenario"),
  .recognize = recognize,
  .read = read_file,
  .get_case = get_case,
};
