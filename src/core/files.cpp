#include "core/files.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <set>

#include <fmt/core.h>

#include "core/platform.h"
#include "core/text.h"
#include "core/wording.h"

namespace hitcheck {
namespace {

constexpr std::size_t read_piece_size = 131'072;
constexpr std::size_t most_names_compared = 500;

bool present(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(path, ignored);
}

std::string system_message() {
  return std::generic_category().message(errno);
}

/// Links are followed last, so that a file keeps its own name if it has one below the top.
class FolderWalk {
 public:
  FolderWalk(const FileRef& top, const std::function<bool(const fs::path&)>& enter,
             std::vector<Finding>* skipped)
      : root_(top.root), real_top_(real_path(top.path)), enter_(enter), skipped_(skipped) {
    list(top.path, real_top_);
    while (!links_.empty()) follow(links_.extract(links_.begin()).value());
  }

  std::vector<FileRef> files;

 private:
  void list(const fs::path& folder, const fs::path& real) {
    if (!listed_.insert(real).second) return;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error))
      add(*entry, real);
    if (!error) return;
    const InputError fault(rules::unreadable_file, FileRef{folder, root_}.place(),
                           "cannot list the folder: " + error.message(), "Check its permissions.");
    if (skipped_ == nullptr) throw InputError(fault);
    skipped_->push_back(fault.finding());
  }

  void add(const fs::directory_entry& entry, const fs::path& real_folder) {
    std::error_code ignored;
    if (entry.is_regular_file(ignored)) return files.push_back({entry.path(), root_});
    if (to_utf8(entry.path().filename()).starts_with('.') || !enter_(entry.path())) return;
    if (is_link(entry)) {
      links_.insert(entry.path());
    } else if (entry.is_directory(ignored)) {
      list(entry.path(), real_folder / entry.path().filename());
    }
  }

  void follow(const fs::path& link) {
    const fs::path real = real_path(link);
    const bool leads_up = real != real_top_ && lies_in(real_top_, real);
    if (is_folder(link) && !leads_up) return list(link, real);
    if (skipped_ != nullptr && (leads_up || !present(link)))
      skipped_->push_back(make_finding(
          rules::skipped_file, FileRef{link, root_}.place(),
          leads_up ? "this link is not followed, because it leads above the folder that is searched"
                   : "this link leads nowhere",
          leads_up ? "To include what is there, name that folder too." : "Mend it, or remove it."));
  }

  fs::path root_;
  fs::path real_top_;
  const std::function<bool(const fs::path&)>& enter_;
  std::vector<Finding>* skipped_;
  std::set<fs::path> listed_;
  std::set<fs::path> links_;
};

}  // namespace

fs::path path_from_utf8(std::string_view text) {
  return std::u8string(text.begin(), text.end());
}

std::string to_utf8(const fs::path& path) {
  const std::u8string text = generic_text(path);
  return {text.begin(), text.end()};
}

fs::path normal_path(const fs::path& path) {
  fs::path result = full_path(path.empty() ? "." : path);
  return result.has_filename() ? result : result.parent_path();
}

fs::path within(const fs::path& folder, std::string_view name) {
  return folder == "." ? path_from_utf8(name) : folder / path_from_utf8(name);
}

bool lies_in(const fs::path& file, const fs::path& folder) {
  return std::mismatch(folder.begin(), folder.end(), file.begin(), file.end()).first ==
         folder.end();
}

bool FoldersWithEnding::includes(const fs::path& folder) {
  const auto [known, is_new] = known_.try_emplace(folder);
  if (is_new) known->second = holds_file_ending(folder, ending_);
  return known->second;
}

FileRef FileRef::from_argument(const fs::path& path, const fs::path& root) {
  return ArgumentFinder().find(path, root);
}

FileRef ArgumentFinder::find(const fs::path& path, const fs::path& root) {
  for (const fs::path* given : {&path, &root}) {
    if (given->empty() ? given == &root : present(normal_path(*given))) continue;
    throw InputError(rules::unreadable_file, {.file = to_utf8(*given)},
                     "there is no such file or folder", missing_file_hint(normal_path(*given)));
  }
  const fs::path input = normal_path(path);
  if (!root.empty()) return {input, normal_path(root)};
  const fs::path own_folder = is_folder(input) ? input : input.parent_path();
  auto found = folder_above(own_folder, [](const fs::path& folder) {
    return present(folder / "hitcheck.json") || present(folder / ".git");
  });
  if (!found) {
    found = folder_above(own_folder,
                         [&](const fs::path& folder) { return projects_.includes(folder); });
  }
  if (!found) {
    found = folder_above(own_folder, [](const fs::path& folder) {
      return present(folder / ".p4config") || present(folder / ".p4ignore") ||
             present(folder / "p4config.txt");
    });
  }
  return {input, found.value_or(own_folder)};
}

FileRef FileRef::beside(std::string_view relative) const {
  std::string text(relative);
  std::ranges::replace(text, '\\', '/');
  // Joined to a folder, a network share's path would take that folder's drive.
  const fs::path named = path_from_utf8(text);
  return {normal_path(text.starts_with("//") ? named : path.parent_path() / named), root};
}

std::string FileRef::shown() const {
  const fs::path relative = path.lexically_relative(root);
  // There is no relative path to another drive.
  return to_utf8(relative.empty() ? path.filename() : relative);
}

std::string FileRef::extension() const {
  return lower(to_utf8(path.extension()));
}

bool is_file(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

bool is_folder(const fs::path& path) {
  std::error_code ignored;
  return fs::is_directory(path, ignored);
}

bool holds_file_ending(const fs::path& folder, std::string_view ending) {
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    if (lower(to_utf8(entry->path().filename())).ends_with(ending)) return true;
  }
  return false;
}

std::optional<fs::path> folder_above(const fs::path& folder,
                                     const std::function<bool(const fs::path&)>& fits) {
  for (fs::path at = folder;; at = at.parent_path()) {
    if (fits(at)) return at;
    if (at == at.parent_path()) return std::nullopt;
  }
}

std::optional<fs::path> repository_above(const fs::path& folder) {
  return folder_above(folder, [](const fs::path& at) { return present(at / ".git"); });
}

std::string path_in_repository(const fs::path& folder) {
  const auto top = repository_above(folder);
  return !top || top == folder ? "" : to_utf8(folder.lexically_relative(*top));
}

std::string missing_file_hint(const fs::path& path) {
  fs::path missing = path;
  while (missing.has_relative_path() && !present(missing.parent_path())) {
    missing = missing.parent_path();
  }
  std::vector<std::string> names;
  std::error_code error;
  for (fs::directory_iterator entry(missing.parent_path(), error);
       !error && entry != fs::directory_iterator(); entry.increment(error)) {
    // A batch may miss a file in each of its scenarios, and they may all lie in this folder.
    if (names.size() == most_names_compared) {
      names.clear();
      break;
    }
    names.push_back(to_utf8(entry->path().filename()));
  }
  std::ranges::sort(names);
  const std::string name = to_utf8(missing.filename());
  if (const auto meant = likely_meant(name, names)) {
    return fmt::format("Did you mean {} for {}?", quote(*meant), quote(name));
  }
  return fmt::format("Check the path: nothing is named {} there.", quote(name));
}

std::string read_bytes(const FileRef& file, std::uintmax_t most) {
  const auto unreadable = [&](std::string message, std::string hint) {
    return InputError(rules::unreadable_file, file.place(), std::move(message), std::move(hint));
  };
  if (!present(file.path)) throw unreadable("no such file", missing_file_hint(file.path));
  if (!is_file(file.path)) throw unreadable("this is not a file", "Name a file, not a folder.");
  std::error_code error;
  const std::uintmax_t size = std::min(fs::file_size(file.path, error), most);
  if (!error && size > max_file_size) {
    throw unreadable("the file is larger than the limit of 2 GB", "Split it.");
  }
  std::ifstream stream(file.path, std::ios::binary);
  const std::string::size_type wanted = error ? 0 : size;
  std::string bytes;
  bytes.reserve(wanted);
  const std::jthread mapping = map_pages_ahead(bytes.data(), wanted);
  // A string zeroes what it grows by. In pieces, that and the copy over it stay in the cache.
  while (stream && bytes.size() < wanted) {
    const std::size_t start = bytes.size();
    bytes.resize(std::min(start + read_piece_size, wanted));
    stream.read(bytes.data() + start, static_cast<std::streamsize>(bytes.size() - start));
  }
  if (error || !stream) {
    throw unreadable("cannot read the file: " + system_message(),
                     "Check its permissions, and that no other program has locked it.");
  }
  if (bytes.starts_with("version https://git-lfs.github.com/spec/")) {
    throw unreadable("this is a Git LFS pointer, not the file itself", "Run `git lfs pull`.");
  }
  return bytes;
}

void write_whole(const fs::path& path, std::string_view bytes) {
  write_together(std::array{FileContent{path, bytes}});
}

void replace_file(const FileRef& file, std::string_view bytes) {
  const fs::path target = real_path(file.path);
  const fs::perms permissions = fs::status(target).permissions();
  // Renaming would replace it all the same, behind the back of a system such as Perforce.
  if ((permissions & fs::perms::owner_write) == fs::perms::none)
    throw InputError(rules::unwritable_file, file.place(), "the file is read-only",
                     "Check it out, or make it writable.");
  write_together(std::array{FileContent{target, bytes, permissions}});
}

void write_together(std::span<const FileContent> files) {
  const auto temporary = [](fs::path path) { return path += ".hitcheck-partial"; };
  const auto fail = [&](const fs::path& path, const std::string& cause) {
    std::error_code ignored;
    for (const FileContent& file : files) fs::remove(temporary(file.path), ignored);
    throw InputError(rules::unwritable_file, {.file = to_utf8(path)}, "cannot write: " + cause,
                     "Check that the folder is writable and that the disk has room.");
  };
  std::error_code error;
  for (const auto& [path, bytes, permissions] : files) {
    if (path.has_parent_path()) fs::create_directories(path.parent_path(), error);
    if (error) fail(path, error.message());
    std::ofstream stream(temporary(path), std::ios::binary | std::ios::trunc);
    stream.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    stream.close();
    if (!stream) fail(path, system_message());
    if (permissions) fs::permissions(temporary(path), *permissions, error);
    if (error) fail(path, error.message());
  }
  for (const FileContent& file : files) {
    fs::rename(temporary(file.path), file.path, error);
    if (error) fail(file.path, error.message());
  }
}

std::vector<FileRef> files_below(const FileRef& folder,
                                 const std::function<bool(const fs::path&)>& enter,
                                 std::vector<Finding>* skipped) {
  std::vector<FileRef> files = FolderWalk(folder, enter, skipped).files;
  std::vector<std::pair<std::string, FileRef*>> order;
  order.reserve(files.size());
  for (FileRef& file : files) order.emplace_back(to_utf8(file.path), &file);
  std::ranges::sort(order);
  std::vector<FileRef> sorted;
  sorted.reserve(files.size());
  for (const auto& [name, file] : order) sorted.push_back(std::move(*file));
  return sorted;
}

}  // namespace hitcheck
