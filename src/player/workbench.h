/* Editing without a toolkit: the tool in hand, the stroke under way, the selection and the history. It knows no kind.
 * A stroke is shown as it grows, and becomes one change when it ends. A call that fails leaves what was shown. */
#pragma once

#include "player/history.h"
#include "problems/editor.h"

constexpr int USUAL_COST = 5;

/* Whoever shows the problem. */
typedef struct {
  bool (*show) (Problem *problem, gpointer data, GError **error);
  /* Optional: the problem with what its picture has added to it, such as positions, or null if that is nothing. */
  Problem *(*pin) (const Problem *problem);
  gpointer data;
} WorkbenchHost;

/* Read-only for callers, but for the brush and the cost. */
typedef struct {
  WorkbenchHost host;
  History *history;
  Problem *shown;
  const Editor *editor;
  const Tool *tool;
  guint brush;
  guint cost;
  Site selected; /* whose fields are offered */
  Site anchor;   /* the first of a pair that has been begun */

  Problem *base; /* null between strokes */
  GArray *sites;
  bool has_grown;  /* since the stroke was last shown */
  bool has_varied; /* it has left the site on which it began */
} Workbench;

Workbench *workbench_new (Problem *problem, WorkbenchHost host);
void workbench_free (Workbench *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Workbench, workbench_free)

/* The host shows a problem that did not come from here: a change that can be undone, or else a new beginning. */
void workbench_follow (Workbench *self, Problem *problem, bool is_change);
/* Shows a problem that no tool made, as a change that can be undone. */
bool workbench_make_change (Workbench *self, Problem *problem, GError **error);
/* Takes one of the editor's tools in hand, or carries out its command. */
bool workbench_use (Workbench *self, const Tool *tool, guint32 seed, GError **error);

/* Whether a stroke can begin there. */
bool workbench_accepts (const Workbench *self, Site site);
/* These two only note where the pointer is, so that many moves cost one search. */
void workbench_press (Workbench *self, Site site);
void workbench_drag (Workbench *self, Site site);
/* Shows the stroke so far. */
bool workbench_flush (Workbench *self, GError **error);
bool workbench_release (Workbench *self, GError **error);
/* Drops the stroke, the half of a pair and the selection. false if there was none of them. */
bool workbench_cancel (Workbench *self);

/* An array of Setting, for the selection or else for the whole problem. */
GArray *workbench_list_fields (const Workbench *self);
bool workbench_set_field (Workbench *self, const char *key, const char *text, GError **error);

/* Undo is -1 and redo is 1. */
bool workbench_can_travel (const Workbench *self, int offset);
bool workbench_travel (Workbench *self, int offset, GError **error);
