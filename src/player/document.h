/* What a window has open: a file, one case of it as the options understand it, and the spec of each pane. A change
 * that fails leaves everything as it was. */
#pragma once

#include "player/breakpoints.h"
#include "player/options.h"
#include "player/player.h"

/* Read-only for callers, who may drive the player. All but that is zero until a file has been opened. */
typedef struct {
  Player *player;
  ProblemFile *file;
  ProblemOptions options;
  guint case_index;
  Problem *problem;
  bool edited;              /* the problem is not what the file and the options give, so it exists nowhere else */
  RunSpec specs[MAX_LANES]; /* the last is the main pane's, and the first is kept while its pane is hidden */
  guint n_lanes;
  /* The panes as the user set them up, where an example may have had its own way since. */
  Algorithm own_algorithms[MAX_LANES];
  guint own_n_lanes;
  /* For its owner to set: a pane whose heuristic has slow tables to get runs with the default, rather than block. */
  bool defers_tables;
  Breakpoints breakpoints;
} Document;

/* Takes the player. */
Document *document_new (Player *player);
void document_free (Document *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Document, document_free)

/* Takes the file, even on failure. Without options the panes go back to the user's own algorithms, and keep what
 * they can of their specs. Only the options of a document's first file count as the user's own. */
bool document_open (Document *self, ProblemFile *file, const Options *options, GError **error);
/* Takes a file whose one case is the problem as it stands, such as the one that it was saved to. The runs go on. */
void document_set_file (Document *self, ProblemFile *file);
bool document_set_case (Document *self, guint index, GError **error);
/* Keys and values are those of problem_options_set(). An edited problem stays edited, and `options` stay as they are.
 */
bool document_set_problem_option (Document *self, const char *key, const char *value, GError **error);
/* Puts another problem in place of the file's, and sets `edited`. The runs begin anew and go to `step`. */
bool document_replace_problem (Document *self, Problem *problem, guint64 step, GError **error);
/* Begins the runs anew from a state of the problem. */
bool document_start_from (Document *self, const void *state, GError **error);

/* That of its file, for people. */
char *document_dup_name (const Document *self);
/* As it was given: unlike the run's own, it leaves defaults open. */
RunSpec document_get_spec (const Document *self, guint lane);
/* Whether the lane runs with the default heuristic for want of tables. Set its spec again once they are prepared. */
bool document_is_waiting (const Document *self, guint lane);
bool document_set_spec (Document *self, guint lane, const RunSpec *spec, GError **error);
void document_set_breakpoints (Document *self, const Breakpoints *breakpoints);
/* Keeps the step shown. */
bool document_set_lanes (Document *self, guint n_lanes, GError **error);

/* What a document is to become. Its problem and runs are made apart from the document, and so on any thread. */
typedef struct {
  Document next; /* whose options, case and specs may be changed until it is complete */
  Problem *old;  /* for which the specs were chosen, or null */
  bool same_file;
  Run *runs[MAX_LANES];
} Draft;

/* With all of the document's settings, for its file as it is or as it has become. */
Draft *draft_new (const Document *document);
/* For another file, as document_open() treats it. */
Draft *draft_new_for_opening (const Document *document, const Options *options);
/* Drops the settings that it has for these. */
void draft_set_options (Draft *self, const Options *options);
void draft_free (Draft *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Draft, draft_free)

/* After a failure it may be tried again. */
bool draft_complete (Draft *self, ProblemFile *file, GError **error);
/* The draft must be complete, and can only be freed afterwards. */
void document_adopt (Document *self, Draft *draft);
