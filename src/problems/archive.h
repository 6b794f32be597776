/* The format `starstep`, as far as it holds problems: each kind writes a problem whole, and reads it back as one on
 * which every run is the same. No other file is ever read. docs/documents.md has the rules, and player/stored.h the
 * rest of a document. What one version writes, every later one must read. */
#pragma once

#include "problems/format.h"
#include "problems/groups.h"

constexpr int ARCHIVE_VERSION = 1;

extern const Format archive_format;

/* The file's groups, or null if it is of another format. Those of its problems are `taken`. */
const Groups *archive_get_groups (const ProblemFile *file);
/* Appends the groups of the problem, each with that name, which may be "". */
void archive_write (const Problem *problem, const char *name, GString *out);
/* A file whose one case is the problem, and which options vary as they would a document's. `path` may be null. */
ProblemFile *archive_wrap (Problem *problem, const char *name, const char *path);

/* One problem of a file: `[problem NAME]`, and the blocks of the same name. */
typedef struct {
  const Groups *groups;
  const Group *keys;
} Stored;

typedef struct {
  const ProblemKind *kind;
  const char *keys; /* those of its own, as for group_check_keys() */
  /* Appends its keys, and then its blocks. */
  void (*write) (const Problem *problem, GString *out);
  /* Ends that are missing are guessed. */
  Problem *(*read) (const Stored *stored, GError **error);
  /* The problem with what the options change. null if the kind has a fixed start and goal. */
  Problem *(*vary) (const Problem *problem, const Source *source, const ProblemOptions *options, GError **error);
} Archivist;

/* One for each kind, from 0. null past the last. */
const Archivist *archivist_get (guint index);

/* For archivists. */
/* null if it is not there. */
const Group *stored_take_block (const Stored *self, const char *type);
const Entry *stored_require (const Stored *self, const char *key, GError **error);
/* Gives problem_options_set() the value of a key, if that is there. */
bool stored_get_option (const Stored *self, const char *key, ProblemOptions *options, GError **error);
/* The one case of a text in another format, whose faults are blamed on the entry. */
Problem *archive_read_as (const Entry *entry, const Format *format, const char *text, GError **error);
void archive_write_state (GString *out, const char *key, const Problem *problem, const void *state);
