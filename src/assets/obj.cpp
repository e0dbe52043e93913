#include "assets/obj.h"

#include <set>
#include <utility>

#include <fmt/core.h>

#include "assets/collision_names.h"
#include "assets/face_groups.h"
#include "core/numbers.h"
#include "core/setting.h"
#include "core/text.h"
#include "core/wording.h"

namespace hitcheck {
namespace {

/// Statements that say nothing about solid geometry. The last two are OpenSubdiv's tags and
/// tinyobjloader's skin weights.
constexpr std::array<std::string_view, 22> ignored{
    "vt",        "vn",     "vp",     "s",   "l",     "p",        "mg",       "usemtl",
    "mtllib",    "usemap", "maplib", "lod", "bevel", "c_interp", "d_interp", "shadow_obj",
    "trace_obj", "ctech",  "stech",  "csh", "t",     "vw"};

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

/// Whether an object's groups name its parts better than it does. Blender's only give its
/// materials, as `Object_Mesh_Material`. An object that has a collision name, or that one of its
/// groups stands for, needs its own name.
bool has_named_parts(const PlacedMesh& object) {
  if (is_collision_name(object.name)) return false;
  std::set<std::string_view> parts;
  for (const FaceRun& run : object.groups) {
    if (run.names.empty()) continue;
    if (std::ranges::count(keys_replaced_by(run.names.front()), collision_key(object.name)) != 0)
      return false;
    parts.insert(run.names.front());
  }
  return parts.size() > 1 && !std::ranges::all_of(parts, [&](std::string_view part) {
           return part.starts_with(object.name + '_');
         });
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
  /// An `o` or `g` statement, or the start of the file, and the faces from `first` to the next.
  struct Heading {
    bool is_object = false;
    std::string object;
    std::vector<std::string> groups;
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
    if (keyword == "o") return read_object();
    if (keyword == "g") return read_groups();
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

  [[nodiscard]] std::string heading_name() const {
    constexpr std::size_t longest = 256;  // Each later heading copies it.
    if (words_.size() == 1) return {};
    return printable(
        shorten({words_[1].data(), words_.back().data() + words_.back().size()}, longest));
  }

  /// A group that is opened before an object goes on through it and the next ones. One that is
  /// opened inside an object ends with it, as exporters write no `g` for an object with no groups.
  void read_object() {
    if (group_start_ == all_.faces.size()) group_holds_objects_ = true;
    headings_.push_back(
        {true, heading_name(),
         group_holds_objects_ ? headings_.back().groups : std::vector<std::string>(),
         all_.faces.size()});
  }

  /// The format puts the faces in a group for each word, but many exporters mean one name with
  /// spaces. So both are kept.
  void read_groups() {
    std::vector<std::string> names;
    const std::string whole = heading_name();
    if (!whole.empty()) names.push_back(whole);
    for (const std::string_view word : split(whole, ' ')) {
      if (!word.empty() && word != whole) names.emplace_back(word);
    }
    headings_.push_back({false, headings_.back().object, std::move(names), all_.faces.size()});
    group_start_ = all_.faces.size();
    group_holds_objects_ = false;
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
    Mesh mesh = *mesh_of_faces(all_, std::span(all_.faces).subspan(first, last - first));
    for (Mesh::Face& face : mesh.faces)
      std::swap(face[1], face[2]);  // Swapping Y and Z mirrored it.
    return std::make_shared<const Mesh>(std::move(mesh));
  }

  [[nodiscard]] SceneFile assemble() const {
    const bool has_objects = std::ranges::any_of(headings_, &Heading::is_object);
    std::vector<PlacedMesh> meshes;
    std::vector<FaceRun> runs;
    std::size_t first = 0;
    for (std::size_t i = 0; i < headings_.size(); ++i) {
      const Heading& heading = headings_[i];
      const bool is_last = i + 1 == headings_.size();
      const std::size_t last = is_last ? all_.faces.size() : headings_[i + 1].first;
      if (last > heading.first) runs.push_back({last - heading.first, heading.groups});
      if (runs.empty() || (has_objects && !is_last && !headings_[i + 1].is_object)) continue;
      meshes.push_back({has_objects || heading.groups.empty() ? heading.object : heading.groups[0],
                        mesh_of(std::exchange(first, last), last),
                        {},
                        std::exchange(runs, {})});
    }
    if (meshes.size() == 1 && has_named_parts(meshes[0]))
      meshes = split_off(meshes[0], [](const FaceRun& /*run*/) { return true; });
    return {.meshes = split_by_collision(std::move(meshes)), .unit = unit_};
  }

  const Source& source_;
  std::string_view text_;
  double unit_;
  std::size_t at_ = 0;
  std::vector<std::string_view> words_;
  std::vector<std::uint32_t> corners_;
  Mesh all_;
  std::vector<Heading> headings_{Heading()};
  std::size_t group_start_ = 0;  // The first face after the last `g`.
  bool group_holds_objects_ = false;
};

}  // namespace

SceneFile read_obj(const SourcePtr& source, double unit) {
  return ObjReader(*source, unit).read();
}

}  // namespace hitcheck
