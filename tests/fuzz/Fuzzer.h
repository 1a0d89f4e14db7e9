#pragma once

#include <cstdint>
#include <string>

/// Each fuzzer defines what it does with an input.
void fuzz(const std::string &bytes);
