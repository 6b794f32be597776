/* Text on a canvas. Lines are plain text whatever they hold; only paragraphs are markup. */
#pragma once

#include "draw/canvas.h"

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
  double size; /* in pixels */
  Colour colour;
  Align align;
  bool bold;
  double max_width; /* if above 0, longer text ends in an ellipsis */
} TextStyle;

/* Glyphs and layouts that are kept between frames. `family` is null for the default. Use from one thread. */
Fonts *fonts_new (const char *family);
void fonts_free (Fonts *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Fonts, fonts_free)

/* One line, with the middle of its digits at `y`. Returns its width. Quick enough for thousands of labels a frame. */
double text_draw (const Canvas *canvas, double x, double y, TextStyle style, const char *text);
double text_printf (const Canvas *canvas, double x, double y, TextStyle style, const char *format, ...)
  G_GNUC_PRINTF (5, 6);
double text_measure (const Canvas *canvas, TextStyle style, const char *text);
/* The style in smaller type, down to a limit, if the text would otherwise exceed its `max_width`. */
TextStyle text_shrink (const Canvas *canvas, TextStyle style, const char *text);

/* A few ASCII characters, centred on a point. */
typedef struct {
  double x;
  double y;
  char text[12];
} Label;

/* Many labels in one style, for little more than the cost of one. */
void text_draw_labels (const Canvas *canvas, TextStyle style, const Label *labels, guint n_labels);
/* In the middle of a box, as large as the style allows while it fits the box's width. */
void text_draw_within (const Canvas *canvas, Rect box, TextStyle style, const char *text);
/* On a rounded ground, which it returns. */
Rect text_draw_pill (const Canvas *canvas, double x, double y, TextStyle style, Colour ground, const char *text);

/* Pango markup, wrapped to the box and centred in its height. It is set smaller rather than cut, down to a limit. */
void text_draw_paragraph (const Canvas *canvas, Rect box, TextStyle style, const char *markup);
