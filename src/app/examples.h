/* The problems that come with Starstep. */
#pragma once

#include "player/options.h"

typedef struct {
  const char *name;    /* of its file in resources/examples, less ".txt" */
  const char *label;   /* untranslated */
  const char *options; /* as on the command line */
} Example;

/* Ends with a null name. The window opens on the first. */
extern const Example examples[];

/* null if there is none of that name. */
const Example *example_find (const char *name);
/* Adds the example's options to `options`. */
ProblemFile *example_open (const Example *self, Options *options);
