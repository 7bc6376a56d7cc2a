// The name GWindow, for the declarations in the starter's recursion.h. Nothing can be drawn.
#pragma once

#include <grid.h>
#include <gtypes.h>
#include <set.h>

class GWindow;
