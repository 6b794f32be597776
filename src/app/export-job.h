/* An export that works on another thread, from runs and panes of its own, so that the window need not wait for it. */
#pragma once

#include "draw/picture.h"
#include "player/trace.h"

/* The steps of a trace, which is held in memory until it is saved. */
constexpr int MOST_EXPORTED_STEPS = 200000;

typedef struct ExportJob ExportJob;

/* A picture of the scenes. Takes the panes, and copies the rest. */
ExportJob *export_job_new_picture (const Picture *picture, const Poster *poster);
ExportJob *export_job_new_trace (const Trace *trace, const Run *run);

/* The job is freed after `callback`, whose result is a GTask with a boolean. The file is replaced only once all has
 * gone well. */
void export_job_start (ExportJob *self, const char *path, GCancellable *cancellable, GAsyncReadyCallback callback,
                       gpointer data);
/* Of the stage that it is in, from 0 to 1. It is 0 while the end of that is not known. */
double export_job_get_fraction (const ExportJob *self);
