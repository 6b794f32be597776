#include "player/roster.h"

#include "search/ranking.h"

#include <string.h>

constexpr int HEAD = 64;
constexpr int NODES_A_TURN = 20000;
constexpr int MATCHES_A_TURN = 1000;

struct Roster {
  const Run *run;
  RosterList list;
  guint32 length;
  NodeId *head; /* the first of the list, or all of a depth-first search's */
  guint32 n_head;
  Ranking *ranking;
  bool ranked;

  GString *query;  /* empty for none */
  GArray *matches; /* of guint32: places */
  guint32 n_tried;
};

void
roster_normalize (const char *text, GString *out)
{
  bool in_word = false;

  g_string_truncate (out, 0);
  for (const char *c = text; *c; c = g_utf8_next_char (c)) {
    gunichar character = g_utf8_get_char (c);
    bool is_part = g_unichar_isalnum (character) || character == '_' || character == '*';
    if (is_part && !in_word)
      g_string_append_c (out, ' ');
    if (is_part)
      g_string_append_unichar (out, g_unichar_tolower (character));
    in_word = is_part;
  }
}

Roster *
roster_new (const Run *run, RosterList list, const char *query)
{
  Roster *self = g_new0 (Roster, 1);
  Search *search = run->search;
  SearchCounts counts = search_get_counts (search);
  bool iterative = run_is_iterative (run);

  self->run = run;
  self->list = list;
  self->length = list == ROSTER_OPEN ? counts.open : iterative ? counts.closed : search_get_shown (search);
  if (list == ROSTER_OPEN || iterative) {
    self->n_head = iterative ? self->length : MIN (self->length, HEAD);
    self->head = g_new (NodeId, self->n_head + 1);
    (list == ROSTER_OPEN ? search_list_open : search_list_closed) (search, self->head, self->n_head);
  }
  self->ranked = list == ROSTER_CLOSED || self->n_head == self->length;

  self->matches = g_array_new (false, false, sizeof (guint32));
  self->query = g_string_new (nullptr);
  roster_normalize (query, self->query);
  /* 3 is not the beginning of 31. */
  if (self->query->len > 0 && g_ascii_isdigit (self->query->str[self->query->len - 1]))
    g_string_append_c (self->query, ' ');
  return self;
}

void
roster_free (Roster *self)
{
  g_clear_pointer (&self->ranking, ranking_free);
  g_string_free (self->query, true);
  g_array_unref (self->matches);
  g_free (self->head);
  g_free (self);
}

static NodeId
node_at (Roster *self, guint32 place)
{
  Search *search = self->run->search;
  guint64 shown = search_get_shown (search);

  if (place < self->n_head)
    return self->head[place];
  if (self->list == ROSTER_OPEN)
    return ranking_get (self->ranking, place);
  search_show (search, shown - place);
  NodeId id = search_get_current (search);
  search_show (search, shown);
  return id;
}

static void
match_some (Roster *self)
{
  const Problem *problem = self->run->problem;
  g_autoptr (GString) name = g_string_new (nullptr);
  g_autoptr (GString) words = g_string_new (nullptr);

  for (guint32 end = MIN (self->n_tried + MATCHES_A_TURN, self->length); self->n_tried < end; self->n_tried++) {
    const void *state = search_get_node (self->run->search, node_at (self, self->n_tried)).state;
    g_string_truncate (name, 0);
    problem->kind->write_state (problem, state, STATE_FOR_PEOPLE, name);
    roster_normalize (name->str, words);
    g_string_append_c (words, ' ');
    if (strstr (words->str, self->query->str))
      g_array_append_val (self->matches, self->n_tried);
  }
}

bool
roster_work (Roster *self)
{
  if (!self->ranked && self->ranking == nullptr)
    self->ranking = ranking_new (self->run->search);
  else if (!self->ranked)
    self->ranked = ranking_work (self->ranking, NODES_A_TURN);
  else if (self->query->len > 0)
    match_some (self);
  return roster_is_complete (self);
}

bool
roster_is_complete (const Roster *self)
{
  return self->ranked && (self->query->len == 0 || self->n_tried == self->length);
}

guint32
roster_count (const Roster *self)
{
  if (self->query->len > 0)
    return self->matches->len;
  return self->ranked ? self->length : self->n_head;
}

NodeId
roster_get (Roster *self, guint32 row, guint32 *place)
{
  *place = self->query->len > 0 ? g_array_index (self->matches, guint32, row) : row;
  return node_at (self, *place);
}
