// MemoryDiagnostics.h, under the path that earlier terms used.
#pragma once

#include "../MemoryDiagnostics.h"
