/* Where the vertices of a graph are drawn: at the file's positions, else where Graphviz puts them, until the user drags
 * them. All views of one graph share its layout, which lasts as long as the graph. Use from one thread. */
#pragma once

#include "draw/view.h"
#include "problems/graph/graph.h"

#include <gio/gio.h>

typedef struct LayoutJob LayoutJob;

/* Read-only for views. */
typedef struct {
  const Graph *graph;
  /* By vertex, with y downwards and a usual edge 1 long. null while Graphviz is at work. */
  Point *points;
  GraphFrame frame;
  Rect bounds;
  /* Rises whenever a point moves. */
  guint64 version;
  /* If Graphviz gave no layout, the reason, for people. The vertices are then in a circle or a spiral. */
  char *trouble;

  GPtrArray *watchers;
  LayoutJob *job;
  Point *homes; /* the points before any was moved, or null if none has been */
} Layout;

/* A view's hold on a layout. All zero to begin, and it must not move. */
typedef struct {
  Layout *layout;
  Graph *graph;
  bool is_copy; /* the layout is its own */
  void (*redraw) (gpointer data);
  gpointer redraw_data;
} LayoutWatcher;

/* Call for each frame. Without the scene's `redraw` this waits for Graphviz; with it, a new frame is asked for whenever
 * the points change. */
Layout *layout_watch (LayoutWatcher *watcher, Graph *graph, const Scene *scene);
/* Gives a zeroed watcher a layout of its own, as the source's is now, which another thread may use. */
void layout_watch_copy (LayoutWatcher *watcher, const LayoutWatcher *source);
/* null if the graph has not been drawn. */
Layout *layout_peek (Graph *graph);
/* When the last watcher has gone, Graphviz is stopped. */
void layout_unwatch (LayoutWatcher *watcher);

/* The bounds take in the new point only if `widen`. */
void layout_move (Layout *self, guint32 vertex, Point point, bool widen);
/* Undoes all moves, of which there must be one. */
void layout_put_back (Layout *self);
