#include "assets/fbx/takes.h"

#include <utility>

#include <fmt/core.h>

#include "core/setting.h"

namespace hitcheck::fbx {
namespace {

constexpr Omission solo_layers{"solo layers play with all the others", bake_hint};
constexpr Omission opaque_layers{"base and override layers play at full weight", bake_hint};
constexpr Omission keyed_settings{"keys on the order of rotation or the inheritance are not played",
                                  bake_hint};
constexpr Omission lost_curves{
    "these clips are connected to curves or nodes that are not in the file", damage_hint};

/// FBX 2019.5 brought a coarser tick, which a file has unless its TCDefinition is 127.
double ticks_per_second_in(const RecordFile& file) {
  const Record* header = file.root().find("FBXHeaderExtension");
  const Record* flags = header == nullptr ? nullptr : header->find("OtherFlags");
  const bool coarse = flags != nullptr && file.number_in(*header, "FBXHeaderVersion") >= 1004 &&
                      file.number_in(*flags, "TCDefinition").value_or(127) != 127;
  return coarse ? 141'120'000 : 46'186'158'000;
}

std::optional<Term> term_named(std::string_view property) {
  const auto* found = std::ranges::find(term_names, property, &TermName::property);
  return found == term_names.end() ? std::nullopt : std::optional(found->term);
}

/// Of `d|Y` or `Y`. The curve of a single number counts as its X.
std::size_t component_named(std::string_view name) {
  return name.ends_with('Y') ? 1 : name.ends_with('Z') ? 2 : 0;
}

/// What the curves of a take have in common.
struct KeySummary {
  std::optional<Interval> time;  // From the first key to the last.
  bool goes_on = false;          // After the last key.
  bool leaves_rest = false;      // Some curve is more than one key at the rest pose.

  void add(const Channel& channel, Vec3 rest) {
    const std::array at_rest{rest.x, rest.y, rest.z};
    for (std::size_t i = 0; i < at_rest.size(); ++i) {
      const CurvePtr& curve = channel.curves[i];
      if (!curve) continue;
      const Interval own = curve->keyed_time();
      time = time ? Interval{std::min(time->low, own.low), std::max(time->high, own.high)} : own;
      goes_on = goes_on || curve->after.mode != Extrapolation::Mode::hold;
      leaves_rest =
          leaves_rest || own.size() > 0 || std::abs(curve->keys[0].value - at_rest[i]) > 1e-4;
    }
  }
};

class TakeReader {
 public:
  TakeReader(const Objects& objects, std::span<const ModelNode> nodes, Omissions& omissions)
      : objects_(objects), file_(objects.file()), omissions_(omissions) {
    for (const ModelNode& node : nodes) rests_[node.object] = &node.rest;
  }

  std::vector<Take> read() {
    if (const Record* list = file_.root().find("Takes")) {
      for (const Record& record : list->children) {
        if (record.name != "Take") continue;
        listed_.try_emplace(file_.text(record, 0), &record);
        if (file_.version() < 7000) keep(read_old_take(record), record);
      }
    }
    for (const Object* stack : objects_.of_type("AnimationStack"))
      keep(read_stack(*stack), *stack->record);
    return std::move(takes_);
  }

 private:
  /// FBX 7 repeats each take's times in the list that FBX 6 has.
  [[nodiscard]] Interval listed_time(std::string_view name) const {
    const auto found = listed_.find(name);
    const Record* times = found == listed_.end() ? nullptr : found->second->find("LocalTime");
    if (times == nullptr) return {};
    return {file_.number(*times, 0) / rate_, file_.number(*times, 1) / rate_};
  }

  [[nodiscard]] KeySummary summary_of(const Take& take) const {
    KeySummary keys;
    for (const auto& [model, drive] : take.drives) {
      for (const auto& [term, property] : term_names) {
        for (const auto& [layer, channel] : drive[term]) {
          keys.add(channel, rests_.at(model)->terms[term]);
          keys.add(layer->weight, layer->weight.unkeyed);
        }
      }
    }
    return keys;
  }

  void keep(Take take, const Record& record) {
    const KeySummary keys = summary_of(take);
    if (!keys.leaves_rest) return;
    if (take.time.size() <= 0) take.time = listed_time(take.name);
    if (take.time.size() <= 0) take.time = *keys.time;
    // An editor's timeline is often much longer than what was animated on it.
    if (!keys.goes_on) take.time.high = std::clamp(keys.time->high, take.time.low, take.time.high);
    constexpr double longest = 1e6;
    if (!(take.time.size() <= longest && std::abs(take.time.low) <= Bounds::largest))
      file_.fail(record, "a take lasts more than a million seconds");
    takes_.push_back(std::move(take));
  }

  /// Takes can share layers, and layers their curves, so a small file can have a great many.
  const std::vector<Link>& follow(const Object& from, const std::vector<Link>& links) {
    constexpr std::size_t most_links = 4'000'000;
    followed_ += links.size() + 1;
    if (followed_ > most_links)
      file_.fail(*from.record, fmt::format("the takes have more than {} connections", most_links));
    return links;
  }

  const Properties& properties_of(const Object& object) {
    auto found = properties_.find(&object);
    if (found == properties_.end())
      found = properties_.emplace(&object, objects_.properties(object)).first;
    return found->second;
  }

  Channel read_channel(const Object& curve_node, Vec3 rest) {
    const Properties& own = properties_of(curve_node);
    Channel channel{
        {own.number("d|X", rest.x), own.number("d|Y", rest.y), own.number("d|Z", rest.z)}};
    for (const auto& [part, property] : follow(curve_node, curve_node.parts)) {
      if (part->type != "AnimationCurve") continue;
      const auto [curve, is_new] = curves_.try_emplace(part);
      if (is_new) curve->second = read_curve(file_, *part->record, rate_);
      channel.curves.at(component_named(property)) = curve->second;
    }
    return channel;
  }

  std::shared_ptr<const Layer> read_layer(const Object& object, bool is_base) {
    const Properties& own = properties_of(object);
    Layer layer{static_cast<Layer::Blend>(own.choice("BlendMode", 3)),
                !own.flag("RotationAccumulationMode"),
                !own.flag("ScaleAccumulationMode"),
                {{own.number("Weight", 100), 0, 0}}};
    for (const auto& [part, property] : object.parts) {
      if (property == "Weight") layer.weight = read_channel(*part, layer.weight.unkeyed);
    }
    if (is_base) layer.blend = Layer::Blend::replace;
    if (own.flag("Solo")) omissions_.add(solo_layers, object.name);
    const CurvePtr& keyed = layer.weight.curves[0];
    const bool is_partial = keyed ? std::ranges::min(keyed->keys, {}, &CurveKey::value).value < 100
                                  : layer.weight.unkeyed.x < 100;
    if (layer.blend == Layer::Blend::replace && is_partial)
      omissions_.add(opaque_layers, object.name);
    return std::make_shared<const Layer>(std::move(layer));
  }

  void add_curve_node(Take& take, const std::shared_ptr<const Layer>& layer, const Object& node) {
    // Unreal connects a bone that has no keys to three curves that it does not write.
    if (node.broken_link != nullptr && !node.parts.empty()) omissions_.add(lost_curves, take.name);
    for (const auto& [model, property] : follow(node, node.owners)) {
      const auto rest = rests_.find(model);
      if (rest == rests_.end()) continue;
      if (const auto term = term_named(property)) {
        std::vector<LayerChannel>& channels = take.drives[model][*term];
        if (channels.empty() || channels.back().layer != layer)
          channels.push_back({layer, read_channel(node, rest->second->terms[*term])});
      } else if (property == "RotationOrder" || property == "InheritType") {
        const CurvePtr curve = read_channel(node, {}).curves[0];
        const double kept = properties_of(*model).number(property, 0);
        if (curve &&
            std::ranges::count(curve->keys, kept, &CurveKey::value) < std::ssize(curve->keys))
          omissions_.add(keyed_settings, model->name);
      }
    }
  }

  Take read_stack(const Object& stack) {
    const Properties own = objects_.properties(stack);
    const auto time_named = [&](const std::string& name) {
      return Interval{own.number(name + "Start", 0) / rate_, own.number(name + "Stop", 0) / rate_};
    };
    Take take{stack.name, time_named("Local")};
    if (take.time.size() <= 0) take.time = time_named("Reference");
    bool is_base = true;
    for (const Link& link : stack.parts) {
      const Object& object = *link.other;
      if (object.type != "AnimationLayer") continue;
      const bool is_first = std::exchange(is_base, false);
      if (properties_of(object).flag("Mute")) continue;
      const auto layer = read_layer(object, is_first);
      for (const Link& part : follow(object, object.parts)) {
        if (part.other->type == "AnimationCurveNode") add_curve_node(take, layer, *part.other);
      }
    }
    return take;
  }

  [[nodiscard]] Channel read_old_channel(const Record& record, Vec3 rest) const {
    std::array unkeyed{rest.x, rest.y, rest.z};
    Channel channel;
    for (const Record& part : record.children) {
      if (part.name != "Channel") continue;
      const std::size_t index = component_named(file_.text(part, 0));
      unkeyed.at(index) = file_.number_in(part, "Default").value_or(unkeyed.at(index));
      channel.curves.at(index) = read_curve(file_, part, rate_);
    }
    channel.unkeyed = {unkeyed[0], unkeyed[1], unkeyed[2]};
    return channel;
  }

  /// The main three are T, R and S, inside a channel named Transform.
  void add_old_channels(Drive& drive, const Record& owner, const TransformChain& rest) const {
    for (const Record& record : owner.children) {
      if (record.name != "Channel") continue;
      const std::string_view name = file_.text(record, 0);
      if (name == "Transform") add_old_channels(drive, record, rest);
      const std::optional<Term> term = name == "T"   ? Term::translation
                                       : name == "R" ? Term::rotation
                                       : name == "S" ? Term::scaling
                                                     : term_named(name);
      if (term) drive[*term] = {{only_layer_, read_old_channel(record, rest.terms[*term])}};
    }
  }

  [[nodiscard]] Take read_old_take(const Record& record) const {
    Take take{file_.text(record, 0)};
    for (const Record& model : record.children) {
      if (model.name != "Model") continue;
      if (const auto rest = rests_.find(objects_.named_by(model, 0)); rest != rests_.end())
        add_old_channels(take.drives[rest->first], model, *rest->second);
    }
    return take;
  }

  const Objects& objects_;
  const RecordFile& file_;
  Omissions& omissions_;
  double rate_ = ticks_per_second_in(file_);
  std::shared_ptr<const Layer> only_layer_ = std::make_shared<const Layer>();
  std::map<const Object*, const TransformChain*> rests_;
  std::map<const Object*, Properties> properties_;
  std::map<const Object*, CurvePtr> curves_;
  std::map<std::string_view, const Record*> listed_;
  std::size_t followed_ = 0;
  std::vector<Take> takes_;
};

}  // namespace

std::vector<Take> read_takes(const Objects& objects, std::span<const ModelNode> nodes,
                             Omissions& omissions) {
  return TakeReader(objects, nodes, omissions).read();
}

}  // namespace hitcheck::fbx
