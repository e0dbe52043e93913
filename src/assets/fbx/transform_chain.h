// A node's place in its parent, from the nine vectors that FBX gives for it. In the FBX SDK's
// terms:
//   T * Roff * Rp * Rpre * R * Rpost^-1 * Rp^-1 * Soff * Sp * S * Sp^-1
// That is always a scale, then a rotation, then a translation. All is in the file's own space.
#pragma once

#include <array>
#include <string_view>

#include "assets/fbx/euler.h"

namespace hitcheck::fbx {

enum class Term {
  translation,
  rotation,
  scaling,
  pre_rotation,
  post_rotation,
  rotation_offset,
  rotation_pivot,
  scaling_offset,
  scaling_pivot
};

struct TermName {
  Term term;
  std::string_view property;
};

inline constexpr std::array<TermName, 9> term_names{{{Term::translation, "Lcl Translation"},
                                                     {Term::rotation, "Lcl Rotation"},
                                                     {Term::scaling, "Lcl Scaling"},
                                                     {Term::pre_rotation, "PreRotation"},
                                                     {Term::post_rotation, "PostRotation"},
                                                     {Term::rotation_offset, "RotationOffset"},
                                                     {Term::rotation_pivot, "RotationPivot"},
                                                     {Term::scaling_offset, "ScalingOffset"},
                                                     {Term::scaling_pivot, "ScalingPivot"}}};

template <class Item>
struct ByTerm {
  std::array<Item, term_names.size()> items{};
  Item& operator[](Term term) { return items[static_cast<std::size_t>(term)]; }
  const Item& operator[](Term term) const { return items[static_cast<std::size_t>(term)]; }
};

struct TransformChain {
  ByTerm<Vec3> terms;
  RotationOrder order = RotationOrder::xyz;
  bool rotation_active = true;  ///< Without it, there is no pre-rotation or post-rotation.
};

constexpr Vec3 each_times(Vec3 a, Vec3 b) {
  return {a.x * b.x, a.y * b.y, a.z * b.z};
}

/// `turn` is R. The others are in XYZ order, whatever the node's order is.
inline Quat chain_rotation(Quat pre_rotation, Quat turn, Quat post_rotation) {
  return pre_rotation * turn * Quat{-post_rotation.v, post_rotation.w};
}

/// Where the chain takes the origin. `rotation` is its `chain_rotation`.
inline Vec3 chain_translation(const ByTerm<Vec3>& terms, Quat rotation) {
  const Vec3 scaled = terms[Term::scaling_offset] + terms[Term::scaling_pivot] -
                      each_times(terms[Term::scaling_pivot], terms[Term::scaling]);
  return terms[Term::translation] + terms[Term::rotation_offset] + terms[Term::rotation_pivot] +
         rotated(rotation, scaled - terms[Term::rotation_pivot]);
}

}  // namespace hitcheck::fbx
