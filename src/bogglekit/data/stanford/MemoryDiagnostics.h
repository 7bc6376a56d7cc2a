// The macro that has a student's tests count allocations. Those tests never run here.
#pragma once

#define TRACK_ALLOCATIONS_OF(...) static_assert(true)
