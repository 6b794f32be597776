/* Where the labels of a sheet go, so that none covers another or a vertex. Room is kept for the widest values that a
 * run is likely to show, so labels stay put from step to step. From afar there are only names. */
#pragma once

#include "draw/kinds/graph-room.h"
#include "draw/kinds/graph-sheet.h"
#include "draw/text.h"

/* Beside a vertex: its name above its values. A part for which there is no room is 0 wide. */
typedef struct {
  Rect name;
  Rect value;
  Align align;
} Caption;

/* All zero to begin. */
typedef struct {
  guint64 sheet_version;
  TextStyle name_style;
  TextStyle value_style;
  TextStyle cost_style;
  /* Whether sums are to be written without spaces. */
  bool tight;
  /* Of Caption, as the sheet's vertices on screen, and of Rect, as its links. */
  GArray *captions;
  GArray *costs;

  Room room;
  /* The distances from the start, if the graph is small enough to measure them. */
  Distances from_start;
} Labels;

void labels_clear (Labels *self);
void labels_update (Labels *self, const Canvas *canvas, const Sheet *sheet, const Run *run);
/* Moves `notes[n_before]`, whose size is set, to a free place near a vertex and clear of the notes before it. false if
 * there is none. */
bool labels_find_room (const Labels *self, Point point, double radius, Rect *notes, guint n_before);

/* "g + h = f", or what the algorithm goes by. */
char *labels_format_value (const Run *run, const Node *node, bool tight);
/* Where a vertex's badges are: the mark of a start or a goal, and the count. */
Point labels_locate_badge (Point point, double radius, bool count);
