// Stands for the console window. Here cin and cout are the standard streams.
#pragma once

#include <iostream>
#include <string>

// There is no window, and nobody to wait for.
inline void clearConsole() {}
inline void pause(double) {}
