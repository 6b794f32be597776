/* The colours of every picture. The hues are told apart under the common kinds of colour blindness, and each meaning
 * has a shape of its own as well. */
#pragma once

#include <glib.h>

/* 0xRRGGBB */
typedef guint32 Colour;

/* How a node or a board is to look. */
typedef enum { LOOK_PLAIN, LOOK_OPEN, LOOK_CLOSED, LOOK_PATH, LOOK_CURRENT, LOOK_PRUNED, N_LOOKS } Look;

typedef struct {
  Colour strong; /* frames, lines and solid marks */
  Colour soft;   /* a ground for `ink` and for ordinary text */
  Colour ink;    /* text on `soft` or on a card */
} Tone;

typedef struct {
  bool dark;
  bool stark;    /* for high contrast */
  Colour accent; /* the cursor, and what is being edited */
  Colour window;
  Colour card;
  Colour inset; /* a panel within a card */
  Colour rule;  /* hairlines */
  Colour link;  /* lines between nodes */
  Colour text;
  Colour dim;
  Colour on_strong; /* text on a tone's `strong` */
  Colour wall;
  Colour terrain;
  Colour ramp_low; /* closed nodes, from the least value to the greatest */
  Colour ramp_high;
  Colour open_afar; /* open nodes too small for a shape, apart from the whole ramp in lightness */
  Tone looks[N_LOOKS];
  Tone fault;
} Palette;

const Palette *palette_get (bool dark);
const Palette *palette_get_stark (bool dark);
/* `from` at 0, `to` at 1. */
Colour colour_mix (Colour from, Colour to, double amount);
