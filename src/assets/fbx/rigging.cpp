#include "assets/fbx/rigging.h"

#include <limits>

namespace hitcheck::fbx {
namespace {

constexpr Omission constraints{"constraints are not applied", bake_hint};
constexpr Omission aims{"nodes are not turned to face their targets", bake_hint};
constexpr Omission wires{"nodes do not follow the properties that they are wired to", bake_hint};
constexpr Omission passed_limits{"nodes are not held within their limits", bake_hint};
constexpr Omission quaternion_keys{
    "rotations that ask for quaternion interpolation are interpolated angle by angle",
    "Poses between keys may differ from the editor's. Export with rotations resampled as Euler."};

/// A HumanIK character only names bones, unless something drives it.
bool is_at_work(const Objects& objects, const Object& constraint) {
  const auto is_source = [](const Link& link) { return link.property == "SourceObject"; };
  return objects.properties(constraint).flag("Active", true) &&
         (constraint.subtype != "Character" || std::ranges::any_of(constraint.parts, is_source));
}

/// By component. `name` is as in `Rotation`.
std::array<Interval, 3> limits_of(const Properties& model, const std::string& name) {
  constexpr double far = std::numeric_limits<double>::max();
  // Keys at a limit are rounded to floats.
  constexpr double slack = 1e-3;
  const bool active = model.flag(name + "Active");
  const auto limit = [&](const std::string& side, char axis, double Vec3::*part, double none) {
    return active && model.flag(name + side + axis) ? model.vector(name + side).*part : none;
  };
  const auto range = [&](char axis, double Vec3::*part) {
    return Interval{limit("Min", axis, part, -far) - slack, limit("Max", axis, part, far) + slack};
  };
  return {range('X', &Vec3::x), range('Y', &Vec3::y), range('Z', &Vec3::z)};
}

bool stays_within(const Channel& channel, const std::array<Interval, 3>& limits) {
  const std::array unkeyed{channel.unkeyed.x, channel.unkeyed.y, channel.unkeyed.z};
  for (std::size_t i = 0; i < limits.size(); ++i) {
    const auto holds = [&](double value) { return limits[i].holds(value); };
    const CurvePtr& curve = channel.curves[i];
    if (!(curve ? std::ranges::all_of(curve->keys, holds, &CurveKey::value) : holds(unkeyed[i])))
      return false;
  }
  return true;
}

void note_settings(const Properties& properties, const ModelNode& node, std::span<const Take> takes,
                   Omissions& omissions) {
  const bool wants_quaternions = properties.flag("QuaternionInterpolate");
  for (const auto& [term, name] : {TermName{Term::translation, "Translation"},
                                   {Term::rotation, "Rotation"},
                                   {Term::scaling, "Scaling"}}) {
    const auto limits = limits_of(properties, std::string(name));
    bool within = !takes.empty() || stays_within({node.rest.terms[term]}, limits);
    for (const Take& take : takes) {
      const auto drive = take.drives.find(node.object);
      if (drive == take.drives.end() || drive->second[term].empty()) {
        within = within && stays_within({node.rest.terms[term]}, limits);
        continue;
      }
      within = within && stays_within(drive->second[term].front().channel, limits);
      if (term == Term::rotation && wants_quaternions)
        omissions.add(quaternion_keys, node.object->name);
    }
    if (!within) omissions.add(passed_limits, node.object->name);
  }
}

}  // namespace

void note_rigging(const Objects& objects, std::span<const ModelNode> nodes,
                  std::span<const Take> takes, Omissions& omissions) {
  for (const Object* constraint : objects.of_type("Constraint")) {
    if (is_at_work(objects, *constraint)) omissions.add(constraints, constraint->name);
  }
  std::set<const Object*> seen;
  for (const ModelNode& node : nodes) {
    const Object& model = *node.object;
    if (!seen.insert(&model).second) continue;
    for (const auto& [part, property] : model.parts) {
      if (property == "LookAtProperty") omissions.add(aims, model.name);
      if (part->type != "AnimationCurveNode" &&
          std::ranges::count(term_names, property, &TermName::property) > 0)
        omissions.add(wires, model.name);
    }
    note_settings(objects.properties(model), node, takes, omissions);
  }
}

}  // namespace hitcheck::fbx
