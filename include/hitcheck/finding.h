#pragma once

#include <string>

namespace hitcheck {

enum class Severity { note, warning, error };

/// Something worth telling the user, whatever format shows it. All text is UTF-8.
struct Finding {
  std::string rule;  ///< Stable and kebab-case.
  Severity severity = Severity::error;
  std::string message;
  std::string hint;   ///< What to do about it.
  std::string file;   ///< Relative to the root, with forward slashes.
  int line = 0;       ///< From 1; 0 where it does not apply.
  int column = 0;     ///< From 1, in code points; 0 where it does not apply.
  std::string row;    ///< The table row's name, or empty.
  std::string field;  ///< Such as `AttackData[0].HitBoxData.Radius`, or empty.

  std::string excerpt;  ///< The source line, shortened if it is long; may be empty.
  int caret = 0;        ///< How many code points of `excerpt` come before `column`.

  /// Findings that share this text are printed as one message that begins with it.
  std::string group;
  std::string example;     ///< This finding in a few words, for that message.
  std::string short_hint;  ///< Where `hint` weighs several fixes: the one to try first.
};

}  // namespace hitcheck
