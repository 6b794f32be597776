/* How each kind of problem is drawn, and the one table of painters. */
#pragma once

#include "draw/view.h"

/* A state on its large board. */
typedef struct {
  const Problem *problem;
  const void *state;
  /* The name of the built-in heuristic whose parts are marked on the board, or null for none. */
  const char *heuristic;
  /* If not null, the state one move before, from which pieces have come `progress` of their way, from 0 to 1. */
  const void *from;
  double progress;
} BoardScene;

/* A kind has boards, or a map, or both. Without boards its nodes are drawn as their names. */
typedef struct {
  const ProblemKind *kind;
  /* A board's width over its height. Boxes given to the next two have that shape. */
  double (*get_aspect) (const Problem *problem);
  /* A node of a tree, about 48 pixels high unless zoomed, and never under 20. The box is on whole pixels, and
   * canvas_paint_frame() has painted it. A frame has a hundred or so. */
  void (*paint_thumb) (const Canvas *canvas, const Problem *problem, const void *state, Rect box, Look look);
  /* From about 120 to 600 pixels high. */
  void (*paint_board) (const Canvas *canvas, const BoardScene *scene, Rect box);
  /* Optional: how the heuristic comes to its value, such as "1 + 0 + 2", or null. */
  char *(*explain) (const Problem *problem, const char *heuristic, const void *state);
  /* With paint_board: what the kind's editor can be used on, from 0, and where it is. false past the last. */
  bool (*get_site) (const BoardScene *scene, Rect box, guint nth, Site *site, Rect *rect);
  /* Optional: the problem with what its picture has added, so that edits of it are drawn alike. May give null. */
  Problem *(*pin) (const Problem *problem);
  /* Optional: the problem as its picture has been dragged, or null if it has not. Its own picture is put back. */
  Problem *(*take_drag) (const Problem *problem);

  /* The kind's own view, if it has one, which is then its first. */
  const ViewClass *map;
} Painter;

const Painter *painter_find (const Problem *problem);
