// Files compiled into the program, so that it needs no data folder. CMakeLists.txt lists them.
#pragma once

#include <string_view>

namespace hitcheck::embedded {

std::string_view regular_font();
std::string_view bold_font();
std::string_view east_asian_font();  ///< Empty if none was found at build time.
std::string_view none_preset();
std::string_view sonheim_preset();
std::string_view results_page();
std::string_view explorer_page();
std::string_view explorer_script();
std::string_view rule_manual();   ///< docs/rules.md.
std::string_view glossary();      ///< docs/glossary.md.
std::string_view example_game();  ///< Each file's path and content, each ended by a NUL.

}  // namespace hitcheck::embedded
