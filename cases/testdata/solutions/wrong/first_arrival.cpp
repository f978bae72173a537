// Wrong: the first route to a push wins, however long its walks.
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;
string grid;
int width;
bool walk(int from, int to, int box, string &moves) {
  const int step[] = {-width, width, -1, 1};
  vector<int> came(grid.size(), -1), queue{from};
  came[from] = came[box] = 4;
  for (size_t i = 0; i < queue.size() && came[to] < 0; i++)
    for (int d = 0; d < 4; d++)
      if (int next = queue[i] + step[d]; grid[next] != '#' && came[next] < 0) came[next] = d, queue.push_back(next);
  if (came[to] < 0) return false;
  for (size_t end = moves.size(); to != from; to -= step[came[to]]) moves.insert(end, 1, "nswe"[came[to]]);
  return true;
}
struct State {
  int box, man;
  string moves;
};
string solve() {
  const int step[] = {-width, width, -1, 1};
  vector<char> done(grid.size() * 4);
  queue<State> states;
  for (states.push({int(grid.find('B')), int(grid.find('S')), ""}); !states.empty(); states.pop()) {
    auto [box, man, before] = states.front();
    if (grid[box] == 'T') return before;
    for (int d = 0; d < 4; d++) {
      int box2 = box + step[d];
      string moves = before;
      if (grid[box2] == '#' || grid[box - step[d]] == '#' || done[box2 * 4 + d] || !walk(man, box - step[d], box, moves)) continue;
      done[box2 * 4 + d] = true;
      states.push({box2, box, moves + "NSWE"[d]});
    }
  }
  return "Impossible.";
}
int main() {
  for (int k = 1, rows, cols; cin >> rows >> cols && rows; k++) {
    width = cols + 2, grid = string(width, '#');
    for (string row; rows-- && cin >> row;) grid += "#" + row + "#";
    grid += string(width, '#');
    cout << "Maze #" << k << "\n" << solve() << "\n\n";
  }
}
