/* The command-line options that the window and starstep-cli share. */
#pragma once

#include "player/staging.h"
#include "problems/format.h"

constexpr int MAX_JOBS = 1024;
constexpr int MAX_GIVEN = 32;

typedef struct {
  ProblemOptions problem;
  RunSpec spec;
  guint case_number; /* from 1; 0 if not given */
  guint jobs;        /* 0 if not given */

  /* The second pane, which stands on the left. */
  bool has_versus;
  Algorithm versus_algorithm;
  const char *versus_heuristic;
  guint64 step;
  bool step_given;
  const char *view;

  guint stop; /* of a lesson, from 1; 0 if not given */
  Staging staging;

  /* The last value of each option on the command line, interned, in their order. */
  struct {
    const char *key;
    const char *value;
  } given[MAX_GIVEN];

  guint n_given;
} Options;

#define OPTIONS_DEFAULT ((Options) { .spec = RUN_SPEC_DEFAULT })

/* Makes the problem and run options, and those of panes if asked, the context's main group.
 * Parsing fills in `self`, which must outlive it. */
void options_add_to_context (Options *self, GOptionContext *context, bool with_panes);

/* As `--key value` would, but it does not count as given. */
bool options_set (Options *self, const char *key, const char *value, GError **error);
/* Sets on a document's options those that `other` was given. The algorithm, its weight and its heuristic are the right
 * pane's, and the rest is for both. */
void options_override (Options *self, const Options *other);

/* The specs of the panes from left to right, and how many there are. */
guint options_get_specs (const Options *self, RunSpec specs[2]);
