// The tree of an FBX file's models, each with its transform at rest.
#pragma once

#include "assets/fbx/inheritance.h"
#include "assets/fbx/objects.h"
#include "assets/fbx/omissions.h"
#include "assets/fbx/transform_chain.h"

namespace hitcheck::fbx {

struct ModelNode {
  const Object* object = nullptr;
  std::string name;  ///< May be empty or repeated.
  std::optional<std::size_t> parent;
  TransformChain rest;
  Inheritance inheritance = Inheritance::whole;
};

/// Depth first, so each follows its parent. A model with two parents gives two nodes. Throws
/// InputError.
std::vector<ModelNode> read_nodes(const Objects& objects, Omissions& omissions);

}  // namespace hitcheck::fbx
