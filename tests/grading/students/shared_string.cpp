// A student's lab3, with one string that is passed by reference. It has the slips of slips.txt.
#include <algorithm>
#include <cmath>
#include <fstream>
#include <iterator>
#include <set>
#include <string>
#include <vector>
using namespace std;

set<string> slips, found;
vector<string> words;
vector<vector<string>> board;
vector<vector<bool>> visited;
int n;

bool has(const char* slip) { return slips.count(slip); }

vector<string> read(const string& path, bool lowers) {
  ifstream in(path);
  vector<string> texts{istream_iterator<string>(in), {}};
  for (string& text : texts)
    if (lowers) transform(text.begin(), text.end(), text.begin(), ::tolower);
  return texts;
}

bool isPrefix(const string& word) {
  auto next = lower_bound(words.begin(), words.end(), word);
  return next != words.end() && next->rfind(word, 0) == 0;
}

void undo(string& word, const string& tile) {
  if (has("pop-back"))
    word.pop_back();
  else
    word.erase(word.size() - tile.size());
}

void explore(int r, int c, string& word) {
  if (r < 0 || c < 0 || r >= n || c >= n || visited[r][c]) return;
  word += board[r][c];
  if (!isPrefix(word)) {
    if (!has("no-pop") && !has("no-pop-at-return")) undo(word, board[r][c]);
    return;
  }
  if (word.size() >= 4 && binary_search(words.begin(), words.end(), word)) found.insert(word);
  visited[r][c] = true;
  const int dr[] = {0, 1, 1, 1, 0, -1, -1, -1}, dc[] = {1, 1, 0, -1, -1, -1, 0, 1};
  for (int k = 0; k < 8; k++) explore(r + dr[k], c + dc[k], word);
  visited[r][c] = false;
  if (!has("no-pop") && !has("no-pop-at-end")) undo(word, board[r][c]);
}

int main(int, char** argv) {
  for (const string& slip : read("slips.txt", false)) slips.insert(slip);
  words = read(argv[1], !has("raw"));
  if (!has("raw")) sort(words.begin(), words.end());
  const vector<string> tiles = read(argv[2], !has("raw-tiles"));
  n = static_cast<int>(sqrt(tiles.size()));
  ofstream out(argv[3]);
  board.resize(n);
  for (int at = 0; at < n * n; at++) {
    board[at / n].push_back(tiles[at]);
    out << tiles[at] << (at % n == n - 1 ? "\n" : " ");
  }
  visited.assign(n, vector<bool>(n));
  string word;
  for (int r = 0; r < n; r++) {
    for (int c = 0; c < n; c++) {
      if (!has("one-string")) word.clear();
      if (!has("starter")) explore(r, c, word);
    }
  }
  out << "\n";
  for (const string& each : found) out << each << "\n";
}
