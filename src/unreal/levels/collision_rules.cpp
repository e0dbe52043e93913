#include "unreal/levels/collision_rules.h"

#include "core/add_unique.h"
#include "core/text.h"

namespace hitcheck {
namespace {

struct EngineProfile {
  std::string_view names;
  std::string_view lets_through;
};

constexpr auto engine_profiles = std::to_array<EngineProfile>({
    {"blockall blockalldynamic physicsactor destructible vehicle nocollision", ""},
    {"overlapall overlapalldynamic trigger",
     "worldstatic worlddynamic pawn visibility camera physicsbody vehicle destructible"},
    {"invisiblewall invisiblewalldynamic pawn", "visibility"},
    {"ignoreonlypawn", "pawn vehicle"},
    {"overlaponlypawn", "pawn vehicle camera"},
    {"charactermesh", "pawn vehicle visibility"},
    {"ragdoll", "pawn visibility"},
    {"ui", "worldstatic worlddynamic pawn camera physicsbody vehicle destructible"},
    {"spectator", "worlddynamic pawn visibility camera physicsbody vehicle destructible"},
});

bool is_blocking(std::string_view response) {
  return response.empty() || response == "ECR_Block";
}

}  // namespace

CollisionRules::CollisionRules(const ObjectGraph& graph) {
  for (const auto& [names, lets_through] : engine_profiles) {
    for (const std::string_view name : split(names, ' ')) {
      Profile& profile = profiles_[std::string(name)] = {name != "nocollision"};
      for (const std::string_view channel : split(lets_through, ' '))
        profile.blocks[std::string(channel)] = false;
    }
  }
  for (const std::string_view key : {"DefaultChannelResponses", "Profiles", "EditProfiles"}) {
    for (const IniEntry& entry : graph.project().ini()) {
      if (entry.key == key) add_entry(entry);
    }
  }
  for (const std::string& text : ini_texts(graph.loader(), graph.project().layout().config)) {
    for (const std::string flag : {"CTF_UseComplexAsSimple", "CTF_UseSimpleAsComplex"}) {
      if (text.find("\nDefaultShapeComplexity=" + flag) != std::string::npos) trace_flag_ = flag;
    }
  }
}

void CollisionRules::add_entry(const IniEntry& entry) {
  const std::string name = lower(entry.member("Name"));
  if (entry.key == "DefaultChannelResponses") {
    add_unique(channels_, entry.member("Name"));
    if (!is_blocking(entry.member("DefaultResponse"))) open_channels_.insert(name);
    return;
  }
  Profile& profile = profiles_[name];
  if (entry.key == "Profiles")
    profile = {entry.member("CollisionEnabled").find("Query") != std::string::npos};
  for (const CellValue& member : entry.value.children) {
    if (member.key != "CustomResponses") continue;
    for (const CellValue& item : member.children) {
      const IniEntry response{"", item};
      profile.blocks[lower(response.member("Channel"))] = is_blocking(response.member("Response"));
    }
  }
}

bool CollisionRules::blocks(const Inherited& body, std::string_view usual_profile,
                            const std::string& channel) const {
  const std::string own = lower(channel);
  const auto named = profiles_.find(
      lower(body.has("CollisionProfileName") ? body.text("CollisionProfileName") : usual_profile));
  const Profile& profile =
      named == profiles_.end() ? profiles_.at(lower(usual_profile)) : named->second;
  bool answers = profile.answers_queries;
  bool blocks =
      profile.blocks.contains(own) ? profile.blocks.at(own) : !open_channels_.contains(own);
  if (named != profiles_.end()) return answers && blocks;
  if (body.has("CollisionEnabled")) answers = body.text("CollisionEnabled").starts_with("Query");
  const Inherited responses = body.member("CollisionResponses");
  if (responses.has("ResponseArray")) blocks = !open_channels_.contains(own);
  for (const StructValue* item :
       member_structs(*responses.with("ResponseArray").values, "ResponseArray")) {
    if (lower(member_name(*item, "Channel")) == own)
      blocks = is_blocking(member_name(*item, "Response"));
  }
  return answers && blocks;
}

}  // namespace hitcheck
