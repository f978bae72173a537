// Wrong: marks visits by the box's cell alone.
#include <iostream>
#include <map>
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
string solve() {
  const int step[] = {-width, width, -1, 1};
  map<pair<int, int>, string> layer{{{grid.find('B'), grid.find('S')}, ""}}, next;
  vector<char> done(grid.size() * 4);
  for (string best; !layer.empty(); layer.swap(next), next.clear()) {
    for (auto &[at, moves] : layer)
      if (grid[at.first] == 'T' && (best.empty() || moves.size() < best.size())) best = moves;
    if (!best.empty()) return best;
    vector<char> doneBefore = done;
    for (auto &[at, before] : layer)
      for (int d = 0; d < 4; d++) {
        auto [box, man] = at;
        string moves = before;
        if (grid[box + step[d]] == '#' || grid[box - step[d]] == '#' || !walk(man, box - step[d], box, moves)) continue;
        if (doneBefore[box + step[d]]) continue;
        done[box + step[d]] = true;
        string &known = next[{box + step[d], box}];
        if (known.empty() || moves.size() + 1 < known.size()) known = moves + "NSWE"[d];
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
