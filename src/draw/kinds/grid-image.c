#include "draw/kinds/grid-image.h"

#include <math.h>
#include <string.h>

#define SMALLEST_VECTOR_CELL 3
#define RAMP_STEPS 64
#define BATCH 2048
/* Of a block, so many cells a side are looked at for its ground. */
#define PROBES 2

void
grid_image_clear (GridImage *self)
{
  g_clear_pointer (&self->cells, g_free);
  g_clear_pointer (&self->ground, g_free);
  g_clear_pointer (&self->glimpses[0], g_free);
  g_clear_pointer (&self->glimpses[1], g_free);
  g_clear_pointer (&self->surface, cairo_surface_destroy);
}

static gsize
count_blocks (const GridImage *self)
{
  return (gsize) self->window.columns * self->window.rows;
}

static GridWindow
find_window (const Map *map, const Camera *camera)
{
  Rect area = camera->area;
  guint stride = (guint) ceil (1 / camera->scale - 1e-9);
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

static void
forget (Glimpse *glimpses, gsize count)
{
  for (gsize i = 0; i < count; i++)
    glimpses[i].status = NODE_REPLACED;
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

/* A depth-first search has far fewer nodes than the screen has cells. */
static void
glimpse_stack (const GridImage *self, const Run *run, Glimpse *glimpses)
{
  const Map *map = ((const Grid *) run->problem)->map;

  forget (glimpses, count_blocks (self));
  for (NodeId id = 0; search_has_node (run->search, id); id++) {
    const guint32 *cell = search_get_node (run->search, id).state;
    gssize block = find_block (self, map_x (map, *cell), map_y (map, *cell));
    if (block >= 0)
      search_glimpse (run->search, cell, 1, &glimpses[block]);
  }
}

/* A cell that was closed before the shown step needs no second look, unless the search reopens cells. */
static void
glimpse_cells (const GridImage *self, const Run *run, Glimpse *glimpses)
{
  float settled = search_get_totals (run->search).reopened ? 0 : (float) search_get_shown (run->search);
  guint32 blocks[BATCH] = { 0 };
  guint32 cells[BATCH];
  Glimpse seen[BATCH];

  for (gsize block = 0, end = count_blocks (self); block < end;) {
    guint count = 0;
    for (; block < end && count < BATCH; block++) {
      blocks[count] = block;
      cells[count] = self->cells[block];
      count += self->cells[block] && !(glimpses[block].status == NODE_CLOSED && glimpses[block].last_step < settled);
    }
    search_glimpse (run->search, cells, count, seen);
    for (guint i = 0; i < count; i++)
      glimpses[blocks[i]] = seen[i];
  }
}

static const Glimpse *
glimpse_run (GridImage *self, guint index, const Run *run)
{
  if (self->glimpses[index] == NULL) {
    self->glimpses[index] = g_new (Glimpse, count_blocks (self));
    forget (self->glimpses[index], count_blocks (self));
  }
  if (run_is_iterative (run))
    glimpse_stack (self, run, self->glimpses[index]);
  else
    glimpse_cells (self, run, self->glimpses[index]);
  return self->glimpses[index];
}

/* Halfway between two colours. */
static inline Colour
blend (Colour a, Colour b)
{
  return ((a & 0xfefefe) >> 1) + ((b & 0xfefefe) >> 1);
}

static void
colour_blocks (GridImage *self, const Scene *scene, gboolean with_open)
{
  const Palette *palette = self->palette;
  const Glimpse *glimpses = glimpse_run (self, 0, scene->run);
  const Glimpse *others = scene->shade == SHADE_DIFFERENCE && scene->other ? glimpse_run (self, 1, scene->other) : NULL;
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (self->surface);
  gsize count = count_blocks (self);
  Shade shade = scene->shade;
  Colour ramp[RAMP_STEPS];
  float low = G_MAXFLOAT;
  float high = 0;

  for (guint i = 0; i < RAMP_STEPS; i++)
    ramp[i] = others ? shade_get_difference (palette, i == 0) : shade_get_colour (palette, i / (RAMP_STEPS - 1.0));
  for (gsize block = 0; block < count; block++) {
    if (glimpses[block].status == NODE_CLOSED) {
      low = MIN (low, shade_get_value (shade, &glimpses[block]));
      high = MAX (high, shade_get_value (shade, &glimpses[block]));
    }
  }

  /* A single value gets a pale shade that can still be told from the ground. */
  float per_value = high > low ? (RAMP_STEPS - 1) / (high - low) : 0;
  guint least = high > low ? 0 : RAMP_STEPS / 4;
  for (gsize block = 0; block < count; block++) {
    NodeStatus status = glimpses[block].status;
    Colour ground = self->ground[block];
    if (status == NODE_CLOSED) {
      Colour colour = ramp[others ? others[block].status != NODE_CLOSED
                                  : least + (guint) ((shade_get_value (shade, &glimpses[block]) - low) * per_value)];
      pixels[block] = ground == palette->card ? colour : blend (colour, ground);
    } else {
      pixels[block] = status == NODE_OPEN && with_open ? palette->looks[LOOK_OPEN].strong : ground;
    }
  }
}

gboolean
grid_image_update (GridImage *self, const Scene *scene, const Palette *palette, gboolean with_open)
{
  const Map *map = ((const Grid *) scene->run->problem)->map;
  GridWindow window = find_window (map, scene->camera);

  if (window.columns == 0 || window.rows == 0)
    return FALSE;
  if (self->surface == NULL || palette != self->palette || memcmp (&window, &self->window, sizeof window) != 0) {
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
  return TRUE;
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
