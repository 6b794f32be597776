/* The events at which a search is to pause. A plain value, whose strings are interned. */
#pragma once

#include "problems/problem.h"

constexpr int MAX_BREAKPOINTS = 16;

typedef enum {
  BREAK_F_FALLS,
  BREAK_REOPENED,
  BREAK_OVERESTIMATE, /* the node selected has h > h* */
  BREAK_GOAL_GENERATED,
  BREAK_BOUND_RISES, /* in a best-first search, f */
  /* These take an argument: a state as it is written in a trace or on screen, or a Lua expression. */
  BREAK_GENERATED,
  BREAK_EXPANDED,
  BREAK_CONDITION,
  N_BREAK_TYPES,
} BreakType;

#define N_PLAIN_BREAKS BREAK_GENERATED

/* By BreakType. */
extern const Choice break_types[N_BREAK_TYPES + 1];

typedef struct {
  BreakType type;
  bool enabled;
  const char *argument;
} Breakpoint;

/* The first N_PLAIN_BREAKS are always there, in the order of their types. */
typedef struct {
  Breakpoint all[MAX_BREAKPOINTS];
  guint count;
} Breakpoints;

/* None is enabled. */
Breakpoints breakpoints_none (void);
bool breakpoints_any (const Breakpoints *self);

/* Enables one, which is added unless it is there. Fails if there is no room, or no argument where one is needed. */
bool breakpoints_add (Breakpoints *self, BreakType type, const char *argument, GError **error);
/* Replaces the argument of one that has one, enables it, and removes any twin. Fails on an empty argument. */
bool breakpoints_edit (Breakpoints *self, guint index, const char *argument, GError **error);
/* One that takes no argument is only disabled. */
void breakpoints_remove (Breakpoints *self, guint index);

/* A line for each that is enabled or has an argument: "f-falls", "expanded 4,7", "off when g > 5 and h == 0". */
char *breakpoints_format (const Breakpoints *self);
/* Reads such lines. On failure nothing is changed. */
bool breakpoints_parse (Breakpoints *self, const char *text, GError **error);
/* For people, as plain text. */
char *breakpoint_dup_label (const Breakpoint *self);
