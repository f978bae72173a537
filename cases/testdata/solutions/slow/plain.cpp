// Right, and as slow as a plain program gets: first in, first out, with vectors for the keys of a
// std::map, the moves in each entry, and outdated entries expanded too.
#include <iostream>
#include <map>
#include <queue>
#include <string>
#include <vector>
using namespace std;
struct Entry { vector<int> state; pair<int, int> cost; string moves; };
vector<string> grid;
bool isFloor(int r, int c) { return r >= 0 && r < (int)grid.size() && c >= 0 && c < (int)grid[0].size() && grid[r][c] != '#'; }
string solve() {
  const int down[] = {-1, 1, 0, 0}, right[] = {0, 0, -1, 1};
  Entry start{vector<int>(4), {0, 0}, ""}, answer{{}, {1 << 30, 0}, "Impossible."};
  for (int r = 0; r < (int)grid.size(); r++)
    for (int c = 0; c < (int)grid[r].size(); c++) {
      if (grid[r][c] == 'B') start.state[0] = r, start.state[1] = c;
      if (grid[r][c] == 'S') start.state[2] = r, start.state[3] = c;
    }
  map<vector<int>, pair<int, int>> best{{start.state, start.cost}};
  queue<Entry> waiting;
  for (waiting.push(start); !waiting.empty(); waiting.pop()) {
    Entry from = waiting.front();
    if (grid[from.state[0]][from.state[1]] == 'T' && from.cost < answer.cost) answer = from;
    for (int d = 0; d < 4; d++) {
      Entry to = from;
      vector<int> &s = to.state;
      s[2] += down[d], s[3] += right[d];
      if (s[0] == s[2] && s[1] == s[3]) s[0] += down[d], s[1] += right[d], to.cost.first++, to.moves += "NSWE"[d];
      else to.cost.second++, to.moves += "nswe"[d];
      if (!isFloor(s[0], s[1]) || !isFloor(s[2], s[3]) || (best.count(s) && best[s] <= to.cost)) continue;
      best[s] = to.cost;
      waiting.push(to);
    }
  }
  return answer.moves;
}
int main() {
  for (int k = 1, rows, cols; cin >> rows >> cols && rows; k++) {
    grid.assign(rows, "");
    for (string &row : grid) cin >> row;
    cout << "Maze #" << k << endl << solve() << endl << endl;
  }
}
