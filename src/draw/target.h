/* What can be clicked in a picture, listed so that the keyboard can reach it too. */
#pragma once

#include "draw/canvas.h"

typedef enum {
  CLICK_NOTHING,
  CLICK_NODE,  /* whose id is a NodeId */
  CLICK_PLACE, /* a cell or a vertex, whose id is its state */
  CLICK_NAMED,
} ClickTargetType;

/* A click in its middle must hit it. */
typedef struct {
  ClickTargetType type;
  guint32 id;
  Rect rect;
  double radius;
  bool is_fixed; /* the camera does not move it */
  char name[80]; /* of CLICK_NAMED */
} ClickTarget;

/* `targets` is an array of ClickTarget. */
void targets_add (GArray *targets, ClickTarget target);
/* A name that is too long is cut. */
void targets_add_named (GArray *targets, ClickTarget target, const char *format, ...) G_GNUC_PRINTF (3, 4);
