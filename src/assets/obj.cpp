#include "assets/obj.h"

#include <unordered_map>
#include <utility>

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/setting.h"
#include "core/text.h"
#include "core/wording.h"

namespace hitcheck {
namespace {

/// Statements that say nothing about solid geometry.
constexpr std::array<std::string_view, 20> ignored{
    "vt",       "vn",         "vp",        "s",      "l",     "p",     "mg",
    "usemtl",   "mtllib",     "usemap",    "maplib", "lod",   "bevel", "c_interp",
    "d_interp", "shadow_obj", "trace_obj", "ctech",  "stech", "csh"};

/// Curves, and the settings of curves and surfaces.
constexpr std::array<std::string_view, 15> free_form{"cstype", "deg",  "bmat", "step", "curv",
                                                     "curv2",  "parm", "trim", "hole", "scrv",
                                                     "sp",     "con",  "end",  "cdc",  "res"};

/// All but the first are the patches of the format's version 2.11.
constexpr std::array<std::string_view, 4> surfaces{"surf", "bsp", "bzp", "cdp"};

/// Without the NUL with which ZBrush ends a file, or the end-of-file mark of DOS. A run of NULs
/// stays, as it is what is left of a write that was broken off.
std::string_view without_end_mark(std::string_view text) {
  const std::size_t last = text.find_last_not_of(" \t\r\n");
  const bool marked =
      last != std::string_view::npos && (text[last] == '\0' || text[last] == '\x1A');
  return marked ? text.substr(0, last) : text;
}

class ObjReader {
 public:
  ObjReader(const Source& source, double unit)
      : source_(source), text_(without_end_mark(source.text())), unit_(unit) {}

  SceneFile read() {
    while (at_ < text_.size()) {
      split_statement();
      if (!words_.empty()) read_statement();
    }
    return assemble();
  }

 private:
  /// The faces from `first` on belong to this name, until the next.
  struct Heading {
    std::string name;
    std::size_t first = 0;
  };

  [[noreturn]] void fail(std::string_view word, std::string message, std::string hint) const {
    throw InputError(rules::bad_asset,
                     source_.place(static_cast<std::size_t>(word.data() - text_.data())),
                     std::move(message), std::move(hint));
  }

  [[nodiscard]] std::size_t end_of(std::string_view stops) const {
    return std::min(text_.find_first_of(stops, at_), text_.size());
  }

  /// Collects the words of one line, and of the next too after a backslash.
  void split_statement() {
    words_.clear();
    while (at_ < text_.size()) {
      const char next = text_[at_];
      if (is_space(next)) {
        ++at_;
        if (next != '\n' && next != '\r') continue;
        if (words_.empty() || !continues(words_.back())) return;
        words_.back().remove_suffix(1);
        if (words_.back().empty()) words_.pop_back();
        if (next == '\r' && text_.substr(at_).starts_with('\n')) ++at_;
      } else if (next == '#' && !(words_.size() == 1 && is_heading())) {
        at_ = end_of("\r\n");
      } else {
        const std::size_t start = std::exchange(at_, end_of(" \t\r\n"));
        words_.push_back(text_.substr(start, at_ - start));
      }
    }
  }

  /// A path or a name may end in a backslash of its own.
  [[nodiscard]] bool continues(std::string_view last) const {
    return last == "\\" || (last.ends_with('\\') && (words_[0] == "v" || words_[0] == "f"));
  }

  [[nodiscard]] bool is_heading() const { return words_[0] == "o" || words_[0] == "g"; }

  void read_statement() {
    const std::string_view keyword = words_[0];
    if (keyword == "v") return read_vertex();
    if (keyword == "f" || keyword == "fo") return read_face();
    if (is_heading()) return read_heading(keyword == "o" ? objects_ : groups_);
    if (std::ranges::count(surfaces, keyword) != 0) {
      fail(keyword, "the file has a free-form surface", "Convert it to polygons when exporting.");
    }
    if (keyword == "call") {
      fail(keyword, "the file calls another file, which hitcheck does not follow",
           "Export the whole level as one file.");
    }
    // Files that were joined may keep a DOS end-of-file mark between them.
    if (keyword != "\x1A" &&
        std::ranges::count(ignored, keyword) + std::ranges::count(free_form, keyword) == 0) {
      fail(keyword, quote(keyword) + " starts no OBJ statement",
           "The file is damaged or is not Wavefront OBJ. Export it again.");
    }
  }

  void read_heading(std::vector<Heading>& headings) {
    std::string name;
    if (words_.size() > 1)
      name.assign(words_[1].data(), words_.back().data() + words_.back().size());
    headings.push_back({printable(name), all_.faces.size()});
  }

  void require_three(std::string_view what, std::string_view parts) const {
    if (words_.size() >= 4) return;
    fail(words_[0],
         fmt::format("a {} needs 3 {}, and this one has {}", what, parts, words_.size() - 1),
         "The file may have been cut short. Export it again.");
  }

  void read_vertex() {
    require_three("vertex", "coordinates");
    const auto coordinate = [&](std::string_view word) {
      const auto value = parse_number(word);
      if (!value) {
        fail(word, quote(word) + " is not a finite number",
             word.find(',') == std::string_view::npos ? "Repair the vertex and export again."
                                                      : "Export with a point as the decimal mark.");
      }
      if (std::abs(*value * unit_) > Bounds::largest) {
        fail(word, "the vertex lies more than 10,000 km out",
             "Check the vertex, and the level's unit.");
      }
      return *value * unit_;
    };
    const Vec3 y_up{coordinate(words_[1]), coordinate(words_[2]), coordinate(words_[3])};
    all_.vertices.push_back({y_up.x, y_up.z, y_up.y});
  }

  void read_face() {
    require_three("face", "corners");
    const auto count = static_cast<std::int64_t>(all_.vertices.size());
    corners_.clear();
    for (const std::string_view word : std::span(words_).subspan(1)) {
      const auto number = parse_integer(word.substr(0, word.find('/')));
      if (!number || *number == 0 || *number > count || *number < -count) {
        fail(word,
             fmt::format("the corner {} names none of the {} before it", quote(word),
                         counted(all_.vertices.size(), "vertex", "vertices")),
             "Vertices count from 1. The file may be damaged; export it again.");
      }
      corners_.push_back(static_cast<std::uint32_t>(*number > 0 ? *number - 1 : count + *number));
    }
    all_.add_polygon(corners_);
  }

  [[nodiscard]] MeshPtr mesh_of(std::size_t first, std::size_t last) const {
    Mesh mesh;
    std::unordered_map<std::uint32_t, std::uint32_t> renumbered;
    for (Mesh::Face face : std::span(all_.faces).subspan(first, last - first)) {
      for (std::uint32_t& corner : face) {
        const auto [entry, is_new] = renumbered.try_emplace(corner, mesh.vertices.size());
        if (is_new) mesh.vertices.push_back(all_.vertices[corner]);
        corner = entry->second;
      }
      std::swap(face[1], face[2]);  // Swapping Y and Z mirrored it.
      mesh.faces.push_back(face);
    }
    return std::make_shared<const Mesh>(std::move(mesh));
  }

  [[nodiscard]] SceneFile assemble() const {
    const std::vector<Heading>& headings = objects_.size() > 1 ? objects_ : groups_;
    SceneFile model{.unit = unit_};
    for (std::size_t i = 0; i < headings.size(); ++i) {
      const std::size_t last = i + 1 < headings.size() ? headings[i + 1].first : all_.faces.size();
      if (last > headings[i].first)
        model.meshes.push_back({headings[i].name, mesh_of(headings[i].first, last), {}});
    }
    return model;
  }

  const Source& source_;
  std::string_view text_;
  double unit_;
  std::size_t at_ = 0;
  std::vector<std::string_view> words_;
  std::vector<std::uint32_t> corners_;
  Mesh all_;
  std::vector<Heading> objects_{Heading()};
  std::vector<Heading> groups_{Heading()};
};

}  // namespace

SceneFile read_obj(const SourcePtr& source, double unit) {
  return ObjReader(*source, unit).read();
}

}  // namespace hitcheck
