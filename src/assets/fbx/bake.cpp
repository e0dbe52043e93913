#include "assets/fbx/bake.h"

#include "assets/fbx/driven_node.h"
#include "assets/fbx/fit_track.h"
#include "core/text.h"

namespace hitcheck::fbx {
namespace {

/// What a node's errors are multiplied by.
struct Leverage {
  double own_scale = 0;    // The largest, as are the inherited ones.
  double least_scale = 0;  // Of its own, on its longest axis.
  double outer_scale = 1;  // What it inherits.
  double parent_scale = 1;
  double offset = 0;     // From its parent, in the parent's space.
  double reach = 100;    // To the farthest node below it and a weapon beyond, in centimetres.
  int moving_above = 0;  // With itself.
  int moving_below = 0;
};

const Drive* drive_of(const Take& take, const ModelNode& node) {
  const auto found = take.drives.find(node.object);
  return found == take.drives.end() ? nullptr : &found->second;
}

/// Sizes come from a few samples, since they only set tolerances.
std::vector<Leverage> leverages(const BakeInput& input, const Take& take) {
  constexpr int samples = 16;
  std::vector<Leverage> all(input.nodes.size());
  for (std::size_t i = 0; i < all.size(); ++i) {
    const ModelNode& node = input.nodes[i];
    const Drive* drive = drive_of(take, node);
    const DrivenNode driven(node.rest, drive, input.space, input.frame);
    Leverage& own = all[i];
    for (int step = 0; step <= (drive == nullptr ? 0 : samples); ++step) {
      const double time = mix(take.time.low, take.time.high, 1.0 * step / samples);
      const double scale = largest_component(driven.scale(time));
      own.own_scale = std::max(own.own_scale, scale);
      own.least_scale = step == 0 ? scale : std::min(own.least_scale, scale);
      own.offset = std::max(own.offset, length(driven.translation(time)));
    }
    own.moving_above = drive == nullptr ? 0 : 1;
    if (!node.parent) continue;
    const Leverage& parent = all[*node.parent];
    own.parent_scale = parent.outer_scale * parent.own_scale;
    own.outer_scale =
        node.inheritance == Inheritance::compensated ? parent.outer_scale : own.parent_scale;
    own.moving_above += parent.moving_above;
  }
  for (std::size_t i = all.size(); i-- > 0;) {
    if (!input.nodes[i].parent) continue;
    const Leverage& own = all[i];
    Leverage& parent = all[*input.nodes[i].parent];
    parent.reach = std::max(parent.reach, own.offset * own.parent_scale + own.reach);
    parent.moving_below =
        std::max(parent.moving_below, own.moving_below + own.moving_above - parent.moving_above);
  }
  return all;
}

/// Whole turns look like no motion, so no stretch of an angle may be longer than a quarter turn.
void add_quarter_turns(const Curve& angle, std::span<const double> corners,
                       std::vector<double>& times, KeyBudget& budget) {
  for (std::size_t i = 1; i < corners.size(); ++i) {
    const auto time_at = [&](double fraction) { return mix(corners[i - 1], corners[i], fraction); };
    const double early = angle.at(time_at(0.25));
    const double late = angle.at(time_at(0.75));
    const double travel = std::abs(early - angle.at(time_at(0.001))) + std::abs(late - early) +
                          std::abs(angle.at(time_at(0.999)) - late);
    const double extra = std::floor(travel / 90);
    budget.spend(extra);
    for (int part = 1; part <= static_cast<int>(extra); ++part)
      times.push_back(time_at(part / (extra + 1)));
  }
}

class NodeBaker {
 public:
  NodeBaker(const Drive& drive, Interval time, KeyBudget& budget)
      : drive_(drive), time_(time), budget_(budget) {}

  /// `terms` are those that the value depends on.
  template <class Key>
  Track<Key> track(std::function<Key(double)> value_at, std::span<const Term> terms,
                   double tolerance) const {
    // The floor keeps a vast rig from asking for more than doubles hold.
    FitInput<Key> input{.value_at = std::move(value_at),
                        .corners = {time_.low, time_.high},
                        .tolerance = tolerance > 1e-9 ? tolerance : 1e-9};
    for (const Term term : terms) {
      const bool is_angle =
          term == Term::rotation || term == Term::pre_rotation || term == Term::post_rotation;
      for (const auto& [layer, channel] : drive_[term]) {
        for (const CurvePtr& curve : channel.curves) add_corners(input, curve, is_angle);
        add_corners(input, layer->weight.curves[0], false);
        if (layer->blend != Layer::Blend::replace) ++input.cost;
      }
    }
    Track<Key> fitted = fit_track(std::move(input), budget_);
    // Counting in whole ticks puts a key at exactly 0.25 s, however late the take starts.
    constexpr double ticks = 46'186'158'000;
    if (fitted.times.size() == 1) return fitted;
    for (double& time : fitted.times) time = std::round((time - time_.low) * ticks) / ticks;
    return fitted;
  }

 private:
  template <class Key>
  void add_corners(FitInput<Key>& input, const CurvePtr& curve, bool is_angle) const {
    if (!curve) return;
    const std::vector<double> corners = curve->corners(time_, budget_);
    input.corners.insert(input.corners.end(), corners.begin(), corners.end());
    input.may_jump = input.may_jump || curve->may_jump();
    if (is_angle) add_quarter_turns(*curve, corners, input.corners, budget_);
  }

  const Drive& drive_;
  Interval time_;
  KeyBudget& budget_;
};

NodeMotion bake_node(const NodeBaker& baker, const DrivenNode& node, const Leverage& leverage,
                     double chain_error) {
  using enum Term;
  static constexpr std::array turning{rotation, pre_rotation, post_rotation};
  static constexpr std::array sizing{scaling};
  static constexpr std::array moving{translation,    rotation,       scaling,
                                     pre_rotation,   post_rotation,  rotation_offset,
                                     rotation_pivot, scaling_offset, scaling_pivot};
  // Rotations need most of the keys, so they get most of the error.
  const double error = chain_error / (leverage.moving_above + leverage.moving_below);
  const double scale = std::max({leverage.least_scale, leverage.own_scale / 16, 1e-3});
  return {baker.track<Vec3>([&](double time) { return node.translation(time); },
                            std::span(moving).first(node.has_pivot() ? moving.size() : 1),
                            error / 8 / std::max(leverage.parent_scale, 1e-3)),
          baker.track<Quat>([&](double time) { return node.rotation(time); }, turning,
                            error * 3 / 4 / leverage.reach),
          baker.track<Vec3>([&](double time) { return node.scale(time); }, sizing,
                            error / 8 / leverage.reach * scale)};
}

}  // namespace

Skeleton skeleton_at_rest(std::span<const ModelNode> nodes, const Space& space) {
  Skeleton skeleton;
  for (const ModelNode& node : nodes) {
    const DrivenNode still(node.rest, nullptr, space, 1);
    skeleton.push_back(
        {node.name,
         node.parent,
         {Track<Vec3>::constant(still.translation(0)), Track<Quat>::constant(still.rotation(0)),
          Track<Vec3>::constant(still.scale(0))}});
  }
  return skeleton;
}

Clip bake_take(const BakeInput& input, const Take& take, KeyBudget& budget) {
  budget.spend(static_cast<double>(input.nodes.size()));
  const std::vector<Leverage> all = leverages(input, take);
  Clip clip{printable(take.name), take.time.size()};
  for (std::size_t i = 0; i < input.nodes.size(); ++i) {
    const Drive* drive = drive_of(take, input.nodes[i]);
    if (drive == nullptr) continue;
    budget.spend(KeyBudget::per_motion);
    clip.motions[i] = bake_node(NodeBaker(*drive, take.time, budget),
                                DrivenNode(input.nodes[i].rest, drive, input.space, input.frame),
                                all[i], input.error);
  }
  return clip;
}

}  // namespace hitcheck::fbx
