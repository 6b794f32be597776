/* Shared by the reader and the writer of documents. */
#pragma once

/* In the order in which they are written. */
#define PANE_KEYS "algorithm heuristic weight tie-break order goal-test no-reopen corners max-steps view"
#define VIEW_KEYS "panes step shade page"
