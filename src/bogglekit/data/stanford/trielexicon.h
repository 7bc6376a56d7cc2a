// TrieLexicon, the name that recent versions of the library give to the class behind Lexicon.
#pragma once

#include "lexicon.h"
