/* How each kind of problem is changed by hand, and the one table of editors. A problem never changes, so every
 * operation makes a new one. Each returns null with no error if it would change nothing. For any thread. */
#pragma once

#include "problems/format.h"

typedef enum {
  SITE_NONE,
  SITE_PLACE, /* a cell, a square, a place in a stack or a vertex, by its number */
  SITE_LINK,  /* an edge or a move, by its number */
  SITE_SPACE, /* room for something new */
} SiteType;

typedef enum { END_NONE, END_START, END_GOAL } End;

/* What the pointer is on. */
typedef struct {
  SiteType type;
  guint32 index;
  End end;  /* the mark of a map that it covers */
  double x; /* on a graph, as its frame measures */
  double y;
} Site;

/* Where the pointer has been since it was pressed, and how the tool is set. */
typedef struct {
  const Site *sites; /* none for a command; for a pair, its two ends */
  guint n_sites;
  guint brush; /* cells across */
  guint cost;
  guint32 seed;
} Stroke;

typedef enum {
  GESTURE_COMMAND, /* a button that acts at once */
  GESTURE_CLICK,
  GESTURE_DRAG,
  GESTURE_PAIR, /* two places, by a drag from one to the other or by a click on each */
} Gesture;

constexpr int MAX_BRUSH = 25;
constexpr int MAX_PAINTED_COST = 9;

/* Labels and hints are untranslated. Arrays of tools end with a null name. */
typedef struct {
  const char *name;
  const char *label;
  const char *hint;
  Gesture gesture;
  guint begins_on; /* a bit for each SiteType */
  /* The problem is the one from before the stroke, however long that has grown. */
  Problem *(*apply) (const Problem *problem, const Stroke *stroke, GError **error);
  bool uses_brush;
  bool uses_cost;
  /* Optional: whose fields are offered after the stroke, which made `after` of `before`. They may be the same. */
  Site (*select) (const Problem *before, const Problem *after, const Stroke *stroke);
} Tool;

constexpr guint ON_PLACE = 1U << SITE_PLACE;
constexpr guint ON_LINK = 1U << SITE_LINK;
constexpr guint ON_SPACE = 1U << SITE_SPACE;

typedef struct {
  const ProblemKind *kind;
  const Tool *tools; /* the first is no command */
  /* The problem under other options. What they leave open stays as it is, but for k. Never null without an error. */
  Problem *(*remake) (const Problem *problem, const ProblemOptions *options, GError **error);

  /* The rest is optional. */
  /* About how many bytes the problem holds, if that may be many. */
  gsize (*weigh) (const Problem *problem);
  /* What can be typed for a site, or for the whole problem at SITE_NONE. Adds with problem_add_setting(). */
  void (*list_fields) (const Problem *problem, Site site, GArray *fields);
  Problem *(*set_field) (const Problem *problem, Site site, const char *key, const char *text, GError **error);
} Editor;

const Editor *editor_find (const Problem *problem);
const Tool *editor_find_tool (const Editor *self, const char *name);
/* The problem with one of its settings changed, as by problem_options_set(). Never null without an error. */
Problem *editor_set_option (const Problem *problem, const char *key, const char *value, GError **error);
/* A file whose one case is the problem. */
ProblemFile *editor_wrap (Problem *problem, const char *name);

/* The rest is for editors. */

/* What messages name in place of a file. */
const Source *editor_get_source (void);
/* Sets the error and returns null. */
Problem *editor_refuse (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* The problem that a typed text gives in a format. */
Problem *editor_read (const Format *format, const char *text, GError **error);
/* The `remake` of a kind that has no options. */
Problem *editor_keep (const Problem *problem, const ProblemOptions *options, GError **error);
/* A puzzle that starts so many random moves on, none of which undoes the last. */
Problem *editor_wander (const Problem *problem, guint n_moves, GRand *random);
void editor_shuffle (guint8 *values, guint count, GRand *random);
