/* What a user may set: how a file is understood, and how it is searched. Both are plain values whose strings are
 * interned, and both are set by the names and words of the command line, whoever sets them. */
#pragma once

#include "problems/source.h"
#include "search/options.h"

/* How many walls a diagonal move may pass. */
typedef enum { CORNERS_NEVER, CORNERS_ONE, CORNERS_ALWAYS } Corners;

typedef struct {
  SearchOptions search;
  const char *heuristic; /* null for the problem's default */
  /* Unless null, the script or table that `heuristic` names, in place of what that file holds. */
  const char *heuristic_text;
  /* Unless null, the program that is the heuristic, and the same as `heuristic`. Never to be stored in a file. */
  const char *command;
  const char *order; /* null for the problem's default */
  Corners corners;
  bool tie_break_given; /* otherwise the problem may pick another */
} RunSpec;

#define RUN_SPEC_DEFAULT ((RunSpec) { .search = { .algorithm = ALGORITHM_ASTAR, .weight = WEIGHT_ONE } })

typedef enum { DIRECTION_FROM_FILE, DIRECTION_DIRECTED, DIRECTION_UNDIRECTED } Direction;

constexpr int MAX_KTH = 1000000;

/* All zero leaves everything to the file. */
typedef struct {
  const char *format;
  const char *part; /* the name of one of a lesson's problems; no option */
  const char *start;
  const char *goal;
  guint moves; /* 4 or 8 */
  Direction direction;
  guint kth;
  bool kth_of_walks;
  bool kth_of_given;
  /* Rather than fail for want of a start or a goal, pick one and say so in the problem's `guessed`. */
  bool guess_ends;
} ProblemOptions;

/* `key` is an option's long name without its dashes. A flag takes "yes" or "no", and null means "yes".
 * An empty value puts a string or --kth back to its default. On failure nothing is changed.
 * "heuristic-text" is no option, and is set after "heuristic", which clears it. */
bool run_spec_set (RunSpec *self, const char *key, const char *value, GError **error);
bool problem_options_set (ProblemOptions *self, const char *key, const char *value, GError **error);

/* For problems whose start and goal are fixed: fails if the options give either. */
bool problem_options_refuse_ends (const ProblemOptions *self, GError **error);

/* Whether the heuristic is a Lua script or a command. */
bool run_spec_is_scripted (const RunSpec *self);
/* Fills in `heuristic_text` from the heuristic's file, unless it is there. Fails on a file of more than `most` bytes.
 */
bool run_spec_load_text (RunSpec *self, gsize most, GError **error);
/* The value that run_spec_set() would take to give this one. */
char *run_spec_get (const RunSpec *self, const char *key);

/* Sets "--KEY: message" and returns false. */
bool option_fail (GError **error, const char *key, const char *format, ...) G_GNUC_PRINTF (3, 4);
/* A whole number in a range, which may be written with commas or underscores between its thousands. */
bool option_parse_count (const char *key, const char *value, guint64 least, guint64 most, guint64 *count,
                         GError **error);
