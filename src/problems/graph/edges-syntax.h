/* What the lines of an edge list are, before any is read into a graph. */
#pragma once

#include "problems/fields.h"
#include "problems/source.h"

typedef enum { FIELD_FROM, FIELD_TO, FIELD_COST, FIELD_TYPE, FIELD_NODE, FIELD_X, FIELD_Y, FIELD_H, N_FIELDS } Field;

/* The columns of the lines below a header. */
typedef struct {
  int column[N_FIELDS]; /* -1 where there is none */
  guint width;          /* 0 without a header */
} Header;

/* FROM TO COST */
Header header_default (void);
/* Whether the fields are a header, of edges or of nodes. */
bool header_parse (const Fields *fields, Header *header);

static inline bool
header_has (const Header *self, Field field)
{
  return self->column[field] >= 0;
}

typedef enum { KEYWORD_NONE, KEYWORD_START, KEYWORD_GOAL, KEYWORD_DIRECTED, KEYWORD_UNDIRECTED } Keyword;

/* Sets `rest` to what follows "start:" or "goal:". */
Keyword keyword_parse (const char *text, const char **rest);

/* What the first lines of a file show. */
typedef struct {
  char separator;
  /* The line of a header that has only titles above it, or NO_LINE. */
  guint header_line;
  guint n_keywords;
  /* Lines below that header that are neither remarks nor keywords; those that are two fields; those that are two names
   * and a number; and of the latter, those that are not three whole numbers. */
  guint n_rows;
  guint n_pairs;
  guint n_edges;
  guint n_unmistakable;
  /* The first line is two whole numbers, or each of the first two is one, and longer lines follow. */
  guint n_size_lines;
  guint64 sizes[2];
} Survey;

Survey edges_survey (const Source *source);
