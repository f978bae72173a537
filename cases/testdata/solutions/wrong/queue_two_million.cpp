// Wrong: queues a state again at each improvement, and has room for two million entries.
#include <cassert>
#include <iostream>
#include <string>
#include <vector>
using namespace std;
struct Entry { int box, man; pair<int, int> cost; int before; char move; };
string solve(const string &grid, int width) {
  const int step[] = {1, width, -1, -width}, cells = grid.size();
  vector<pair<int, int>> best(cells * cells, {cells * cells, 0});
  vector<Entry> queue{{(int)grid.find('B'), (int)grid.find('S'), {0, 0}, -1, 0}};
  int goal = -1;
  for (int i = 0; i < (int)queue.size(); i++) {
    Entry from = queue[i];
    if (grid[from.box] == 'T' && (goal < 0 || from.cost < queue[goal].cost)) goal = i;
    for (int d = 0; d < 4; d++) {
      int man = from.man + step[d], push = man == from.box, box = from.box + push * step[d];
      pair<int, int> cost{from.cost.first + push, from.cost.second + !push};
      if (grid[man] == '#' || grid[box] == '#' || cost >= best[box * cells + man]) continue;
      best[box * cells + man] = cost;
      assert(queue.size() < 1 << 21);
      queue.push_back({box, man, cost, i, (push ? "ESWN" : "eswn")[d]});
    }
  }
  string moves = goal < 0 ? "Impossible." : "";
  for (; goal > 0; goal = queue[goal].before) moves = queue[goal].move + moves;
  return moves;
}
int main() {
  for (int k = 1, rows, cols; cin >> rows >> cols && rows; k++) {
    string border(cols + 2, '#'), grid = border;
    for (string row; rows-- && cin >> row;) grid += "#" + row + "#";
    cout << "Maze #" << k << "\n" << solve(grid + border, cols + 2) << "\n\n";
  }
}
