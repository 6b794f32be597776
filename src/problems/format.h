/* Files of problems, and the one table of the formats that they come in. */
#pragma once

#include "problems/contest.h"

/* How well a text fits a format. The best fit reads it, and so is the one to say what is wrong with a broken file. */
typedef enum {
  FIT_NONE,
  FIT_FAINT,    /* nothing rules it out */
  FIT_LOOSE,    /* it has the shape, but so have other things */
  FIT_CLOSE,    /* it looks meant as this, though it may have a mistake */
  FIT_DOUBTFUL, /* it reads without error, but any other close fit that does may as well be meant */
  FIT_CERTAIN,  /* it reads without error and could hardly be anything else, or it names its format */
} Fit;

typedef struct {
  const char *name;  /* for --format */
  const char *label; /* untranslated */
  /* Takes time in proportion to the text at most. */
  Fit (*recognize) (const Source *source);
  /* Parses `file->source`, and sets the file's `n_cases`, `data` and `free_data`. */
  bool (*read) (ProblemFile *file, GError **error);
  /* May be called from several threads at once. */
  Problem *(*get_case) (const ProblemFile *file, guint index, const ProblemOptions *options, GError **error);
  /* All null unless `judge` takes this format. */
  Contest contest;
  bool reads_pictures; /* and no text */
} Format;

struct ProblemFile {
  const Format *format;
  Source *source;
  const char *spelling; /* untranslated: a closer name than the format's label, if its reader knows one */
  guint n_cases;
  gpointer data;
  GDestroyNotify free_data;
};

/* Ends with null. Of equal fits the earlier wins. */
const Format *const *format_list (void);
const Format *format_find (const char *name, GError **error);

/* The format that the content shows, or all those between which it cannot decide. null if none fits. */
GPtrArray *format_recognize (const Source *source, GError **error);

/* Takes the source, even on failure. The content decides if `format_name` is null, and where it cannot, the error
 * names each reading. */
ProblemFile *problem_file_new (Source *source, const char *format_name, GError **error);
/* The same with a known format. It fails soon after `progress`, which may be null, has been cancelled. */
ProblemFile *problem_file_read (Source *source, const Format *format, const Progress *progress, GError **error);
ProblemFile *problem_file_open (const char *path, const char *format_name, GError **error);
/* For one more owner. A file never changes once read, and goes when each owner has freed it. */
ProblemFile *problem_file_ref (ProblemFile *self);
void problem_file_free (ProblemFile *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ProblemFile, problem_file_free)

/* What the file was taken for, for people: "Princeton board". */
const char *problem_file_get_reading (const ProblemFile *self);

/* For a Format's read: makes an empty array the file's data. */
GArray *problem_file_keep_cases (ProblemFile *self, guint case_size);
/* For a Format's recognize: whether its read would succeed. */
bool format_reads (bool (*read) (ProblemFile *file, GError **error), const Source *source);

/* `index` is from 0. The problem does not need the file to stay. */
Problem *problem_file_get_case (const ProblemFile *self, guint index, const ProblemOptions *options, GError **error);
