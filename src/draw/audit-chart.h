/* An audit as a picture: what was checked, the verdict, and h against h* as a heat map. */
#pragma once

#include "audit/audit.h"
#include "draw/canvas.h"

/* `example`, unless null, is ringed on the map. */
void audit_chart_paint (const Canvas *canvas, const Audit *audit, const Counterexample *example, Rect area);
/* A state that is at fault, as its board or its name. */
void audit_chart_paint_state (const Canvas *canvas, const Problem *problem, const void *state, Rect area);
