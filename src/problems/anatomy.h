/* What a kind of problem lays open so that its heuristics can be written by users and checked: how a script sees its
 * states, and how to search it backwards. */
#pragma once

#include "problems/problem.h"

/* Builds the values that a script sees, in the table that was opened last. A null key appends to a list. */
typedef struct Teller Teller;

struct Teller {
  void (*number) (Teller *self, const char *key, double value);
  void (*text) (Teller *self, const char *key, const char *value);
  /* A table of the values, at indices from `first`. */
  void (*list) (Teller *self, const char *key, const guint8 *values, guint count, guint first);
  void (*open) (Teller *self, const char *key);
  void (*close) (Teller *self, const char *key);
  /* `width`, `height` and `distance (i, j)`, for positions that go row by row from 1. */
  void (*board) (Teller *self, guint width, guint height);
};

struct Anatomy {
  /* Lines that name all that a script sees, to be translated. */
  const char *legend;
  /* A right but weak heuristic in Lua. */
  const char *sample;
  /* The fields of `s`. */
  void (*tell_state) (const Problem *problem, const void *state, Teller *teller);
  /* Optional: the globals. */
  void (*tell_problem) (const Problem *problem, Teller *teller);

  /* Appends the goals, and returns whether that is all of them. It may stop at `most`. null if get_goal gives it. */
  bool (*list_goals) (const Problem *problem, guint most, GByteArray *states);
  /* A space in the same unit whose moves lead to a state's predecessors. It borrows `forward`, and is of use only for
   * its moves. null if every move can be undone at the same cost. */
  Space *(*reverse) (const Problem *problem, const Space *forward);
  /* No more states reach a goal. null for a dense space. */
  double (*count_states) (const Problem *problem);
  /* The same problem from another start. null where the option --start does that. */
  Problem *(*start_from) (const Problem *problem, const void *state);
  /* Its states, or what a heuristic is told, may differ from one start to another. */
  bool depends_on_start;
  /* Optional: a clause for a move whose name does not say what moves. */
  char *(*describe_move) (const char *name);
  /* For a kind that takes tables: whether the text is one for this problem, rather than another problem. */
  bool (*is_table) (const Problem *problem, const Source *source);
};
