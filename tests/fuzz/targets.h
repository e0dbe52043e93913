// Each parser that we wrote, on any bytes. libFuzzer drives these, and the tests replay its seeds.
#pragma once

#include <string>
#include <string_view>

namespace hitcheck::test {

/// What is wrong if the bytes end in anything but a result or a proper refusal; else empty.
std::string fuzz_once(std::string_view target, std::string_view bytes);

}  // namespace hitcheck::test
