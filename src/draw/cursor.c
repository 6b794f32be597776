#include "draw/cursor.h"

#include "draw/spots.h"
#include "draw/text.h"

#include <glib/gi18n.h>
#include <math.h>

/* In pixels. */
static constexpr double NUDGE = 16;
static constexpr double SMALLEST_RING = 14;
/* How much farther a target counts for lying to the side. */
static constexpr double DETOUR = 2.5;

static double
measure_gap (double point, double from, double length)
{
  return MAX (MAX (from - point, point - from - length), 0);
}

static void
keep_within (Cursor *self, Rect rect)
{
  self->x = CLAMP (self->x, rect.x, rect.x + rect.width);
  self->y = CLAMP (self->y, rect.y, rect.y + rect.height);
}

static void
put (Cursor *self, const ClickTarget *target)
{
  self->target = *target;
  self->is_loose = false;
  self->x = rect_middle_x (target->rect);
  self->y = rect_middle_y (target->rect);
}

static bool
moves_with_camera (const Cursor *self, Pane *pane)
{
  return pane_get_view (pane)->uses_camera && pane_get_camera (pane)->scale > 0 && !self->target.is_fixed;
}

static void
follow_camera (Cursor *self, Pane *pane, Rect view)
{
  const Camera *camera = pane_get_camera (pane);

  if (!self->is_placed) {
    self->x = camera->scale > 0 ? camera_screen_x (camera, camera->tracked_x) : rect_middle_x (view);
    self->y = camera->scale > 0 ? camera_screen_y (camera, camera->tracked_y) : rect_middle_y (view);
  } else if (moves_with_camera (self, pane) && self->camera.scale > 0) {
    self->x = camera_screen_x (camera, camera_world_x (&self->camera, self->x));
    self->y = camera_screen_y (camera, camera_world_y (&self->camera, self->y));
  }
  if (!self->target.is_fixed)
    keep_within (self, view);
  self->is_placed = true;
  self->camera = *camera;
}

/* Returns the targets, and sets `index` to that of the cursor's or the nearest. */
static GArray *
settle (Cursor *self, Pane *pane, Scene *scene, Rect area, guint *index)
{
  Rect view = pane_lay_out (scene, area).view;
  bool has_identity = !self->is_loose && !self->target.is_fixed && self->target.type != CLICK_NAMED;
  double least = INFINITY;

  follow_camera (self, pane, view);

  GArray *targets = pane_list_targets (pane, scene, view, self->x, self->y);
  *index = 0;
  for (guint i = 0; i < targets->len; i++) {
    const ClickTarget *target = &g_array_index (targets, ClickTarget, i);
    bool is_same =
      has_identity && !target->is_fixed && target->type == self->target.type && target->id == self->target.id;
    double distance = is_same ? -1
                              : hypot (measure_gap (self->x, target->rect.x, target->rect.width),
                                       measure_gap (self->y, target->rect.y, target->rect.height));
    if (distance < least) {
      least = distance;
      *index = i;
    }
  }
  if (targets->len > 0 && !self->is_loose)
    put (self, &g_array_index (targets, ClickTarget, *index));
  else
    self->target = least == 0 ? g_array_index (targets, ClickTarget, *index) : (ClickTarget){};
  return targets;
}

void
cursor_settle (Cursor *self, Pane *pane, Scene *scene, Rect area)
{
  g_array_unref (settle (self, pane, scene, area, &(guint){}));
}

static void
reveal (Cursor *self, Pane *pane)
{
  Camera *camera = pane_get_camera (pane);
  Cursor beyond = *self;

  if (!moves_with_camera (self, pane) || !camera->moved)
    return;
  keep_within (self, rect_inset (camera->area, MIN (camera->area.width, camera->area.height) / 8));
  if (self->x != beyond.x || self->y != beyond.y)
    camera_pan (camera, self->x - beyond.x, self->y - beyond.y);
  self->camera = *camera;
}

void
cursor_move (Cursor *self, Pane *pane, Scene *scene, Rect area, int right, int down)
{
  g_autoptr (GArray) targets = settle (self, pane, scene, area, &(guint){});
  const ClickTarget *best = nullptr;
  double least = INFINITY;

  for (guint i = 0; i < targets->len; i++) {
    const ClickTarget *target = &g_array_index (targets, ClickTarget, i);
    double across = measure_gap (self->x, target->rect.x, target->rect.width);
    double along = measure_gap (self->y, target->rect.y, target->rect.height);
    double ahead = right * (rect_middle_x (target->rect) - self->x) + down * (rect_middle_y (target->rect) - self->y);
    double distance = right ? across + DETOUR * along : along + DETOUR * across;

    if (ahead > 0 && (right ? across : along) > 0 && distance < least) {
      least = distance;
      best = target;
    }
  }
  if (best) {
    put (self, best);
    reveal (self, pane);
  }
}

void
cursor_nudge (Cursor *self, Pane *pane, Scene *scene, Rect area, int right, int down)
{
  cursor_settle (self, pane, scene, area);
  self->is_loose = true;
  self->target = (ClickTarget){};
  self->x += right * NUDGE;
  self->y += down * NUDGE;
  reveal (self, pane);
  keep_within (self, rect_inset (pane_lay_out (scene, area).view, NUDGE / 2));
  cursor_settle (self, pane, scene, area);
}

void
cursor_pass (Cursor *self, Pane *pane, Scene *scene, Rect area, int direction)
{
  guint index;
  g_autoptr (GArray) targets = settle (self, pane, scene, area, &index);

  if (targets->len > 0) {
    put (self, &g_array_index (targets, ClickTarget, (index + (direction > 0 ? 1 : targets->len - 1)) % targets->len));
    reveal (self, pane);
  }
}

char *
cursor_describe (const Cursor *self, const Scene *scene)
{
  const ClickTarget *target = &self->target;
  const void *state = target->type == CLICK_PLACE  ? &target->id
                      : target->type == CLICK_NODE ? pick_node (scene, target->id).state
                                                   : nullptr;

  if (state == nullptr)
    return g_strdup (target->type == CLICK_NAMED ? target->name : _ ("Empty space"));
  return scene_describe (scene, state,
                         target->type == CLICK_NODE ? target->id : search_find (scene->run->search, state));
}

void
cursor_paint (const Cursor *self, const Canvas *canvas, const Scene *scene, Rect area)
{
  const Palette *palette = canvas->palette;
  Rect view = pane_lay_out (scene, area).view;
  Rect rect = self->is_loose ? (Rect){} : self->target.rect;
  double margin = self->target.is_fixed ? 0 : 4;
  Rect ring = rect_round (rect_around (self->x, self->y, MAX (rect.width + 2 * margin, SMALLEST_RING),
                                       MAX (rect.height + 2 * margin, SMALLEST_RING)));
  double radius = self->is_loose ? SMALLEST_RING / 2 : self->target.radius + 4;
  g_autofree char *words = cursor_describe (self, scene);
  bool is_in_the_way = rect_overlaps (ring, (Rect){ view.x, view.y + view.height - 40, view.width, 40 });

  canvas_stroke_box (canvas, view, 8, 1.5, palette->accent);
  if (self->target.type == CLICK_NOTHING && !self->is_loose)
    return;
  canvas_stroke_box (canvas, rect_inset (ring, -1.5), radius + 1.5, 6, palette->card);
  canvas_stroke_box (canvas, ring, radius, 3, palette->accent);
  if (self->target.type != CLICK_NOTHING)
    text_draw_pill (canvas, view.x + 4, is_in_the_way ? view.y + 16 : view.y + view.height - 16,
                    (TextStyle){ 12, palette->card, .bold = true, .max_width = view.width - 32 }, palette->accent,
                    words);
}
