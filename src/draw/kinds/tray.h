/* What the boards of all puzzles have in common. */
#pragma once

#include "draw/painter.h"

/* The framed ground of a large board. */
void tray_paint (const Canvas *canvas, Rect box, double radius);
/* The same with a plain panel in it, for a board that is mostly ground. Returns the panel. */
Rect tray_paint_panel (const Canvas *canvas, Rect box);
Rect tray_get_panel (Rect box);
/* A light ground inside a thumb's frame, which it returns. */
Rect tray_paint_small (const Canvas *canvas, Rect box, Look look);
/* One of the equal parts of `rect`, on whole pixels. `column` and `row` may be fractions, for a piece on its way. */
Rect tray_get_cell (Rect rect, guint n_columns, guint n_rows, double column, double row);
/* The same, with a gap between each part and the next. */
Rect tray_get_piece (Rect rect, guint n_columns, guint n_rows, double gap, double column, double row);
/* As a painter's `get_aspect`. */
double tray_get_square_aspect (const Problem *problem);

/* The tone in which a heuristic's parts are marked. */
const Tone *tray_get_mark_tone (const Canvas *canvas);
/* A ring around a piece that adds 1 to the heuristic, with that number on its corner if there is room. */
void tray_mark_piece (const Canvas *canvas, Rect piece, double radius);
