// A text file in memory, which turns byte offsets into lines and columns.
#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "core/encoding.h"
#include "core/files.h"
#include "core/text.h"

namespace hitcheck {

class Source {
 public:
  /// `label` names text that is not the content of `file`, such as a command-line value.
  Source(FileRef file, DecodedText decoded, const std::string& label = {});

  /// For a binary file. It has no text, and every place in it is the file as a whole.
  explicit Source(FileRef file);

  [[nodiscard]] const FileRef& file() const { return file_; }
  [[nodiscard]] const std::string& name() const { return name_; }
  /// A NUL follows it.
  [[nodiscard]] std::string_view text() const { return decoded_.text; }
  [[nodiscard]] Encoding encoding() const { return decoded_.encoding; }

  /// LF, CRLF and CR each end a line. Takes constant time, however long the line is.
  [[nodiscard]] Place place(std::size_t offset) const;

  /// For text that the user never saw, in which a line and column would mean nothing.
  void stand_for(Place origin) { origin_ = std::move(origin); }

  /// Throws InputError unless the text is well-formed Unicode. `legacy_hint` is the fix for text in
  /// a legacy code page.
  void require_unicode(std::string_view legacy_hint = "Save it as UTF-8.") const;

 private:
  struct Position {
    std::uint32_t line = 1;
    std::uint32_t column = 1;
  };
  [[nodiscard]] Position advance(Position position, std::size_t from, std::size_t to) const;

  FileRef file_;
  std::string name_;
  DecodedText decoded_;
  std::size_t first_invalid_ = find_invalid_utf8(decoded_.text);
  std::optional<Place> origin_;
  mutable std::once_flag indexed_;
  mutable std::vector<Position> checkpoints_;
};

using SourcePtr = std::shared_ptr<const Source>;

/// Reads and decodes a file, without yet requiring it to be Unicode.
SourcePtr load_source(const FileRef& file);

/// JSON that we made from a flag, or from a part of a file. Every place in it is `origin`.
SourcePtr source_made_from(std::string text, const Place& origin, const FileRef& beside);

/// Text that came from no file. Paths in it are relative to the folder of `beside`.
SourcePtr source_from_text(std::string text, const std::string& label, const FileRef& beside = {});

}  // namespace hitcheck
