#include "sample-graph.h"

#include <string.h>

static void
add_arc (SampleGraph *self, int from, int to, int cost)
{
  self->arcs[self->n_arcs].from = from;
  self->arcs[self->n_arcs].to = to;
  self->arcs[self->n_arcs++].cost = cost;
  self->cheapest[from][to] = MIN (self->cheapest[from][to], cost);
}

static void
add_edges (SampleGraph *self, GRand *random, GString *text)
{
  int n = self->n_vertices;
  bool directed = g_rand_int_range (random, 0, 3) > 0;
  int least = g_rand_int_range (random, 0, 3) > 0;
  int most = g_rand_boolean (random) ? 3 : 40;

  g_string_append (text, directed ? "directed\n" : "undirected\n");
  for (int left = g_rand_int_range (random, 1, (directed ? 4 : 2) * n + 1); left > 0; left--) {
    int from = g_rand_int_range (random, 0, n);
    int to = g_rand_int_range (random, 0, n);
    int cost = g_rand_int_range (random, least, most);

    g_string_append_printf (text, "%d %d %d.%d\n", from, to, cost / 10, cost % 10);
    add_arc (self, from, to, cost);
    if (!directed && from != to)
      add_arc (self, to, from, cost);
  }
}

SampleGraph
random_graph (GRand *random, int most_vertices)
{
  int n = g_rand_int_range (random, 2, most_vertices + 1);
  SampleGraph self = { .n_vertices = n };
  g_autoptr (GString) text = g_string_new (nullptr);

  self.start = g_rand_int_range (random, 0, n);
  g_string_printf (text, "start: %d\n", self.start);
  for (int left = 1 + (g_rand_int_range (random, 0, 4) == 0); left > 0; left--) {
    int goal = g_rand_int_range (random, 0, n);
    self.is_goal[goal] = true;
    g_string_append_printf (text, "goal: %d\n", goal);
  }
  for (int from = 0; from < n; from++) {
    self.to_goal[from] = self.is_goal[from] ? 0 : NO_WAY;
    for (int to = 0; to < n; to++)
      self.cheapest[from][to] = NO_WAY;
  }
  add_edges (&self, random, text);
  for (int round = 0; round < n; round++)
    for (int i = 0; i < self.n_arcs; i++)
      self.to_goal[self.arcs[i].from] =
        MIN (self.to_goal[self.arcs[i].from], self.arcs[i].cost + self.to_goal[self.arcs[i].to]);

  g_string_append (text, "node x y h\n");
  for (int vertex = 0; vertex < n; vertex++) {
    int x = g_rand_int_range (random, -9, 10);
    int y = g_rand_int_range (random, -9, 10);
    int h = g_rand_int_range (random, 0, 10 * MIN (self.to_goal[vertex], 500) + 1);
    g_string_append_printf (text, "%d %d %d %d.%02d\n", vertex, x, y, h / 100, h % 100);
  }
  g_strlcpy (self.text, text->str, sizeof self.text);
  return self;
}
