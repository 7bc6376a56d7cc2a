// The starter's declarations for the recursion assignment, which held Boggle in some terms.
#pragma once

#include <queue.h>

#include "backtracking.h"
#include "gwindow.h"

int factorial(int n);
double power(int base, int exponent);
double iterativePower(int base, int exponent);

bool isBalanced(std::string text);
std::string operatorsFrom(std::string text);
std::string operatorsOnly(std::string text);
bool operatorsAreMatched(std::string operators);
bool checkOperators(std::string operators);

void fillBlackTriangle(GWindow& window, GPoint a, GPoint b, GPoint c);
int drawSierpinskiTriangle(GWindow& window, GPoint a, GPoint b, GPoint c, int order);
void runInteractiveDemo();

Queue<int> merge(Queue<int> a, Queue<int> b);
Queue<int> binaryMerge(Queue<int> a, Queue<int> b);
Queue<int> multiMerge(Vector<Queue<int>>& queues);
Queue<int> naiveMultiMerge(Vector<Queue<int>>& queues);
Queue<int> recMultiMerge(Vector<Queue<int>>& queues);
