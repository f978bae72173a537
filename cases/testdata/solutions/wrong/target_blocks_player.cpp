// Wrong: the player may not step on the target.
#include <cstdio>
#include <queue>
#include <string>
#include <tuple>
using namespace std;
const int W = 22, N = W * W, step[] = {-W, W, -1, 1};
char grid[N + 1], how[N][N];
int rows, cols, S, B, T, from[N][N];
bool floorAt(int c) { return c / W >= 1 && c / W <= rows && c % W >= 1 && c % W <= cols && grid[c] != '#'; }
string solve() {
  fill(how[0], how[0] + N * N, 0);
  priority_queue<tuple<int, int, int, int, int, char>> queue;  // costs are negated
  queue.emplace(0, 0, B, S, -1, '*');
  while (!queue.empty()) {
    auto [pushes, walks, box, man, before, move] = queue.top();
    queue.pop();
    if (how[box][man]) continue;
    how[box][man] = move, from[box][man] = before;
    if (box == T) {
      string moves;
      for (int s = box * N + man; from[s / N][s % N] >= 0; s = from[s / N][s % N]) moves = how[s / N][s % N] + moves;
      return moves;
    }
    for (int d = 0; d < 4; d++) {
      int man2 = man + step[d], push = man2 == box, box2 = box + push * step[d];
      if (!floorAt(man2) || !floorAt(box2) || how[box2][man2]) continue;
      if (man2 == T) continue;
      queue.emplace(pushes - push, walks - !push, box2, man2, box * N + man, (push ? "NSWE" : "nswe")[d]);
    }
  }
  return "Impossible.";
}
int main() {
  for (int k = 1; scanf("%d %d", &rows, &cols) == 2 && rows; k++) {
    for (int r = 1; r <= rows; r++)
      for (int c = r * W + 1; c <= r * W + cols && scanf(" %c", grid + c); c++)
        if (grid[c] != '.' && grid[c] != '#') (grid[c] == 'S' ? S : grid[c] == 'B' ? B : T) = c;
    printf("Maze #%d\n%s\n\n", k, solve().c_str());
  }
}
