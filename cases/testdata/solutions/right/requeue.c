/* Right: first in, first out, with a state queued again at each improvement, in a queue that grows. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
enum { W = 22, N = W * W };
static const int step[] = {W, -1, 1, -W};
static struct entry { int box, man, cost, before; char move; } *queue;
static char grid[N + 1];
static int best[N][N], length, room;
static void add(struct entry e) {
  if (length == room && !(queue = realloc(queue, (room = 2 * room + 1) * sizeof e))) exit(1);
  queue[length++] = e, best[e.box][e.man] = e.cost;
}
static void print(int i) {
  if (i > 0) print(queue[i].before), putchar(queue[i].move);
}
static void solve(void) {
  int goal = -1;
  memset(best, 0x7f, sizeof best), length = 0;
  add((struct entry){strchr(grid, 'B') - grid, strchr(grid, 'S') - grid});
  for (int i = 0; i < length; i++) {
    struct entry from = queue[i];
    if (grid[from.box] == 'T' && (goal < 0 || from.cost < queue[goal].cost)) goal = i;
    for (int d = 0; d < 4; d++) {
      int man = from.man + step[d], push = man == from.box, box = from.box + push * step[d], cost = from.cost + (push ? 1000000 : 1);
      if (grid[man] != '#' && grid[box] != '#' && cost < best[box][man]) add((struct entry){box, man, cost, i, (push ? "SWEN" : "swen")[d]});
    }
  }
  if (goal < 0) printf("Impossible.");
  print(goal);
}
int main(void) {
  for (int k = 1, rows, cols; scanf("%d %d", &rows, &cols) == 2 && rows; k++) {
    memset(grid, '#', N);
    for (int i = 0; i < rows * cols; i++)
      if (scanf(" %c", &grid[(i / cols + 1) * W + i % cols + 1]) != 1) return 1;
    printf("Maze #%d\n", k), solve(), printf("\n\n");
  }
  return 0;
}
