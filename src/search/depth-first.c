/* Drives the walkers of a depth-first search through goals and iterations, and keeps the checkpoints. */
#include "search/depth-first-private.h"

constexpr int FIRST_SPACING = 1024;
constexpr int CHECKPOINT_BYTES = 3 << 20;
/* The gaps of the ladders. Each pause slows the head, and the last steps of a run are at most the largest gap away. */
constexpr int LEAST_HEAD_GAP = 2048;
constexpr int MOST_HEAD_GAP = 32768;
constexpr int LEAST_REPLAY_GAP = 256;
/* A small search that cannot succeed is worth watching to its end. A larger one would try every path for ever. */
constexpr int PATIENCE = 1 << 20;

static const SpaceOps *
ops_of (const DepthFirst *self)
{
  return self->base.space->ops;
}

guint64
depth_first_get_memory (const DepthFirst *self)
{
  const Space *space = self->base.space;

  return self->head.capacity * frame_size (space, space->ops) + (guint64) space->n_states * sizeof (guint32) +
         self->checkpoint_bytes + self->path_bytes + self->iterations->len * sizeof (Iteration);
}

static bool
walker_reserve (Walker *self, guint32 capacity)
{
  const Space *space = self->search->space;

  if (capacity <= self->capacity)
    return true;
  guint8 *frames = g_try_realloc_n (self->frames, capacity, frame_size (space, space->ops));
  if (frames == nullptr)
    return false;
  self->frames = frames;
  self->capacity = capacity;
  return true;
}

static void
walker_init (Walker *walker, const DepthFirst *self)
{
  const Space *space = self->base.space;

  walker->search = &self->base;
  walker->capacity = 64;
  walker->frames = g_malloc0_n (walker->capacity, frame_size (space, space->ops));
  if (space->ops->dense)
    walker->visits = g_new0 (guint32, space->n_states);

  StackFrame *root = walker_frame (walker, space->ops, 0);
  *root = (StackFrame){ .h = self->start_h, .step = 1, .move = NO_MOVE, .undo = NO_MOVE };
  memcpy (frame_state (root), space->start, space->state_size);
}

static void
thin_checkpoints (DepthFirst *self)
{
  GPtrArray *all = self->checkpoints;
  guint kept = 0;

  for (guint i = 0; i < all->len; i++) {
    Checkpoint *checkpoint = g_steal_pointer (&all->pdata[i]);
    if (i % 2 == 0) {
      all->pdata[kept++] = checkpoint;
    } else {
      self->checkpoint_bytes -= checkpoint_size (checkpoint->place.depth);
      g_free (checkpoint);
    }
  }
  g_ptr_array_set_size (all, (int) kept);
  self->spacing *= 2;
}

static void
save_checkpoint (DepthFirst *self)
{
  g_ptr_array_add (self->checkpoints, checkpoint_new (&self->head));
  self->checkpoint_bytes += checkpoint_size (self->head.place.depth);
  if (self->checkpoint_bytes > MIN (CHECKPOINT_BYTES, self->base.options.max_memory / 4) && self->checkpoints->len > 2)
    thin_checkpoints (self);
}

/* Each iteration meets the goals of the last again. A new one has a node on its path that was then cut off. */
static bool
goal_is_new (const DepthFirst *self, const Walker *walker)
{
  const WalkerPlace *place = &walker->place;

  if (place->depth == 0 && self->base.space->skip_empty_walk)
    return false;
  if (place->iteration == 0 || self->base.n_wanted == 1)
    return true;

  Cost last_bound = g_array_index (self->iterations, Iteration, place->iteration - 1).bound;
  for (guint32 depth = 0; depth <= place->depth; depth++) {
    const StackFrame *frame = walker_frame (walker, ops_of (self), depth);
    if (search_priority (&self->base, frame->g, frame->h) > last_bound)
      return true;
  }
  return false;
}

static void
record_path (DepthFirst *self)
{
  const Walker *walker = &self->head;
  guint size = self->base.space->state_size;
  const StackFrame *top = walker_frame (walker, ops_of (self), walker->place.depth);
  Path *path = path_new (walker->place.depth + 1, size, top->g);
  Found found = { top->step, top->g };

  for (guint32 depth = 0; depth < path->length; depth++)
    memcpy (path->states + (gsize) depth * size, frame_state (walker_frame (walker, ops_of (self), depth)), size);
  g_ptr_array_add (self->paths, path);
  g_array_append_val (self->base.found, found);
  self->path_bytes += (guint64) path->length * size;
}

/* The handlers of events return the status of the search after them. Only the head walker records anything. */
static SearchStatus
handle_goal (DepthFirst *self, Walker *walker)
{
  WalkerPlace *place = &walker->place;

  if (goal_is_new (self, walker)) {
    place->n_found++;
    if (walker == &self->head)
      record_path (self);
  }
  if (place->n_found == self->base.n_wanted) {
    place->steps++;
    place->n_unexpanded++;
    return SEARCH_SOLVED;
  }
  walker->pass_goal = true;
  walker->expand_goal = self->base.space->target == TARGET_WALKS;
  place->n_unexpanded += !walker->expand_goal;
  return SEARCH_RUNNING;
}

static SearchStatus
handle_exhausted (DepthFirst *self, Walker *walker)
{
  WalkerPlace *place = &walker->place;

  if (place->next_bound == COST_INFINITE)
    return SEARCH_UNSOLVABLE;
  place->bound = place->next_bound;
  place->next_bound = COST_INFINITE;
  place->iteration++;
  walker_frame (walker, ops_of (self), 0)->step = place->steps + 1;
  if (walker == &self->head) {
    Iteration iteration = { place->steps + 1, place->bound };
    g_array_append_val (self->iterations, iteration);
  }
  return SEARCH_RUNNING;
}

static SearchStatus
handle_stack_full (DepthFirst *self, Walker *walker)
{
  const Space *space = self->base.space;
  guint64 more = walker->capacity * frame_size (space, space->ops);

  if (depth_first_get_memory (self) + more <= self->base.options.max_memory && walker->capacity < G_MAXINT32 &&
      walker_reserve (walker, 2 * walker->capacity))
    return SEARCH_RUNNING;
  self->base.limit = LIMIT_MEMORY;
  return SEARCH_LIMIT;
}

static SearchStatus
walk (DepthFirst *self, Walker *walker, guint64 until)
{
  const Space *space = self->base.space;
  SearchStatus status = SEARCH_RUNNING;

  while (status == SEARCH_RUNNING && walker->place.steps < until) {
    if (space->engines)
      space->engines->depth_first (walker, until);
    else
      walker_run (walker, until, space->ops);

    if (walker->event == WALK_AT_GOAL) {
      status = handle_goal (self, walker);
    } else if (walker->event == WALK_EXHAUSTED) {
      status = handle_exhausted (self, walker);
    } else if (walker->event == WALK_STACK_FULL) {
      status = handle_stack_full (self, walker);
    } else if (walker->event == WALK_OUT_OF_RANGE) {
      self->base.limit = LIMIT_RANGE;
      status = SEARCH_LIMIT;
    }
  }
  return status;
}

void
depth_first_advance (Search *search, guint64 until)
{
  DepthFirst *self = (DepthFirst *) search;
  const Space *space = search->space;

  while (search->status == SEARCH_RUNNING && search->steps < until) {
    if (search->steps == PATIENCE && space->ops->dense && self->flood.status == FLOOD_SPREADING) {
      if (flood_spread (&self->flood, space_get_rules (space), until - search->steps) == FLOOD_DRIED_UP)
        search->status = SEARCH_UNSOLVABLE;
      return;
    }

    guint64 next_checkpoint = self->checkpoints->len * self->spacing;
    guint64 pause = MIN (next_checkpoint, search->steps < PATIENCE ? PATIENCE : G_MAXUINT64);
    guint64 rung = ladder_next_rung (search->steps, until, LEAST_HEAD_GAP, MOST_HEAD_GAP);

    search->status = walk (self, &self->head, MIN (MIN (until, pause), rung));
    search->steps = self->head.place.steps;
    if (search->status != SEARCH_RUNNING)
      break;
    if (search->steps == pause && depth_first_get_memory (self) > search->options.max_memory)
      search_stop_at (search, LIMIT_MEMORY);
    else if (search->steps == next_checkpoint)
      save_checkpoint (self);
    else if (search->steps == rung)
      ladder_save (&self->head_ladder, &self->head);
  }
}

static const Checkpoint *
checkpoint_before (const DepthFirst *self, guint64 steps)
{
  const Checkpoint *checkpoint = self->checkpoints->pdata[MIN (steps / self->spacing, self->checkpoints->len - 1)];
  return ladder_find (&self->replay_ladder, steps, ladder_find (&self->head_ladder, steps, checkpoint));
}

/* A replay that began just before its step would leave no rungs for stepping back. It begins a checkpoint earlier. */
static const Checkpoint *
choose_checkpoint (const DepthFirst *self, guint64 steps)
{
  const Checkpoint *nearest = checkpoint_before (self, steps);
  guint64 at = nearest->place.steps;

  if (at == 0 || at % self->spacing != 0 || steps - at >= self->spacing / 64)
    return nearest;

  const Checkpoint *earlier = checkpoint_before (self, at - 1);
  return at - earlier->place.steps > LEAST_HEAD_GAP ? earlier : nearest;
}

void
depth_first_replay (DepthFirst *self, guint64 step)
{
  Walker *walker = &self->replay;
  guint64 until = step - 1;
  bool fresh = walker->frames == nullptr;

  if (fresh) {
    walker_init (walker, self);
    walker_visit (walker, ops_of (self), walker_frame (walker, ops_of (self), 0), 1);
  }
  /* With as much room as the head, the replay never finds its stack full. */
  if (!walker_reserve (walker, self->head.capacity))
    g_error ("out of memory");
  if (!fresh && walker->place.steps == until)
    return;

  const Checkpoint *checkpoint = choose_checkpoint (self, until);
  if (fresh || walker->place.steps > until || walker->place.steps < checkpoint->place.steps)
    checkpoint_restore (checkpoint, walker);
  while (walker->place.steps < until) {
    guint64 rung = ladder_next_rung (walker->place.steps, until, LEAST_REPLAY_GAP, self->spacing);
    /* Only a user's heuristic that has changed its mind can end a replay early. */
    if (walk (self, walker, MIN (rung, until)) != SEARCH_RUNNING && walker->place.steps < MIN (rung, until))
      return;
    if (rung <= until)
      ladder_save (&self->replay_ladder, walker);
  }
}

void
depth_first_replay_step (DepthFirst *self)
{
  walk (self, &self->replay, self->replay.place.steps + 1);
}

Search *
depth_first_new (Space *space, const SearchOptions *options)
{
  DepthFirst *self = g_new0 (DepthFirst, 1);
  Search *base = &self->base;
  Walker *head = &self->head;

  search_init (base, &depth_first_class, space, options);
  self->iterations = g_array_new (false, false, sizeof (Iteration));
  self->paths = g_ptr_array_new_with_free_func ((GDestroyNotify) path_free);
  self->checkpoints = g_ptr_array_new_with_free_func (g_free);
  self->early_f = g_array_new (false, false, sizeof (double));
  self->spacing = FIRST_SPACING;
  stack_view_init (&self->view);

  walker_init (head, self);
  space->on_path = head->visits;
  space->path_version++;
  StackFrame *root = walker_frame (head, space->ops, 0);
  root->h = self->start_h = search_estimate_start (base);
  walker_visit (head, space->ops, root, 1);

  Iteration first = { 1, base->status == SEARCH_RUNNING ? search_priority (base, 0, root->h) : 0 };
  g_array_append_val (self->iterations, first);
  head->place.bound = first.bound;
  head->place.next_bound = COST_INFINITE;
  save_checkpoint (self);
  return base;
}

void
depth_first_free (Search *search)
{
  DepthFirst *self = (DepthFirst *) search;

  g_free (self->head.frames);
  g_free (self->head.visits);
  g_free (self->replay.frames);
  g_free (self->replay.visits);
  g_array_unref (self->iterations);
  g_array_unref (self->early_f);
  g_ptr_array_unref (self->paths);
  g_ptr_array_unref (self->checkpoints);
  ladder_clear (&self->head_ladder);
  ladder_clear (&self->replay_ladder);
  stack_view_clear (&self->view);
  flood_clear (&self->flood);
  g_free (self);
}
