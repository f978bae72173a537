// Checker for Pushing Boxes, from boxjudge. It needs C++11 and the standard library.
//
//   checker INPUT OUTPUT ANSWER [REPORT [-appes]]    as testlib: exit 0 AC, 1 WA, 2 PE, 3 failure
//   checker INPUT ANSWER FEEDBACK_DIR < OUTPUT       with KATTIS_CONVENTION: 42 AC, 43 rejected, 3 failure
//
// It replays both the jury's answers and the contestant's, and takes the jury's
// cost for the optimum. An illegal jury answer, or a cheaper contestant, is a failure.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <string>
#include <utility>
#include <vector>

enum Verdict { Accepted, WrongAnswer, PresentationError, Failure };

struct Result {
  Verdict verdict;
  std::string line;    // may be shown to the contestant
  std::string detail;  // for the jury alone
};

[[noreturn]] void fail(const std::string &why) { throw Result{Failure, why, ""}; }

// Words reads text between white space. A byte-order mark picks UTF-8 or UTF-16.
class Words {
 public:
  explicit Words(std::FILE *file) : file(file) {
    for (int c; ahead.size() < 3 && (c = std::getc(file)) != EOF;) ahead += char(c);
    if (ahead == "\xEF\xBB\xBF") ahead.clear();
    littleEndian = ahead.compare(0, 2, "\xFF\xFE") == 0;
    wide = littleEndian || ahead.compare(0, 2, "\xFE\xFF") == 0;
    if (wide) ahead.erase(0, 2);
  }

  // Gives each character of the next word to visit, and returns the word's start.
  template <class Visit>
  std::string next(Visit visit) {
    std::string start;
    int c = character();
    while (isSpace(c)) c = character();
    for (; c != EOF && !isSpace(c); c = character()) {
      if (start.size() < longest) start += char(c);
      visit(char(c));
    }
    if (std::ferror(file)) fail("a file cannot be read");
    return start;
  }
  std::string next() {
    return next([](char) {});
  }

 private:
  static const std::size_t longest = 1024;  // more than any row
  static bool isSpace(int c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

  int byte() {
    if (ahead.empty()) return std::getc(file);
    int c = static_cast<unsigned char>(ahead[0]);
    ahead.erase(0, 1);
    return c;
  }
  int character() {
    int first = byte();
    if (!wide || first == EOF) return first;
    int second = byte();
    if (!littleEndian) std::swap(first, second);
    return second == 0 && first != EOF ? first : '?';
  }

  std::FILE *file;
  std::string ahead;
  bool wide, littleEndian;
};

typedef std::pair<int, int> Cell;
typedef std::pair<long long, long long> Cost;  // pushes, then walks
const Cost impossible(-1, -1);

struct Maze {
  std::vector<std::string> rows;
  Cell player, box, target;

  bool isFloor(Cell c) const {
    return c.first >= 0 && c.second >= 0 && c.first < int(rows.size()) && c.second < int(rows[0].size()) &&
           rows[c.first][c.second] != '#';
  }
  Cell find(char piece) const {
    std::vector<Cell> found;
    for (int r = 0; r < int(rows.size()); r++)
      for (int c = 0; c < int(rows[r].size()); c++)
        if (rows[r][c] == piece) found.push_back(Cell(r, c));
    if (found.size() != 1) fail("a maze of the input needs one each of S, B and T");
    return found[0];
  }
};

int sizeOf(const std::string &word) {
  if (word.empty() || word.size() > 4 || word.find_first_not_of("0123456789") != std::string::npos)
    fail("the input has a bad size line");
  return std::atoi(word.c_str());
}

bool readMaze(Words &input, Maze &maze) {
  std::string first = input.next();
  if (first.empty()) return false;
  int rows = sizeOf(first), cols = sizeOf(input.next());
  if (rows == 0 && cols == 0) {
    if (!input.next().empty()) fail("the input has text after 0 0");
    return false;
  }
  maze.rows.resize(rows);
  for (std::string &row : maze.rows) {
    row = input.next();
    if (int(row.size()) != cols || row.find_first_not_of("#.SBT") != std::string::npos) fail("the input has a bad row");
  }
  maze.player = maze.find('S'), maze.box = maze.find('B'), maze.target = maze.find('T');
  return true;
}

// Replay stands still from the first illegal move.
struct Replay {
  const Maze &maze;
  Cell player, box;
  Cost cost;
  bool allMoves;
  std::string broken;

  explicit Replay(const Maze &m) : maze(m), player(m.player), box(m.box), cost(0, 0), allMoves(true) {}

  void play(char letter) {
    static const char letters[] = "nsweNSWE";
    static const int down[] = {-1, 1, 0, 0}, right[] = {0, 0, -1, 1};
    const int i = int(std::find(letters, letters + 8, letter) - letters);
    allMoves = allMoves && i < 8;
    if (!allMoves || !broken.empty()) return;
    const bool push = i >= 4;
    const Cell next(player.first + down[i % 4], player.second + right[i % 4]);
    const Cell beyond(next.first + down[i % 4], next.second + right[i % 4]);
    if (!maze.isFloor(next)) broken = "hits-wall";
    else if (!push && next == box) broken = "walks-into-box";
    else if (push && next != box) broken = "pushes-nothing";
    else if (push && !maze.isFloor(beyond)) broken = "box-blocked";
    else if (push) player = next, box = beyond, cost.first++;
    else player = next, cost.second++;
  }
};

Result reject(Verdict verdict, const std::string &reason, int number, const std::string &detail = "") {
  return Result{verdict, (verdict == WrongAnswer ? "WA " : "PE ") + reason + " in maze " + std::to_string(number), detail};
}

// readAnswer accepts "Impossible.", and any legal moves that end on the target.
Result readAnswer(Words &words, const Maze &maze, int number, Cost &cost) {
  for (const std::string &expected : {std::string("Maze"), "#" + std::to_string(number)}) {
    const std::string word = words.next();
    if (word.empty()) return reject(WrongAnswer, "missing-answer", number);
    if (word != expected) return reject(PresentationError, "bad-header", number);
  }
  Replay replay(maze);
  const std::string word = words.next([&](char letter) { replay.play(letter); });
  cost = word == "Impossible." ? impossible : replay.cost;
  if (word.empty()) return reject(WrongAnswer, "missing-answer", number);
  if (cost == impossible) return Result{Accepted, "AC", ""};
  if (!replay.allMoves) return reject(PresentationError, "bad-answer", number);
  if (!replay.broken.empty())
    return reject(WrongAnswer, replay.broken, number, "at move " + std::to_string(cost.first + cost.second + 1));
  if (replay.box != maze.target) return reject(WrongAnswer, "off-target", number);
  return Result{Accepted, "AC", ""};
}

std::string describe(Cost cost) {
  return cost == impossible ? "Impossible." : std::to_string(cost.first) + " pushes and " + std::to_string(cost.second) + " walks";
}

Result compare(Cost found, Cost best, int number) {
  const std::string detail = "expected " + describe(best) + ", found " + describe(found);
  if (found == best) return Result{Accepted, "AC", ""};
  if (found == impossible) return reject(WrongAnswer, "false-impossible", number, detail);
  if (best == impossible || found < best) throw Result{Failure, "the contestant beats the jury in maze " + std::to_string(number), detail};
  return reject(WrongAnswer, found.first > best.first ? "extra-pushes" : "extra-walks", number, detail);
}

std::FILE *openFile(const std::string &path) {
  std::FILE *file = std::fopen(path.c_str(), "rb");
  if (!file) fail("the input or the jury's answer cannot be opened");
  return file;
}

// judge reads the jury's files to their end before a rejection stands.
Result judge(const std::string &inputPath, const std::string &answerPath, std::FILE *outputFile) try {
  Words input(openFile(inputPath)), jury(openFile(answerPath)), output(outputFile ? outputFile : openFile(answerPath));
  Result result = outputFile ? Result{Accepted, "AC", ""} : Result{PresentationError, "PE: there is no output file", ""};
  int number = 0;
  for (Maze maze; readMaze(input, maze);) {
    Cost best, found;
    const Result jurys = readAnswer(jury, maze, ++number, best);
    if (jurys.verdict != Accepted) fail("the jury's answer is wrong: " + jurys.line);
    if (result.verdict == Accepted) result = readAnswer(output, maze, number, found);
    if (result.verdict == Accepted) result = compare(found, best, number);
  }
  if (number == 0) fail("the input holds no maze");
  if (!jury.next().empty()) fail("the jury's answer is wrong: PE extra-output");
  if (result.verdict == Accepted && !output.next().empty()) return Result{PresentationError, "PE extra-output", ""};
  return result;
} catch (const Result &failure) {
  return failure;
}

bool save(const std::string &path, const std::string &text) { return bool(std::ofstream(path) << text << std::endl); }

int failWith(const std::string &why) {
  std::fprintf(stderr, "FAIL %s\n", why.c_str());
  return Failure;
}

#ifdef KATTIS_CONVENTION

int main(int argc, char **argv) {
  if (argc < 4) return failWith("expected INPUT ANSWER FEEDBACK_DIR, and the output on standard input");
  const Result result = judge(argv[1], argv[2], stdin);
  const std::string dir = std::string(argv[3]) + "/";
  if (!save(dir + "judgemessage.txt", result.line + (result.detail.empty() ? "" : ": " + result.detail)) ||
      !save(dir + (result.verdict == Failure ? "judgeerror.txt" : "teammessage.txt"), result.line))
    return failWith("the feedback cannot be written");
  return result.verdict == Failure ? failWith(result.line) : result.verdict == Accepted ? 42 : 43;
}

#else

int main(int argc, char **argv) {
  std::vector<std::string> args;
  for (int i = 1; i < argc; i++) {
    if ((!std::strcmp(argv[i], "--testset") || !std::strcmp(argv[i], "--group")) && i + 1 < argc) i++;
    else args.push_back(argv[i]);
  }
  if (args.size() < 3 || args.size() > 5 || (args.size() == 5 && args[4] != "-appes" && args[4] != "-APPES") ||
      (args.size() > 3 && args[3][0] == '-'))
    return failWith("expected INPUT OUTPUT ANSWER [REPORT [-appes]]");
  const Result result = judge(args[0], args[2], std::fopen(args[1].c_str(), "rb"));
  const char *prefixes[] = {"ok", "wrong answer", "wrong output format", "FAIL"};
  const char *outcomes[] = {"accepted", "wrong-answer", "presentation-error", "fail"};
  std::string report = result.line;  // it never quotes a file, so it needs no escaping
  if (args.size() == 5)
    report = std::string("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<result outcome=\"") + outcomes[result.verdict] + "\">" + report + "</result>";
  if (args.size() > 3 && !save(args[3], report)) return failWith("the report cannot be written");
  std::fprintf(stderr, "%s %s\n", prefixes[result.verdict], result.line.c_str());
  std::fputs(result.line.c_str(), stdout);  // DMOJ shows this stream, and would keep a line break
  return result.verdict;
}

#endif
