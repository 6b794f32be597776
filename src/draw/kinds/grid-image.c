#include "draw/kinds/grid-image.h"

#include <math.h>
#include <string.h>

constexpr int SMALLEST_VECTOR_CELL = 3;
constexpr int RAMP_STEPS = 64;
constexpr int BATCH = 1024;
constexpr float VALUE_UNSEEN = -1.0F;
constexpr float VALUE_OPEN = -2.0F;
constexpr float VALUE_PRUNED = -3.0F;
/* Of a block, so many cells a side are looked at for its ground. */
constexpr int PROBES = 2;

void
grid_image_clear (GridImage *self)
{
  g_clear_pointer (&self->cells, g_free);
  g_clear_pointer (&self->ground, g_free);
  for (guint i = 0; i < G_N_ELEMENTS (self->layers); i++) {
    g_clear_pointer (&self->layers[i].glimpses, g_free);
    g_clear_pointer (&self->layers[i].values, g_free);
    g_clear_pointer (&self->layers[i].unclosed, g_free);
  }
  g_clear_pointer (&self->surface, cairo_surface_destroy);
}

static gsize
count_blocks (const GridImage *self)
{
  return (gsize) self->window.columns * self->window.rows;
}

static GridWindow
find_window (const Map *map, const Camera *camera, int screen_scale)
{
  Rect area = camera->area;
  guint stride = (guint) ceil (1 / (camera->scale * screen_scale) - 1e-9);
  guint left = (guint) CLAMP (camera_world_x (camera, area.x), 0, map->width) / stride;
  guint top = (guint) CLAMP (camera_world_y (camera, area.y), 0, map->height) / stride;
  guint right = (guint) ceil (CLAMP (camera_world_x (camera, area.x + area.width), 0, map->width) / stride);
  guint bottom = (guint) ceil (CLAMP (camera_world_y (camera, area.y + area.height), 0, map->height) / stride);

  return (GridWindow){ left * stride, top * stride, right - left, bottom - top, stride };
}

static void
sample_ground (GridImage *self, const Map *map)
{
  const Palette *palette = self->palette;
  GridWindow window = self->window;
  guint probes = MIN (window.stride, PROBES);
  Colour floors[G_MAXUINT8 + 1];
  Colour walled[PROBES * PROBES + 1];

  for (guint cost = 1; cost <= G_MAXUINT8; cost++)
    floors[cost] = colour_mix (palette->card, palette->terrain, cost == 1 ? 0 : 0.1 + 0.65 * log (cost) / log (9));
  for (guint n_walls = 0; n_walls <= probes * probes; n_walls++)
    walled[n_walls] = colour_mix (palette->card, palette->wall, (double) n_walls / (probes * probes));

  for (guint row = 0, block = 0; row < window.rows; row++) {
    for (guint column = 0; column < window.columns; column++, block++) {
      guint32 floor_cell = 0;
      guint n_walls = 0;
      for (guint i = 0; i < probes; i++) {
        for (guint j = 0; j < probes; j++) {
          guint x = window.x + column * window.stride + j * (window.stride / PROBES);
          guint y = window.y + row * window.stride + i * (window.stride / PROBES);
          guint32 cell = map_cell (map, MIN (x, map->width - 1), MIN (y, map->height - 1));
          n_walls += map->costs[cell] == 0;
          floor_cell = floor_cell == 0 && map->costs[cell] ? cell : floor_cell;
        }
      }
      self->cells[block] = floor_cell;
      self->ground[block] = n_walls ? walled[n_walls] : floors[map->costs[floor_cell]];
    }
  }
}

/* The block of a cell, or -1 if it is not on screen. */
static gssize
find_block (const GridImage *self, guint x, guint y)
{
  guint column = (x - self->window.x) / self->window.stride;
  guint row = (y - self->window.y) / self->window.stride;

  if (x < self->window.x || y < self->window.y || column >= self->window.columns || row >= self->window.rows)
    return -1;
  return (gssize) row * self->window.columns + column;
}

static void
reset_layer (const GridImage *self, GridLayer *layer)
{
  gsize count = count_blocks (self);

  if (layer->glimpses == nullptr) {
    layer->glimpses = g_new (Glimpse, count);
    layer->values = g_new0 (float, count);
    layer->unclosed = g_new (guint32, count);
  }
  layer->low = G_MAXFLOAT;
  layer->high = 0;
  layer->n_unclosed = 0;
  for (gsize block = 0; block < count; block++) {
    if (layer->values[block] != VALUE_UNSEEN)
      layer->glimpses[block].status = NODE_REPLACED;
    layer->values[block] = VALUE_UNSEEN;
    layer->unclosed[layer->n_unclosed] = block;
    layer->n_unclosed += self->cells[block] != 0;
  }
}

static inline void
note (GridLayer *layer, gsize block, const Glimpse *glimpse)
{
  float value = shade_get_value (layer->shade, glimpse);

  layer->glimpses[block] = *glimpse;
  layer->values[block] = glimpse->status == NODE_CLOSED ? value
                         : glimpse->status == NODE_OPEN ? VALUE_OPEN
                                                        : VALUE_PRUNED;
  if (glimpse->status == NODE_CLOSED) {
    layer->low = MIN (layer->low, value);
    layer->high = MAX (layer->high, value);
  }
}

/* A depth-first search has far fewer nodes than the screen has cells. */
static void
glimpse_stack (const GridImage *self, const Run *run, GridLayer *layer)
{
  const Map *map = ((const Grid *) run->problem)->map;

  for (NodeId id = 0; search_has_node (run->search, id); id++) {
    const guint32 *cell = search_get_node (run->search, id).state;
    gssize block = find_block (self, map_x (map, *cell), map_y (map, *cell));
    Glimpse glimpse;
    if (block >= 0) {
      search_glimpse (run->search, cell, 1, &glimpse);
      note (layer, block, &glimpse);
    }
  }
}

static void
glimpse_unclosed (const GridImage *self, const Run *run, GridLayer *layer)
{
  guint32 cells[BATCH];
  Glimpse seen[BATCH];
  guint32 n_kept = 0;

  for (guint32 first = 0; first < layer->n_unclosed; first += BATCH) {
    guint count = MIN (layer->n_unclosed - first, BATCH);
    for (guint i = 0; i < count; i++)
      cells[i] = self->cells[layer->unclosed[first + i]];
    search_glimpse (run->search, cells, count, seen);
    for (guint i = 0; i < count; i++) {
      guint32 block = layer->unclosed[first + i];
      if (seen[i].status != NODE_REPLACED)
        note (layer, block, &seen[i]);
      layer->unclosed[n_kept] = block;
      n_kept += seen[i].status != NODE_CLOSED;
    }
  }
  layer->n_unclosed = n_kept;
}

static const GridLayer *
update_layer (GridImage *self, guint index, const Run *run, Shade shade)
{
  GridLayer *layer = &self->layers[index];
  guint64 step = search_get_shown (run->search);
  guint64 n_reopened = search_get_counts (run->search).reopened;
  bool usable = layer->glimpses && shade == layer->shade;

  if (usable && step == layer->step)
    return layer;
  if (!usable || step < layer->step || n_reopened != layer->n_reopened || run_is_iterative (run))
    reset_layer (self, layer);
  layer->step = step;
  layer->n_reopened = n_reopened;
  layer->shade = shade;
  (run_is_iterative (run) ? glimpse_stack : glimpse_unclosed) (self, run, layer);
  return layer;
}

/* Halfway between two colours. */
static inline Colour
blend (Colour a, Colour b)
{
  return ((a & 0xfefefe) >> 1) + ((b & 0xfefefe) >> 1);
}

static void
colour_blocks (GridImage *self, const Scene *scene, bool with_open)
{
  const Palette *palette = self->palette;
  const GridLayer *layer = update_layer (self, 0, scene->run, scene->shade);
  const float *others = scene->shade == SHADE_DIFFERENCE && scene->other
                          ? update_layer (self, 1, scene->other, scene->shade)->values
                          : nullptr;
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (self->surface);
  const float *values = layer->values;
  const Colour *grounds = self->ground;
  Colour card = palette->card;
  Colour open = palette->open_afar;
  Colour ramp[RAMP_STEPS];
  /* A single value gets a pale shade that can still be told from the ground. */
  float low = layer->high > layer->low ? layer->low : layer->low - 1;
  float per_value = layer->high > layer->low ? (RAMP_STEPS - 1) / (layer->high - low) : RAMP_STEPS / 4.0F;

  for (guint i = 0; i < RAMP_STEPS; i++)
    ramp[i] = others ? shade_get_difference (palette, i == 0) : shade_get_colour (palette, i / (RAMP_STEPS - 1.0));
  for (gsize block = 0, count = count_blocks (self); block < count; block++) {
    if (values[block] >= 0) {
      Colour colour = ramp[others ? others[block] < 0 : (int) ((values[block] - low) * per_value)];
      pixels[block] = grounds[block] == card ? colour : blend (colour, grounds[block]);
    } else {
      pixels[block] = values[block] == VALUE_OPEN && with_open ? open : grounds[block];
    }
  }
}

bool
grid_image_update (GridImage *self, const Scene *scene, const Canvas *canvas, bool with_open)
{
  const Map *map = ((const Grid *) scene->run->problem)->map;
  const Palette *palette = canvas->palette;
  GridWindow window = find_window (map, scene->camera, MAX (canvas->scale, 1));

  if (window.columns == 0 || window.rows == 0)
    return false;
  if (self->surface == nullptr || palette != self->palette || memcmp (&window, &self->window, sizeof window) != 0) {
    grid_image_clear (self);
    self->window = window;
    self->palette = palette;
    self->cells = g_new (guint32, count_blocks (self));
    self->ground = g_new (Colour, count_blocks (self));
    self->surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) window.columns, (int) window.rows);
    sample_ground (self, map);
  }
  cairo_surface_flush (self->surface);
  colour_blocks (self, scene, with_open);
  return true;
}

void
grid_image_mark (GridImage *self, guint x, guint y, guint spread, Colour colour)
{
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (self->surface);

  for (guint down = 0; down <= spread; down++) {
    for (guint right = 0; right <= spread; right++) {
      gssize block = find_block (self, x + right * self->window.stride, y + down * self->window.stride);
      if (block >= 0)
        pixels[block] = colour;
    }
  }
}

/* Viewers of SVG and PDF blur a small image, so there each run of one colour is a box. It reaches a little under the
 * next ones, which leaves no seam. */
static void
paint_runs (const GridImage *self, const Canvas *canvas, double x, double y, double size)
{
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (self->surface);
  guint columns = self->window.columns;

  for (guint row = 0; row < self->window.rows; row++, pixels += columns) {
    for (guint begin = 0, end = 0; begin < columns; begin = end) {
      while (end < columns && pixels[end] == pixels[begin])
        end++;
      canvas_set_colour (canvas, pixels[begin] & 0xffffff);
      cairo_rectangle (canvas->cr, x + begin * size, y + row * size, (end - begin) * size + (end < columns),
                       size + (row + 1 < self->window.rows));
      cairo_fill (canvas->cr);
    }
  }
}

void
grid_image_paint (GridImage *self, const Canvas *canvas, const Camera *camera)
{
  cairo_t *cr = canvas->cr;
  GridWindow window = self->window;
  double x = round (camera_screen_x (camera, window.x));
  double y = round (camera_screen_y (camera, window.y));
  double size = camera->scale * window.stride;
  cairo_surface_type_t target = cairo_surface_get_type (cairo_get_target (cr));

  if ((target == CAIRO_SURFACE_TYPE_SVG || target == CAIRO_SURFACE_TYPE_PDF) && size >= SMALLEST_VECTOR_CELL) {
    paint_runs (self, canvas, camera_screen_x (camera, window.x), camera_screen_y (camera, window.y), size);
    return;
  }
  cairo_surface_mark_dirty (self->surface);
  cairo_save (cr);
  cairo_rectangle (cr, x, y, round (window.columns * size), round (window.rows * size));
  cairo_translate (cr, camera_screen_x (camera, window.x), camera_screen_y (camera, window.y));
  cairo_scale (cr, size, size);
  cairo_set_source_surface (cr, self->surface, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_fill (cr);
  cairo_restore (cr);
}
