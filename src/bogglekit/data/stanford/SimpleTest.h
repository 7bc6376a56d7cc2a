// The test macros, made so that a student's tests compile and never run.
#pragma once

// In angle brackets, so that a build with the real collections takes those.
#include <error.h>
#include <set.h>
#include <strlib.h>
#include <timer.h>

#include <iomanip>

#define STAND_IN_JOIN(a, b) a##b
#define STAND_IN_TEST_NAME(number) STAND_IN_JOIN(standInTest, number)

// A test is an inline function that nothing calls. The compiler emits no code for it, so what it
// calls need not be defined.
#define STAND_IN_TEST [[maybe_unused]] static inline void STAND_IN_TEST_NAME(__COUNTER__)()
#define PROVIDED_TEST(...) STAND_IN_TEST
#define STUDENT_TEST(...) STAND_IN_TEST
#define AUTOGRADER_TEST(...) STAND_IN_TEST
#define MANUAL_TEST(...) STAND_IN_TEST
#define ADD_TEST(...) STAND_IN_TEST

// A check drops its arguments unread, so they may hold anything, braces and commas too.
#define EXPECT(...) static_cast<void>(0)
#define EXPECT_EQUAL(...) static_cast<void>(0)
#define EXPECT_NOT_EQUAL(...) static_cast<void>(0)
#define EXPECT_LESS_THAN(...) static_cast<void>(0)
#define EXPECT_LESS_THAN_OR_EQUAL_TO(...) static_cast<void>(0)
#define EXPECT_GREATER_THAN(...) static_cast<void>(0)
#define EXPECT_GREATER_THAN_OR_EQUAL_TO(...) static_cast<void>(0)
#define EXPECT_ERROR(...) static_cast<void>(0)
#define EXPECT_NO_ERROR(...) static_cast<void>(0)
#define EXPECT_COMPLETES_IN(...) static_cast<void>(0)
#define SHOW_ERROR(...) static_cast<void>(0)
#define TIME_OPERATION(...) static_cast<void>(0)

inline void addDetail(const std::string&) {}
inline void reportFailure(const std::string&, std::size_t = 0) {}

// For a student's own main().
enum Choice { NO_TESTS, SELECTED_TESTS, ALL_TESTS };
enum Where { CONSOLE_ONLY, WINDOW_ONLY, CONSOLE_AND_WINDOW };
inline bool runSimpleTests(Choice, Where = CONSOLE_AND_WINDOW) { return false; }
inline bool runSimpleTests(const std::string&, Where = CONSOLE_AND_WINDOW) { return false; }
