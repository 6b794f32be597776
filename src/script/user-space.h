/* A space with the rules of a problem and the heuristic of a user. It remembers each value, so that looking back at a
 * run asks the user's code nothing, and it asks for some values again to see that they stay the same. */
#pragma once

#include "script/estimator.h"

/* Takes both. Values are rounded to a millionth or finer. If `forgets`, only the latest few million are kept. */
Space *user_space_new (Space *rules, Estimator *estimator, bool forgets);

/* As problem_new_space(), for any heuristic. Where the algorithm uses none, a script or a command resolves to the
 * default. Otherwise a script's text is read into the spec. */
Space *script_new_space (const Problem *problem, RunSpec *spec, GError **error);
