/* Compiles both engines for one constant table of operations, which the compiler then inlines into their loops:
 *
 *   static const SpaceOps packed_ops = { .state_size = 8, ... };
 *   DEFINE_ENGINES (packed_engines, &packed_ops);
 *
 * A space with those operations may set `engines` to &packed_engines. It then takes the same steps as with the
 * general instance, only faster. */
#pragma once

#include "search/best-first-template.h"
#include "search/walker.h"

#define DEFINE_ENGINES(name, ops)                                                                                      \
  static void name##_best_first (BestFirst *search, guint64 until)                                                     \
  {                                                                                                                    \
    best_first_run (search, until, ops, true);                                                                         \
  }                                                                                                                    \
  static void name##_depth_first (Walker *walker, guint64 until)                                                       \
  {                                                                                                                    \
    walker_run (walker, until, ops);                                                                                   \
  }                                                                                                                    \
  static const SpaceEngines name = { name##_best_first, name##_depth_first }
