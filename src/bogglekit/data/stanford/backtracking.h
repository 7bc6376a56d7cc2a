// The starter's declarations for the backtracking assignment.
#pragma once

// In angle brackets, so that a build with the real collections takes those.
#include <grid.h>
#include <lexicon.h>
#include <set.h>
#include <vector.h>

Vector<int> computePowerIndexes(Vector<int>& blocks);
void predict(std::string digits, Set<std::string>& suggestions, Lexicon& lex);
bool canRedistrict(Grid<int>& populations, int districts);

#ifndef STUDENT_FILE
int scoreBoard(Grid<char>& board, Lexicon& lex);
#else
// The student may have changed the parameters to const or by value, here and in a header that we
// lack. The starter's declaration would then win over their definition, or tie with it. This one
// needs a conversion, so it loses to any definition, and serves only calls that come above it.
namespace stand_in {

template <typename T>
struct Argument {
  Argument(T& value) : value(value) {}
  T& value;
};

}  // namespace stand_in

template <typename Board = Grid<char> >
int scoreBoard(stand_in::Argument<Grid<char> > board, stand_in::Argument<Lexicon> lex) {
  return scoreBoard(std::reference_wrapper<Board>(board.value), std::ref(lex.value));
}
#endif
