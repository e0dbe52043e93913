#include "assets/fbx/driven_node.h"

#include "assets/fbx/sampled_frames.h"

namespace hitcheck::fbx {
namespace {

const Drive no_drive;

}  // namespace

DrivenNode::DrivenNode(const TransformChain& rest, const Drive* drive, const Space& space,
                       double frame)
    : rest_(rest),
      drive_(drive == nullptr ? no_drive : *drive),
      space_(space),
      frame_(frame),
      pre_rotation_(quat_of_euler(rest.terms[Term::pre_rotation])),
      post_rotation_(quat_of_euler(rest.terms[Term::post_rotation])) {
  for (const Term term :
       {Term::rotation_offset, Term::rotation_pivot, Term::scaling_offset, Term::scaling_pivot})
    has_pivot_ = has_pivot_ || rest.terms[term] != Vec3() || !drive_[term].empty();
}

Quat DrivenNode::own_turn(double time) const {
  const auto keys = sampled_frame_at(drive_[Term::rotation], frame_, time);
  if (!keys || time == keys->low) return blended_rotation(rest_, drive_, time);
  return slerp(blended_rotation(rest_, drive_, keys->low),
               blended_rotation(rest_, drive_, keys->high), (time - keys->low) / keys->size());
}

Quat DrivenNode::file_rotation(double time) const {
  const Quat turn = own_turn(time);
  if (!rest_.rotation_active) return turn;
  const auto now = [&](Term term, Quat at_rest) {
    return drive_[term].empty() ? at_rest : quat_of_euler(blended(rest_, drive_, term, time));
  };
  return chain_rotation(now(Term::pre_rotation, pre_rotation_), turn,
                        now(Term::post_rotation, post_rotation_));
}

Vec3 DrivenNode::translation(double time) const {
  if (!has_pivot_) return space_.point(blended(rest_, drive_, Term::translation, time));
  ByTerm<Vec3> terms;
  for (const auto& [term, property] : term_names) {
    if (term != Term::rotation) terms[term] = blended(rest_, drive_, term, time);
  }
  return space_.point(chain_translation(terms, file_rotation(time)));
}

}  // namespace hitcheck::fbx
