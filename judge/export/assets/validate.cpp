// Input validator for Pushing Boxes: checks that standard input has exactly the contest's format.
// It exits as testlib does, with 0 or 3, or with KATTIS_CONVENTION with 42 or 43.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <sstream>
#include <string>

#ifdef KATTIS_CONVENTION
const int valid = 42, invalid = 43;
#else
const int valid = 0, invalid = 3;
#endif

const int maxSize = {{size}};
int lineNumber = 0;

void require(bool condition, const char *message) {
  if (condition) return;
  std::cerr << "line " << lineNumber << ": " << message << "\n";
  std::exit(invalid);
}

std::string nextLine() {
  std::string line;
  lineNumber++;
  require(std::getline(std::cin, line) && !std::cin.eof(), "expected a line that ends in a newline");
  return line;
}

int main() {
  std::ios::sync_with_stdio(false);
  for (std::string size = nextLine(); size != "0 0" || lineNumber == 1; size = nextLine()) {
    int rows = 0, cols = 0;
    std::istringstream(size) >> rows >> cols;
    require(size == std::to_string(rows) + " " + std::to_string(cols), "expected a size line \"rows cols\"");
    require(rows >= 1 && cols >= 1 && rows <= maxSize && cols <= maxSize, "the size is out of range");
    std::string grid;
    while (rows--) {
      std::string row = nextLine();
      require(int(row.size()) == cols, "the row has the wrong length");
      require(row.find_first_not_of("#.SBT") == std::string::npos, "unknown character");
      grid += row;
    }
    for (char piece : {'S', 'B', 'T'})
      require(std::count(grid.begin(), grid.end(), piece) == 1, "a maze needs one each of S, B and T");
  }
  require(std::cin.peek() == EOF, "text follows the closing \"0 0\"");
  return valid;
}
