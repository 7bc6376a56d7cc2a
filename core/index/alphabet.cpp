#include "index/alphabet.hpp"

#include <algorithm>
#include <array>

namespace bogglekit {
namespace {

// Takes one code point off the text. Malformed text gives odd letters, and does no other harm.
BOGGLEKIT_INLINE u32 read_letter(const char*& at, const char* end) {
  const u32 lead = static_cast<u8>(*at++);
  if (lead < 0x80) return lead;
  int more = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
  u32 letter = lead & (0x3Fu >> more);
  for (; more > 0 && at != end; --more) letter = letter << 6 | (static_cast<u8>(*at++) & 0x3Fu);
  return letter;
}

void write_letter(u32 letter, std::string& text) {
  static constexpr u32 kLeads[] = {0, 0xC0, 0xE0, 0xF0};
  int more = (letter >= 0x80) + (letter >= 0x800) + (letter >= 0x10000);
  text += static_cast<char>(kLeads[more] | letter >> 6 * more);
  while (more-- > 0) text += static_cast<char>(0x80 | (letter >> 6 * more & 0x3F));
}

}  // namespace

std::string lines_within(std::string_view lines, std::string_view letters) {
  std::array<u8, 256> foreign;
  foreign.fill(1);
  for (const char byte : letters) foreign[static_cast<u8>(byte)] = 0;
  std::string kept;
  for (size_t start = 0, end; start < lines.size(); start = end + 1) {
    end = std::min(lines.find('\n', start), lines.size());
    size_t at = start;
    while (at < end && foreign[static_cast<u8>(lines[at])] == 0) ++at;
    if (at == end) kept.append(lines.substr(start, end - start)) += '\n';
  }
  return kept;
}

Alphabet::Alphabet(std::string_view lines) {
  std::vector<u64> uses(0x80);
  for (const char *at = lines.data(), *end = at + lines.size(); at != end;) {
    const u32 letter = read_letter(at, end);
    if (letter >= uses.size()) uses.resize(letter + 1);
    ++uses[letter];
  }
  uses['\n'] = 0;
  for (u32 letter = 0; letter < uses.size(); ++letter) {
    if (uses[letter] != 0) letters_.push_back(letter);
  }
  std::stable_sort(letters_.begin(), letters_.end(),
                   [&](u32 a, u32 b) { return uses[a] > uses[b]; });
  ranks_.assign(uses.size(), kUnknown);
  for (u32 rank = 0; rank < letters_.size(); ++rank) ranks_[letters_[rank]] = rank;
  for (size_t room = 1; kEscape + room < letters_.size(); room *= kRadix) ++digits_;
}

Symbols Alphabet::encode(std::string_view text) const {
  Symbols symbols(text.size() * (1 + digits_), 0);
  char* out = symbols.data();
  const u32* const ranks = ranks_.data();
  const size_t known = ranks_.size();
  for (const char *at = text.data(), *end = at + text.size(); at != end;) {
    const u32 letter = read_letter(at, end);
    const u32 rank = letter < known ? ranks[letter] : kUnknown;
    if (rank + 1 <= kEscape) {  // kUnknown wraps round to 0, and so costs no second branch
      *out++ = static_cast<char>(rank & kWall);
      continue;
    }
    *out++ = kEscape;
    u32 rest = rank - kEscape;
    for (size_t i = 0; i < digits_; ++i, rest /= kRadix) *out++ = static_cast<char>(rest % kRadix);
  }
  symbols.resize(static_cast<size_t>(out - symbols.data()));
  return symbols;
}

void Alphabet::decode(SymbolsView symbols, std::string& text) const {
  for_each_rank(symbols, [&](u32 rank) { write_letter(letters_[rank], text); });
}

std::string Alphabet::letters() const {
  std::string text;
  for (const u32 letter : letters_) write_letter(letter, text);
  return text;
}

size_t Alphabet::count_letters(SymbolsView symbols) const {
  if (digits_ == 0) return symbols.size();
  const auto escapes = std::count(symbols.begin(), symbols.end(), static_cast<char>(kEscape));
  return symbols.size() - digits_ * static_cast<size_t>(escapes);
}

}  // namespace bogglekit
