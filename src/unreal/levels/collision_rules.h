// What blocks a trace on a channel: the engine's collision profiles, and the project's own.
#pragma once

#include "unreal/levels/object_graph.h"

namespace hitcheck {

class CollisionRules {
 public:
  explicit CollisionRules(const ObjectGraph& graph);

  /// The engine's, and then the project's.
  [[nodiscard]] const std::vector<std::string>& channels() const { return channels_; }
  /// The `CollisionTraceFlag` of a mesh that gives none.
  [[nodiscard]] const std::string& usual_trace_flag() const { return trace_flag_; }

  /// For a BodyInstance whose constructor gives it `usual_profile`. Throws BadBytes.
  [[nodiscard]] bool blocks(const Inherited& body, std::string_view usual_profile,
                            const std::string& channel) const;

 private:
  struct Profile {
    bool answers_queries = true;
    std::map<std::string, bool> blocks;  // By channel in lower case, where it is not the default.
  };

  void add_entry(const IniEntry& entry);

  std::vector<std::string> channels_{"WorldStatic", "WorldDynamic", "Pawn",    "Visibility",
                                     "Camera",      "PhysicsBody",  "Vehicle", "Destructible"};
  std::map<std::string, Profile> profiles_;  // In lower case.
  std::set<std::string> open_channels_;      // Those that nothing blocks by default.
  std::string trace_flag_;
};

}  // namespace hitcheck
