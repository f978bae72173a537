/* Right, and as slow as a plain program gets: first in, first out, in a linked list whose
   entries each have an array for the moves and are copied whole. Outdated entries are expanded too. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
typedef struct Entry { int br, bc, r, c, pushes, walks; char moves[4000]; struct Entry *next; } Entry;
char grid[20][21];
int rows, cols;
long long best[20][20][20][20];
int isFloor(int r, int c) { return r >= 0 && r < rows && c >= 0 && c < cols && grid[r][c] != '#'; }
long long cost(Entry *e) { return e->pushes * 1000000LL + e->walks; }
void solve(void) {
  const int down[] = {-1, 1, 0, 0}, right[] = {0, 0, -1, 1};
  Entry *head = calloc(1, sizeof *head), *tail = head, answer = {.pushes = 1 << 20, .moves = "Impossible."};
  for (int r = 0; r < rows; r++)
    for (int c = 0; c < cols; c++) {
      if (grid[r][c] == 'B') head->br = r, head->bc = c;
      if (grid[r][c] == 'S') head->r = r, head->c = c;
    }
  memset(best, 0x3f, sizeof best);
  while (head) {
    if (grid[head->br][head->bc] == 'T' && cost(head) < cost(&answer)) answer = *head;
    for (int d = 0; d < 4; d++) {
      Entry to = *head;
      to.r += down[d], to.c += right[d], to.next = NULL;
      if (to.r == to.br && to.c == to.bc) to.br += down[d], to.bc += right[d], to.moves[to.pushes++ + to.walks] = "NSWE"[d];
      else to.moves[to.pushes + to.walks++] = "nswe"[d];
      if (!isFloor(to.r, to.c) || !isFloor(to.br, to.bc) || cost(&to) >= best[to.br][to.bc][to.r][to.c]) continue;
      best[to.br][to.bc][to.r][to.c] = cost(&to);
      tail = tail->next = malloc(sizeof to);
      *tail = to;
    }
    Entry *done = head;
    head = head->next;
    free(done);
  }
  printf("%s\n\n", answer.moves);
}
int main(void) {
  for (int k = 1; scanf("%d %d", &rows, &cols) == 2 && rows; k++) {
    for (int r = 0; r < rows; r++) scanf("%20s", grid[r]);
    printf("Maze #%d\n", k);
    solve();
  }
  return 0;
}
