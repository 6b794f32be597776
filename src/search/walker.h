/* The stack of a depth-first search with a bound, and the template of the loop that moves it. See engines.h.
 *
 * Between steps the top of the stack is the node that the next step selects. A child is made only when its turn
 * comes, so the siblings after the goal are never generated. */
#pragma once

#include "search/dive.h"
#include "search/search-private.h"

#include <string.h>

/* Followed by the state, and then by `notes_size` bytes of notes. */
typedef struct {
  Cost g;
  Cost h;
  guint64 step; /* that selects this node */
  MoveCursor moves;
  guint32 move; /* that led here */
  guint32 undo; /* the move not to make */
} StackFrame;

/* Why a walker returned early. */
typedef enum {
  WALK_ON,
  WALK_AT_GOAL,    /* the top, not yet selected, is a goal */
  WALK_EXHAUSTED,  /* the iteration is over, and the stack is the start alone */
  WALK_STACK_FULL, /* the next step has no room for a child */
  WALK_OUT_OF_RANGE,
} WalkEvent;

/* All of a walker but its stack. */
typedef struct {
  guint64 steps;
  guint64 generated;
  Cost bound;
  Cost next_bound; /* the least f cut off in this iteration, so that no cheaper goal is skipped */
  guint32 depth;
  guint32 peak_depth;
  guint32 iteration;
  guint32 n_found;
  guint64 n_unexpanded;
} WalkerPlace;

struct Walker {
  const Search *search;
  WalkerPlace place;
  guint8 *frames;
  guint32 capacity;
  guint32 *visits; /* in a dense space: by state, how often it is on the stack */
  WalkEvent event;
  /* Set to take the next step although it selects a goal, and whether it then expands it. */
  bool pass_goal;
  bool expand_goal;
};

/* Puts the top's child by `move` on the stack as if its turn had come, without counting it or setting its step. */
void walker_descend (Walker *self, guint32 move);

TEMPLATE gsize
frame_size (const Space *space, const SpaceOps *ops)
{
  return sizeof (StackFrame) + (gsize) (space_state_size (space, ops) + 7) / 8 * 8 + ops->notes_size;
}

TEMPLATE StackFrame *
walker_frame (const Walker *self, const SpaceOps *ops, guint32 depth)
{
  return (StackFrame *) (self->frames + depth * frame_size (self->search->space, ops));
}

TEMPLATE void *
frame_state (const StackFrame *frame)
{
  return (StackFrame *) frame + 1;
}

TEMPLATE guint32 *
frame_notes (const StackFrame *frame, const Space *space, const SpaceOps *ops)
{
  return (guint32 *) ((guint8 *) frame + frame_size (space, ops) - ops->notes_size);
}

/* Whether a child of the node at `depth` would step onto its own path more often than the target allows. */
TEMPLATE bool
walker_blocks (const Walker *self, const SpaceOps *ops, guint32 depth, const void *state)
{
  if (ops->dense)
    return self->visits[*(const guint32 *) state] >= self->search->max_visits;
  if (ops->undo)
    return false;
  for (guint32 i = depth + 1; i-- > 0;)
    if (memcmp (frame_state (walker_frame (self, ops, i)), state, space_state_size (self->search->space, ops)) == 0)
      return true;
  return false;
}

TEMPLATE void
walker_visit (Walker *self, const SpaceOps *ops, const StackFrame *frame, int change)
{
  if (ops->dense) {
    self->visits[*(const guint32 *) frame_state (frame)] += change;
    self->search->space->path_version++;
  }
}

TEMPLATE void
frame_open_moves (StackFrame *frame, const Space *space, const SpaceOps *ops)
{
  frame->moves = moves_of (space, ops, frame_state (frame));
  if (ops->legal_moves && ops->undo && frame->undo != NO_MOVE)
    frame->moves.left &= ~(1U << frame->undo);
  if (ops->look_ahead) {
    guint32 *notes = frame_notes (frame, space, ops);
    ops->look_ahead (space, frame_state (frame), frame->moves.left,
                     frame->move == NO_MOVE ? nullptr : (guint8 *) notes - frame_size (space, ops), frame->move, notes);
  }
}

/* Fills in the frame after `frame` with its child. `h` is the child's if that is known, else -1. false if that move is
 * never made. */
TEMPLATE bool
walker_make_child (const Walker *self, const SpaceOps *ops, guint32 depth, const StackFrame *frame, guint32 move,
                   Cost h, StackFrame *child)
{
  const Search *search = self->search;

  if (!ops->legal_moves && move == frame->undo)
    return false;
  child->g = frame->g + ops->apply (search->space, frame_state (frame), move, frame_state (child));
  if (walker_blocks (self, ops, depth, frame_state (child)))
    return false;
  child->h = h >= 0 ? h : search_estimate_child (search, ops, frame_state (frame), frame->h, move, frame_state (child));
  child->move = move;
  child->undo = ops->undo ? ops->undo (search->space, move) : NO_MOVE;
  return true;
}

typedef enum { CHILD_ENTERED, CHILD_CUT_OFF, CHILD_DEAD, CHILD_OUT_OF_RANGE } ChildFate;

TEMPLATE ChildFate
walker_judge (const Search *search, const SpaceOps *ops, const StackFrame *child, Cost bound)
{
  if (G_UNLIKELY (search_is_dead_end (search, child->g, child->h)))
    return CHILD_DEAD;
  if (G_UNLIKELY (child->g > search->max_value || child->h > search->max_value))
    return CHILD_OUT_OF_RANGE;
  if (search_priority (search, child->g, child->h) <= bound ||
      (G_UNLIKELY (search->options.test_on_generate) && ops->is_goal (search->space, frame_state (child))))
    return CHILD_ENTERED;
  return CHILD_CUT_OFF;
}

/* Goes on from the node just selected to the next one within the bound. */
TEMPLATE WalkEvent
walker_find_next (Walker *self, const SpaceOps *ops, const Search *search, WalkerPlace *place, StackFrame **top)
{
  gsize size = frame_size (search->space, ops);
  /* Where a move can be scored without being made, most are never made. */
  bool score_first = ops->unit_cost && (ops->estimate_after || ops->look_ahead) && ops->undo && search->informed &&
                     !search->options.test_on_generate;
  StackFrame *frame = *top;
  guint32 move;

  for (;;) {
    if (!moves_next (ops, &frame->moves, &move)) {
      if (place->depth == 0)
        return WALK_EXHAUSTED;
      walker_visit (self, ops, frame, -1);
      place->depth--;
      frame = (StackFrame *) ((guint8 *) frame - size);
      continue;
    }

    StackFrame *child = (StackFrame *) ((guint8 *) frame + size);
    Cost h = -1;
    if (score_first) {
      if (!ops->legal_moves && move == frame->undo)
        continue;
      h = ops->look_ahead ? frame_notes (frame, search->space, ops)[move]
                          : ops->estimate_after (search->space, frame_state (frame), frame->h, move);
      Cost f = search_priority (search, frame->g + 1, h);
      if (f > place->bound) {
        place->generated++;
        if (f < place->next_bound && !search_is_dead_end (search, frame->g + 1, h))
          place->next_bound = f;
        continue;
      }
    }
    if (!walker_make_child (self, ops, place->depth, frame, move, h, child))
      continue;

    place->generated++;
    switch (walker_judge (search, ops, child, place->bound)) {
    case CHILD_ENTERED:
      child->step = place->steps + 1;
      walker_visit (self, ops, child, 1);
      place->depth++;
      *top = child;
      return WALK_ON;
    case CHILD_CUT_OFF:
      place->next_bound = MIN (place->next_bound, search_priority (search, child->g, child->h));
      break;
    case CHILD_DEAD:
      break;
    case CHILD_OUT_OF_RANGE:
      return WALK_OUT_OF_RANGE;
    }
  }
}

/* A dive does not look at what it cuts off, so the next bound must already be the least that it can be. */
TEMPLATE bool
walker_can_dive (const Space *space, const SpaceOps *ops, const WalkerPlace *place)
{
  return ops->state_size == sizeof (guint64) && ops->legal_moves && ops->estimate_after && space->move_table &&
         space->engines && place->depth > 0 && place->next_bound - space->move_table->grain <= place->bound;
}

/* Whether f is g + h, a move raises it by 0, 1 or 2, and nothing that is cut off can lower the next bound. */
TEMPLATE bool
walker_can_slide (const Search *search, const SpaceOps *ops, const WalkerPlace *place)
{
  return ops->find_slopes && search->space->engines && search->informed && search->g_factor == 1 &&
         search->h_factor == 1 && !search->options.test_on_generate && place->next_bound == place->bound + 1;
}

/* The notes of a frame during a slide. */
typedef struct __attribute__ ((packed, aligned (8))) {
  MoveSet moves; /* those within the bound that are still to be made */
  guint8 *fork;  /* the nearest frame before this one that has any, or null */
} SlideNotes;

TEMPLATE MoveSet
moves_narrow (const SpaceOps *ops, MoveSet moves)
{
  return ops->few_moves ? (guint64) moves : moves;
}

TEMPLATE MoveSet
moves_bit (const SpaceOps *ops, guint32 move)
{
  return ops->few_moves ? G_GUINT64_CONSTANT (1) << move : (MoveSet) 1 << move;
}

/* Takes the steps of the top's subtree, which is not the start's, and looks only at the children within the bound.
 * true if it took them all. Otherwise the top is a goal, the deepest node so far, or the node after step `until`. */
TEMPLATE bool
walker_slide (Walker *self, const SpaceOps *ops, const Space *space, WalkerPlace *place, guint64 until)
{
  gsize size = frame_size (space, ops);
  guint8 *root = (guint8 *) walker_frame (self, ops, place->depth);
  guint8 *too_deep = (guint8 *) walker_frame (self, ops, place->peak_depth);
  guint8 *at = root;
  guint32 n_moves = ops->count_moves (space, frame_state ((StackFrame *) root));
  MoveSet all = moves_bit (ops, n_moves) - 1;
  guint8 *fork = nullptr;
  guint64 steps = place->steps;
  Cost bound = place->bound;
  bool finished = false;

  for (StackFrame *frame = (StackFrame *) at;; frame = (StackFrame *) at) {
    if (G_UNLIKELY (steps == until || at >= too_deep || ops->is_goal (space, frame_state (frame))))
      break;
    steps++;

    MoveSlopes slopes = ops->find_slopes (space, frame_state (frame));
    Cost excess = frame->g + frame->h - bound;
    /* The shifts give all ones where there is slack, and unlike a comparison they never become a branch. */
    MoveSet moves =
      slopes.falling | (slopes.not_rising & (MoveSet) (excess >> 63)) | (all & (MoveSet) ((excess + 1) >> 63));
    moves = moves_narrow (ops, moves & ~moves_bit (ops, frame->undo));
    if (moves == 0) {
      finished = fork == nullptr;
      if (G_UNLIKELY (finished))
        break;
      frame = (StackFrame *) (at = fork);
      moves = moves_narrow (ops, ((SlideNotes *) frame_notes (frame, space, ops))->moves);
      fork = ((SlideNotes *) frame_notes (frame, space, ops))->fork;
    }

    guint32 move = ops->few_moves ? __builtin_ctzll (moves) : __builtin_ctzg (moves);
    moves = moves_narrow (ops, moves & (moves - 1));
    *(SlideNotes *) frame_notes (frame, space, ops) = (SlideNotes) { moves, fork };
    fork = __builtin_expect_with_probability (moves != 0, 1, 0.5) ? at : fork;

    StackFrame *child = (StackFrame *) (at += size);
    child->g = frame->g + ops->apply (space, frame_state (frame), move, frame_state (child));
    child->h = ops->estimate_after (space, frame_state (frame), frame->h, move);
    child->step = steps + 1;
    child->move = move;
    child->undo = ops->undo (space, move);
  }

  /* Each node was counted with all its children but one. Those of the stack have later ones still to come. */
  place->generated += (steps - place->steps) * (n_moves - 1);
  place->steps = steps;
  for (; !finished && root < at; root += size, place->depth++) {
    StackFrame *frame = (StackFrame *) root;
    guint32 move = ((StackFrame *) (root + size))->move;
    frame->moves = (MoveCursor) { n_moves - move - 1, n_moves };
    place->generated -= frame->moves.left - (frame->undo > move);
  }
  return finished;
}

/* Steps until `until` or an event. */
TEMPLATE void
walker_run (Walker *self, guint64 until, const SpaceOps *ops)
{
  /* Local copies, which the compiler knows that no store to the stack can change. */
  const Search search = *self->search;
  WalkerPlace place = self->place;
  StackFrame *top = walker_frame (self, ops, place.depth);
  WalkEvent event = WALK_ON;

  search.space->on_path = self->visits;
  search.space->path_version++;
  while (place.steps < until && event == WALK_ON) {
    bool slides = place.depth > 0 && walker_can_slide (&search, ops, &place);
    if (slides || walker_can_dive (search.space, ops, &place)) {
      self->place = place;
      bool finished = slides ? walker_slide (self, ops, search.space, &self->place, until) : walker_dive (self, until);
      place = self->place;
      top = walker_frame (self, ops, place.depth);
      if (finished) {
        top->moves.left = 0;
        event = walker_find_next (self, ops, &search, &place, &top);
        continue;
      }
      if (place.steps == until)
        break;
    }
    if (G_UNLIKELY (place.depth >= place.peak_depth)) {
      if (place.depth + 1 >= self->capacity) {
        event = WALK_STACK_FULL;
        break;
      }
      place.peak_depth = place.depth + 1;
    }
    frame_open_moves (top, search.space, ops);
    if (G_UNLIKELY (ops->is_goal (search.space, frame_state (top)))) {
      if (!self->pass_goal) {
        event = WALK_AT_GOAL;
        break;
      }
      self->pass_goal = false;
      if (!self->expand_goal)
        top->moves.left = 0;
    }
    place.steps++;
    event = walker_find_next (self, ops, &search, &place, &top);
  }
  self->place = place;
  self->event = event;
}
