/* A problem: a start, a goal and the rules between them. A kind embeds Problem as the first member of its own struct.
 * A problem never changes once made, so threads may share it. All spaces of one problem lay out states alike. */
#pragma once

#include "problems/progress.h"
#include "problems/spec.h"
#include "search/space.h"

typedef struct Problem Problem;
typedef struct Anatomy Anatomy;

/* One value of a setting. Labels and summaries are untranslated. Arrays of them end with a null name. */
typedef struct {
  const char *name;
  const char *label;
  const char *summary; /* optional: a sentence or two for people */
  bool on_request;     /* a heuristic whose tables take seconds to build: for no one to pick but the user */
} Choice;

/* Something about a problem that its user may want to switch. */
typedef struct {
  const char *key;       /* for problem_options_set() */
  const char *label;     /* untranslated */
  const Choice *choices; /* null for free text */
  char *value;
} Setting;

typedef enum {
  STATE_AS_IN_FILE, /* as traces print it */
  STATE_FOR_PEOPLE,
} StateStyle;

typedef struct {
  const char *name;
  /* What one state is called, untranslated: "board", "cell". */
  const char *noun;
  /* For scripts and audits. See anatomy.h. */
  const Anatomy *anatomy;
  /* The built-in heuristics, the default first. */
  const Choice *(*get_heuristics) (const Problem *self);
  /* `spec->heuristic` is never null. It is the very `name` of a built-in, unless the kind takes tables. */
  Space *(*new_space) (const Problem *self, const RunSpec *spec, GError **error);
  void (*write_state) (const Problem *self, const void *state, StateStyle style, GString *out);
  /* The size and the ends, in a short line. */
  char *(*describe) (const Problem *self);
  /* The moves and their order, as a clause in lower case. */
  char *(*describe_moves) (const Problem *self, const RunSpec *spec);
  void (*finalize) (Problem *self);

  /* A solution is told by its moves if the kind has write_move, else by its cells if it has get_cell, else by names.
   * In STATE_AS_IN_FILE style a move is appended to the moves before it; for people it stands alone. */
  void (*write_move) (const Problem *self, const void *from, const void *to, StateStyle style, GString *out);
  void (*get_cell) (const Problem *self, const void *state, guint *x, guint *y);

  /* The rest is optional. */
  /* What was assumed and `describe` does not say, as a clause in lower case, or null. */
  char *(*describe_guess) (const Problem *self);
  /* A heuristic that is not built in is the path of a table of values. */
  bool takes_tables;
  /* Values for --order, the default first, if it has any. */
  const Choice *(*get_orders) (const Problem *self);
  /* Whether --corners makes a difference. */
  bool (*has_corners) (const Problem *self);
  /* Adds to the list with problem_add_setting(). */
  void (*list_settings) (const Problem *self, GArray *settings);
  /* Why there is no solution, if that needs no search or there is more to say than that none was found. */
  char *(*explain_unsolvable) (const Problem *self);
  /* The goal, where files rarely say it and so results must. */
  const void *(*get_goal) (const Problem *self);
  /* For built-in heuristics with tables, as the two functions below. `prepare` is called only if the other says no. */
  bool (*is_prepared) (const Problem *self, const char *heuristic);
  bool (*prepare) (const Problem *self, const char *heuristic, const Progress *progress, GError **error);
} ProblemKind;

typedef enum { GUESSED_START = 1, GUESSED_GOAL = 2 } Guessed;

struct Problem {
  const ProblemKind *kind;
  /* What sort of problem this is, for people: "8-puzzle". */
  char *title;
  Guessed guessed;
  /* The least cost as the file gives it, or null. */
  char *published;
};

/* A zeroed problem of the kind's own `size`. Takes `title`. */
gpointer problem_new (const ProblemKind *kind, gsize size, char *title);
Problem *problem_ref (Problem *self);
void problem_unref (Problem *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Problem, problem_unref)

/* The choice of that name in any letter case, or null. */
const Choice *choice_find (const Choice *choices, const char *name);

/* false if problem_new_space() would first spend more than a few milliseconds on the tables of this heuristic. */
bool problem_is_prepared (const Problem *self, const char *heuristic);
/* Gets those tables, for all problems that share them. For any thread. Fails if cancelled or out of memory. */
bool problem_prepare (const Problem *self, const char *heuristic, const Progress *progress, GError **error);
/* Resolves `spec->heuristic` and makes the space, which borrows the problem. */
Space *problem_new_space (const Problem *self, RunSpec *spec, GError **error);
char *problem_format_state (const Problem *self, const void *state, StateStyle style);

/* Arrays of Setting. */
GArray *settings_new (void);
GArray *problem_list_settings (const Problem *self);
/* Takes `value`. */
void problem_add_setting (GArray *settings, const char *key, const char *label, const Choice *choices, char *value);
