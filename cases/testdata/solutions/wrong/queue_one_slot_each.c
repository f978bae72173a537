/* Wrong: queues a state again at each improvement, in an array with one slot a state. */
#include <assert.h>
#include <stdio.h>
#include <string.h>
enum { W = 22, N = W * W, STATES = N * N };
static const int step[] = {-W, W, -1, 1};
static char grid[N + 1], how[STATES];
static int cost[STATES], from[STATES], queue[STATES];
static void print(int s) {
  if (from[s] >= 0) print(from[s]), putchar(how[s]);
}
static int find(char mark) { return strchr(grid, mark) - grid; }
static void solve(void) {
  int head = 0, tail = 0, best = -1, start = find('B') * N + find('S');
  memset(cost, 0x7f, sizeof cost);
  cost[start] = 0, from[start] = -1, queue[tail++] = start;
  while (head != tail) {
    int s = queue[head], box = s / N, man = s % N;
    head++;
    if (grid[box] == 'T' && (best < 0 || cost[s] < cost[best])) best = s;
    for (int d = 0; d < 4; d++) {
      int man2 = man + step[d], push = man2 == box, box2 = box + push * step[d], s2 = box2 * N + man2;
      int cost2 = cost[s] + (push ? 1000000 : 1);
      if (grid[man2] == '#' || grid[box2] == '#' || cost2 >= cost[s2]) continue;
      cost[s2] = cost2, from[s2] = s, how[s2] = (push ? "NSWE" : "nswe")[d];
      assert(tail < STATES);
      queue[tail++] = s2;
    }
  }
  if (best < 0) printf("Impossible.");
  else print(best);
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
