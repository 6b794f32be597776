/* What a contest's format adds to reading: how its cases are best solved, and how the contest prints an answer. */
#pragma once

#include "problems/problem.h"
#include "search/search.h"

typedef struct ProblemFile ProblemFile;

/* Both may be called from several threads at once. */
typedef struct {
  /* Optional: changes the default spec to the quickest that gives the contest's answer. A heuristic that needs a
   * table is worth choosing only if the file's cases repay it. */
  void (*choose_spec) (const ProblemFile *file, const Problem *problem, RunSpec *spec);
  /* Appends whole lines for a search that ended as solved or unsolvable. */
  void (*write_answer) (const Problem *problem, const Search *search, GString *out);
} Contest;

/* As write_answer: a line with the cost of the last path found, or -1. */
void contest_write_cost (const Problem *problem, const Search *search, GString *out);
/* The moves of a solved search, without a line end. */
void contest_write_moves (const Problem *problem, const Search *search, GString *out);
