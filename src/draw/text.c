#include "draw/text.h"

#include <math.h>
#include <pango/pangocairo.h>
#include <string.h>

/* Shaping takes Pango some 20 µs a label, so short ASCII text is set straight from a table of glyphs. */
#define FIRST_GLYPH ' '
#define N_GLYPHS ('~' - FIRST_GLYPH + 1)
constexpr int LONGEST_QUICK = 96;
constexpr int MOST_LAYOUTS = 1024;
constexpr int SMALLEST_PARAGRAPH = 11;

typedef struct {
  PangoFontDescription *description;
  cairo_scaled_font_t *scaled; /* null if the font lacks some of ASCII */
  gulong glyphs[N_GLYPHS];
  double advances[N_GLYPHS];
  double digit_height;
} Face;

struct Fonts {
  char *family;
  PangoContext *context;
  GHashTable *faces;   /* by face_key() */
  GHashTable *layouts; /* by their style and text */
};

static void
face_free (gpointer data)
{
  Face *face = data;

  pango_font_description_free (face->description);
  g_clear_pointer (&face->scaled, cairo_scaled_font_destroy);
  g_free (face);
}

Fonts *
fonts_new (const char *family)
{
  Fonts *self = g_new (Fonts, 1);
  cairo_font_options_t *options = cairo_font_options_create ();

  self->family = g_strdup (family ? family : "Cantarell, Adwaita Sans, Sans");
  self->context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  /* Text takes the same room at every scale, so that a picture is laid out alike on every screen. */
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_SLIGHT);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options (self->context, options);
  cairo_font_options_destroy (options);
  self->faces = g_hash_table_new_full (nullptr, nullptr, nullptr, face_free);
  self->layouts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  return self;
}

void
fonts_free (Fonts *self)
{
  g_hash_table_unref (self->layouts);
  g_hash_table_unref (self->faces);
  g_object_unref (self->context);
  g_free (self->family);
  g_free (self);
}

/* Sizes go in half pixels, which bounds the faces that zooming can ask for. */
static guint
half_pixels (const TextStyle *style)
{
  return (guint) CLAMP (round (style->size * 2), 2, 400);
}

static guint
face_key (const TextStyle *style)
{
  return half_pixels (style) << 1 | !!style->bold;
}

static void
load_glyphs (Face *face, PangoFont *font)
{
  hb_font_t *shaper = pango_font_get_hb_font (font);

  for (guint i = 0; i < N_GLYPHS; i++) {
    hb_codepoint_t glyph;
    PangoRectangle ink;
    PangoRectangle logical;

    if (shaper == nullptr || !hb_font_get_nominal_glyph (shaper, FIRST_GLYPH + i, &glyph))
      return;
    pango_font_get_glyph_extents (font, glyph, &ink, &logical);
    face->glyphs[i] = glyph;
    face->advances[i] = pango_units_to_double (logical.width);
    /* Some fonts' spaces are too narrow to tell 1 2 from 12. */
    if (FIRST_GLYPH + i == ' ')
      face->advances[i] = MAX (face->advances[i], face->digit_height * 0.42);
    if (FIRST_GLYPH + i == '7')
      face->digit_height = pango_units_to_double (ink.height);
  }
  face->scaled = cairo_scaled_font_reference (pango_cairo_font_get_scaled_font (PANGO_CAIRO_FONT (font)));
}

static const Face *
get_face (Fonts *self, const TextStyle *style)
{
  Face *face = g_hash_table_lookup (self->faces, GUINT_TO_POINTER (face_key (style)));

  if (face)
    return face;
  face = g_new0 (Face, 1);
  face->digit_height = style->size * 0.7;
  face->description = pango_font_description_new ();
  pango_font_description_set_family (face->description, self->family);
  pango_font_description_set_weight (face->description, style->bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_absolute_size (face->description, half_pixels (style) / 2.0 * PANGO_SCALE);

  g_autoptr (PangoFont) font = pango_context_load_font (self->context, face->description);
  if (font)
    load_glyphs (face, font);
  g_hash_table_insert (self->faces, GUINT_TO_POINTER (face_key (style)), face);
  return face;
}

/* Places the glyphs from x = 0 and returns how many they are, or -1 if the text needs Pango. */
static int
set_quickly (const Face *face, const TextStyle *style, const char *text, cairo_glyph_t *glyphs, double *width)
{
  int count = 0;
  double x = 0;

  for (const char *c = text; *c; c++) {
    guint index = (guchar) *c - FIRST_GLYPH;
    if (face->scaled == nullptr || index >= N_GLYPHS || count == LONGEST_QUICK)
      return -1;
    if (*c != ' ')
      glyphs[count++] = (cairo_glyph_t){ face->glyphs[index], x, 0 };
    /* cairo before 1.17 draws each glyph on a whole pixel, and so spacing is even only if advances are whole. */
    x += round (face->advances[index]);
  }
  *width = x;
  return style->max_width > 0 && x > style->max_width ? -1 : count;
}

/* `height` is above 0 for a paragraph of markup. The layout is valid until the next call. */
static PangoLayout *
get_layout (Fonts *self, const TextStyle *style, double height, const char *text)
{
  int width = style->max_width > 0 ? (int) ceil (style->max_width) : -1;
  g_autofree char *key = g_strdup_printf ("%u %d %d %d %s", face_key (style), width, (int) height, style->align, text);
  PangoLayout *layout = g_hash_table_lookup (self->layouts, key);

  if (layout)
    return layout;
  if (g_hash_table_size (self->layouts) >= MOST_LAYOUTS)
    g_hash_table_remove_all (self->layouts);

  layout = pango_layout_new (self->context);
  pango_layout_set_font_description (layout, get_face (self, style)->description);
  pango_layout_set_width (layout, width > 0 ? width * PANGO_SCALE : -1);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  if (height > 0) {
    pango_layout_set_height (layout, (int) height * PANGO_SCALE);
    pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_alignment (layout, style->align == ALIGN_CENTRE ? PANGO_ALIGN_CENTER : PANGO_ALIGN_LEFT);
    pango_layout_set_markup (layout, text, -1);
  } else {
    pango_layout_set_single_paragraph_mode (layout, true);
    pango_layout_set_auto_dir (layout, false);
    pango_layout_set_text (layout, text, -1);
  }

  /* Kerning closes the spaces round a 1, and "5 1 7" reads as 517. */
  PangoAttrList *attributes = pango_layout_get_attributes (layout)
                                ? pango_attr_list_ref (pango_layout_get_attributes (layout))
                                : pango_attr_list_new ();
  pango_attr_list_insert (attributes, pango_attr_font_features_new ("kern=0"));
  pango_layout_set_attributes (layout, attributes);
  pango_attr_list_unref (attributes);
  g_hash_table_insert (self->layouts, g_steal_pointer (&key), layout);
  return layout;
}

static double
layout_width (PangoLayout *layout)
{
  int width;

  pango_layout_get_pixel_size (layout, &width, nullptr);
  return width;
}

double
text_measure (const Canvas *canvas, TextStyle style, const char *text)
{
  cairo_glyph_t glyphs[LONGEST_QUICK];
  double width = 0;

  if (set_quickly (get_face (canvas->fonts, &style), &style, text, glyphs, &width) >= 0)
    return width;
  return layout_width (get_layout (canvas->fonts, &style, 0, text));
}

TextStyle
text_shrink (const Canvas *canvas, TextStyle style, const char *text)
{
  TextStyle whole = style;

  whole.max_width = 0;
  while (whole.size > 9 && text_measure (canvas, whole, text) > style.max_width)
    whole.size = ceil (whole.size) - 1;
  style.size = whole.size;
  return style;
}

static void
shift_glyphs (cairo_glyph_t *glyphs, int count, double x, double baseline)
{
  for (int i = 0; i < count; i++) {
    glyphs[i].x += x;
    glyphs[i].y = baseline;
  }
}

static void
show_glyphs (const Canvas *canvas, const Face *face, const cairo_glyph_t *glyphs, int count)
{
  if (cairo_get_scaled_font (canvas->cr) != face->scaled)
    cairo_set_scaled_font (canvas->cr, face->scaled);
  cairo_show_glyphs (canvas->cr, glyphs, count);
}

void
text_draw_labels (const Canvas *canvas, TextStyle style, const Label *labels, guint n_labels)
{
  const Face *face = get_face (canvas->fonts, &style);
  g_autofree cairo_glyph_t *glyphs = g_new (cairo_glyph_t, n_labels * sizeof labels->text);
  int total = 0;

  style.align = ALIGN_CENTRE;
  for (guint i = 0; i < n_labels; i++) {
    double width = 0;
    int count = set_quickly (face, &style, labels[i].text, glyphs + total, &width);
    if (count < 0) {
      text_draw (canvas, labels[i].x, labels[i].y, style, labels[i].text);
    } else {
      shift_glyphs (glyphs + total, count, round (labels[i].x - width / 2),
                    round (labels[i].y + face->digit_height / 2));
      total += count;
    }
  }
  canvas_set_colour (canvas, style.colour);
  if (total > 0)
    show_glyphs (canvas, face, glyphs, total);
}

double
text_draw (const Canvas *canvas, double x, double y, TextStyle style, const char *text)
{
  const Face *face = get_face (canvas->fonts, &style);
  cairo_glyph_t glyphs[LONGEST_QUICK];
  double width = 0;
  int count = set_quickly (face, &style, text, glyphs, &width);
  PangoLayout *layout = count < 0 ? get_layout (canvas->fonts, &style, 0, text) : nullptr;
  double baseline = round (y + face->digit_height / 2);

  if (layout)
    width = layout_width (layout);
  x = round (x - width * style.align / 2);
  canvas_set_colour (canvas, style.colour);
  if (layout) {
    cairo_move_to (canvas->cr, x, baseline);
    pango_cairo_show_layout_line (canvas->cr, pango_layout_get_line_readonly (layout, 0));
    cairo_new_path (canvas->cr);
  } else if (count > 0) {
    shift_glyphs (glyphs, count, x, baseline);
    show_glyphs (canvas, face, glyphs, count);
  }
  return width;
}

double
text_printf (const Canvas *canvas, double x, double y, TextStyle style, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  return text_draw (canvas, x, y, style, text);
}

void
text_draw_within (const Canvas *canvas, Rect box, TextStyle style, const char *text)
{
  double width = text_measure (canvas, style, text);

  if (width > box.width)
    style.size = floor (2 * style.size * box.width / width) / 2;
  style.align = ALIGN_CENTRE;
  text_draw (canvas, rect_middle_x (box), rect_middle_y (box), style, text);
}

Rect
text_draw_pill (const Canvas *canvas, double x, double y, TextStyle style, Colour ground, const char *text)
{
  double height = round (style.size * 0.85) * 2;
  double width = text_measure (canvas, style, text) + round (height * 0.8);
  Rect pill = { round (x - width * style.align / 2), round (y - height / 2), width, height };

  canvas_fill_box (canvas, pill, height / 2, ground);
  style.align = ALIGN_CENTRE;
  text_draw (canvas, rect_middle_x (pill), rect_middle_y (pill), style, text);
  return pill;
}

void
text_draw_paragraph (const Canvas *canvas, Rect box, TextStyle style, const char *markup)
{
  int height;

  if (box.width < 1 || box.height < 1)
    return;
  style.max_width = box.width;

  PangoLayout *layout = get_layout (canvas->fonts, &style, box.height, markup);
  while (pango_layout_is_ellipsized (layout) && style.size > SMALLEST_PARAGRAPH) {
    style.size--;
    layout = get_layout (canvas->fonts, &style, box.height, markup);
  }
  pango_layout_get_pixel_size (layout, nullptr, &height);
  canvas_set_colour (canvas, style.colour);
  cairo_move_to (canvas->cr, round (box.x), round (box.y + (box.height - height) / 2));
  pango_cairo_show_layout (canvas->cr, layout);
  cairo_new_path (canvas->cr);
}
