#include "load/animation/played_asset.h"
#include "support/check.h"
#include "support/workspace.h"
#include "unreal/animation/physics_asset.h"

namespace hitcheck::test {
namespace {

/// Gives each asset of the prototype reader's list, with its options and what it expects.
void for_each_expected(const std::function<void(const FileRef&, const Json&, const Json&)>& check) {
  const auto folder = shared_path("real/unreal-animation");
  if (!folder) return;
  const Json all = Json::parse(read_bytes({*folder / "expected.json", *folder}));
  for (const auto& [project, entries] : all.at("projects").items()) {
    for (const Json& entry : entries) {
      const FileRef file{*folder / project / entry.at("asset").get<std::string>(), *folder};
      INFO(file.shown());
      check(file, entry.at("options"), entry.at("expected"));
    }
  }
}

Animation played_with(const Loader& loader, const FileRef& file, const Json& options) {
  Performer performer;
  for (std::size_t i = 0; i + 1 < options.size(); i += 2) {
    const std::string value = options[i + 1].get<std::string>();
    if (options[i] == "--mesh") performer.mesh = asset_named(loader, file, value);
    if (options[i] == "--character") performer.character = asset_named(loader, file, value);
    if (options[i] == "--weapon") performer.weapon = asset_named(loader, file, value);
    if (i == 0) performer.weapon_socket.bone = value;
  }
  const PlayedAsset played(loader, load_timeline(loader, file), performer);
  return played.animation({0, played.timeline->asset->length}, {0, played.timeline->asset->length});
}

double error_of(const Animation& animation, const std::string& name, const Json& time,
                const Json& wanted) {
  const Socket socket = animation.find({name.starts_with("weapon/") ? name.substr(7) : name});
  return length(
      clip_swing(animation.skeleton, animation.clip, socket, socket)->at(time.get<double>()).start -
      Vec3{wanted[0].get<double>(), wanted[1].get<double>(), wanted[2].get<double>()});
}

}  // namespace

TEST_CASE("Real sequences and montages give the poses of an independent reader", "[slow]") {
  int compared = 0;
  for_each_expected([&](const FileRef& file, const Json& options, const Json& expected) {
    if (!expected.contains("component") &&
        (!expected.contains("slots") || options.empty() || options.back() == "--lock-root"))
      return;
    const Loader loader;
    const Animation animation = played_with(loader, file, options);
    const auto check = [&](const std::string& name, const Json& time, const Json& wanted) {
      ++compared;
      CHECK(error_of(animation, name, time, wanted) < 0.01);
    };
    for (const Json& sample : expected.value(Json::json_pointer("/component/samples"), Json()))
      check(expected.at("component").at("bone").get<std::string>(), sample.at("time"),
            sample.at("at"));
    for (const Json& notify : expected.value("notifies", Json())) {
      for (const Json& moment : notify.value("path", Json())) {
        for (const auto& [name, place] : moment.items()) {
          if (name != "time") check(name, moment.at("time"), place);
        }
      }
    }
  });
  CHECK((compared == 0 || compared > 180));
}

TEST_CASE("Real notifies and physics bodies are those of an independent reader") {
  for_each_expected([&](const FileRef& file, const Json& /*options*/, const Json& expected) {
    const Loader loader;
    if (expected.contains("bodies")) {
      const PhysicsAsset physics = read_physics_asset(loader, file);
      REQUIRE(physics.shapes.size() == expected.at("bodies").size());
      for (const Json& body : expected.at("bodies")) {
        CHECK(std::ranges::any_of(physics.shapes, [&](const BoneShape& own) {
          const auto* capsule = std::get_if<Capsule>(&own.body.shape);
          return own.bone == body.at("bone").get<std::string>() &&
                 std::abs(own.body.transform.origin.x - body.at("Center")[0].get<double>()) <
                     1e-4 &&
                 (capsule == nullptr ||
                  std::abs(2 * capsule->half_axis() - body.value("Length", 0.0)) < 1e-4);
        }));
      }
    }
    if (!expected.contains("notifies")) return;
    const TimelinePtr timeline = load_timeline(loader, file);
    CHECK(timeline->notifies.size() == expected.at("notifies").size());
    for (const Json& wanted : expected.at("notifies")) {
      CHECK(std::ranges::any_of(timeline->notifies, [&](const NotifyEvent& event) {
        return event.name == wanted.at("name").get<std::string>() &&
               std::abs(event.start - wanted.at("start").get<double>()) < 1e-5 &&
               std::abs(event.end.value_or(-1) - number_in(wanted.at("end")).value_or(-1)) < 1e-5;
      }));
    }
  });
}

}  // namespace hitcheck::test
