#include "load/animation/socket_tracks.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/setting.h"
#include "core/wording.h"
#include "tables/csv_layout.h"
#include "unreal/names.h"

namespace hitcheck {
namespace {

constexpr std::array<std::string_view, 8> track_columns{"time", "socket", "x",   "y",
                                                        "z",    "pitch",  "yaw", "roll"};
constexpr std::size_t needed_columns = 5;

using RecordedSockets = std::map<std::string, std::map<double, std::pair<Vec3, Quat>>>;

/// A slip in a name makes a socket of a few keys, which another lacks. That one has a like name, or
/// with those keys has the times of a third.
std::optional<std::string> socket_meant_by(const std::string& name,
                                           const RecordedSockets& sockets) {
  const auto& own = sockets.at(name);
  for (const auto& other : sockets) {
    const auto& keys = other.second;
    if (2 * own.size() > keys.size() ||
        std::ranges::any_of(own, [&](const auto& key) { return keys.contains(key.first); }))
      continue;
    const auto has_both = [&](const auto& third) {
      return third.second.size() == own.size() + keys.size() &&
             std::ranges::all_of(own,
                                 [&](const auto& key) { return third.second.contains(key.first); });
    };
    if (likely_meant(name, {&other.first, 1}) || std::ranges::any_of(sockets, has_both))
      return other.first;
  }
  return std::nullopt;
}

class TrackReader {
 public:
  TrackReader(const Loader& loader, const FileRef& file)
      : source_(loader.source(file)), layout_(detect_csv_layout(source_->text())) {
    for (std::size_t i = layout_.header.size(); i-- > 0;) {
      const std::string_view name = layout_.header[i].text(buffer_);
      // A unit in brackets is a remark: "time (s)".
      const auto* known =
          std::ranges::find(track_columns, field_key(name.substr(0, name.find_first_of("(["))));
      if (known != track_columns.end())
        places_[static_cast<std::size_t>(known - track_columns.begin())] = i;
    }
  }

  [[nodiscard]] bool has_time_and_socket() const { return places_[0] && places_[1]; }

  SceneFile read(double unit) {
    source_->require_unicode();
    // Some of the three angles, but not all, is a slip.
    const bool turned = places_[5] || places_[6] || places_[7];
    for (std::size_t i = 0; i < (turned ? track_columns.size() : needed_columns); ++i) {
      if (!places_[i])
        fail(0, "there is no column " + quote(track_columns[i]),
             "The first line must be: time,socket,x,y,z,pitch,yaw,roll");
    }
    RecordedSockets sockets;
    std::map<std::string, std::size_t> first_rows;
    std::map<std::string, std::string> spellings;
    CsvReader reader(source_->text(), layout_.separator, layout_.header.front().offset);
    for (reader.next(record_); reader.next(record_);) {
      if (filled_width(record_) > layout_.header.size())
        fail(record_.back().offset, "the row has more cells than the header",
             "Use a point for decimals.");
      // Unreal's names ignore case, so a socket goes by its first spelling.
      const std::string written(trim(cell(1).text(buffer_)));
      const std::string& name = spellings.try_emplace(lower(written), written).first->second;
      first_rows.try_emplace(name, cell(1).offset);
      const std::pair key{
          Vec3{number(2), number(3), number(4)} * unit,
          turned ? quat_of(axes_of(Rotator{number(5), number(6), number(7)})) : Quat()};
      if (!sockets[name].emplace(number(0), key).second)
        fail(cell(0).offset, quote(name) + " has two keys at this time",
             "Keep one, or record times with more digits.");
    }
    for (const auto& [name, offset] : first_rows) {
      if (const auto meant = socket_meant_by(name, sockets))
        fail(offset,
             fmt::format("the socket {} has only {}, where {} has none", quote(name),
                         counted(sockets[name].size(), "key"), quote(*meant)),
             fmt::format("Did you mean {}? If not, record both at the same times.", quote(*meant)));
    }
    SceneFile scene{.clips = {{source_->file().stem()}}};
    for (const auto& [name, keys] : sockets) {
      NodeMotion motion{{}, {}};
      for (const auto& [time, key] : keys) {
        motion.translation.times.push_back(time);
        motion.translation.values.push_back(key.first);
        motion.rotation.values.push_back(key.second);
      }
      motion.rotation.times = motion.translation.times;
      scene.clips[0].duration = std::max(scene.clips[0].duration, motion.last_key());
      scene.clips[0].motions[scene.nodes.size()] = std::move(motion);
      scene.nodes.push_back({name});
    }
    if (scene.nodes.empty()) fail(0, "the file has no keys", "Record the sockets again.");
    return scene;
  }

 private:
  [[noreturn]] void fail(std::size_t offset, std::string message, std::string hint) const {
    throw InputError(rules::bad_asset, source_->place(offset), std::move(message), std::move(hint));
  }

  [[nodiscard]] const CsvCell& cell(std::size_t column) const {
    const std::size_t index = places_[column].value_or(0);
    if (index >= record_.size() || record_[index].blank())
      fail(record_.front().offset, fmt::format("the row has no {}", track_columns[column]),
           "Fill it in. The file may be cut short.");
    return record_[index];
  }

  double number(std::size_t column) {
    const std::string text(trim(cell(column).text(buffer_)));
    const auto value = parse_number(layout_.columns[places_[column].value_or(0)].decimal_comma
                                        ? with_decimal_point(text).value_or(text)
                                        : text);
    if (!value || std::abs(*value) > Bounds::largest)
      fail(cell(column).offset,
           fmt::format("{} must be a number, not {}", track_columns[column], quote(text)),
           "Write a finite number, with no unit.");
    return *value;
  }

  SourcePtr source_;
  CsvLayout layout_;
  std::array<std::optional<std::size_t>, track_columns.size()> places_;
  CsvRecord record_;
  std::string buffer_;
};

}  // namespace

bool holds_socket_tracks(const Loader& loader, const FileRef& file) {
  return file.extension() == ".csv" && TrackReader(loader, file).has_time_and_socket();
}

std::shared_ptr<const SceneFile> load_animation(const Loader& loader, const FileRef& file,
                                                std::optional<double> unit) {
  return file.extension() == ".csv"
             ? std::make_shared<const SceneFile>(TrackReader(loader, file).read(unit.value_or(1)))
             : load_scene_file(loader, file, ScenePart::animation, unit);
}

}  // namespace hitcheck
