#include "cli/scenario_flags.h"

#include "core/json.h"
#include "core/numbers.h"

namespace hitcheck::cli {
namespace {

using Convert = Json (*)(const std::string& flag, const std::string& text);

Json as_text(const std::string& /*flag*/, const std::string& text) {
  return text;
}
Json as_list(const std::string& flag, const std::string& text) {
  return json_array(number_list(flag, text));
}

Json as_one_number(const std::string& flag, const std::string& text) {
  const auto number = parse_number(text);
  if (!number) throw CLI::ValidationError(flag, quote(text) + " is not a number.");
  return *number;
}

Json as_id_or_name(const std::string& /*flag*/, const std::string& text) {
  return parse_integer(text) ? Json(parse_integer(text)) : Json(text);
}

/// `bone`, or `bone:x,y,z`. A name may have colons of its own, as Mixamo's do.
Json as_socket(const std::string& flag, const std::string& text) {
  const std::size_t colon =
      text.find(',') == std::string::npos ? std::string::npos : text.rfind(':');
  Json socket = Json::object({{"bone", text.substr(0, colon)}});
  if (colon != std::string::npos)
    add_member(socket, "offset", as_list(flag, text.substr(colon + 1)));
  return socket;
}

struct FlagForm {
  const char* flag;
  const char* type;
  const char* path;
  Convert convert;
  const char* help;
};

void add_forms(CLI::App& command, std::span<const FlagForm> forms, FlagOptions& options) {
  for (const FlagForm& form : forms) {
    add_text(command, form.flag, form.type, form.help, [form, &options](const std::string& text) {
      options.flags.push_back({form.flag, form.path, form.convert(form.flag, text)});
    });
  }
}

Json as_flag(const std::string& flag, const std::string& text) {
  if (text != "true" && text != "false") throw CLI::ValidationError(flag, "write true or false.");
  return text == "true";
}

/// `type`, or `type:count`.
Json as_method(const std::string& flag, const std::string& text) {
  const std::size_t colon = text.find(':');
  Json method = Json::object({{"type", text.substr(0, colon)}});
  const bool counts = text.starts_with("points") || text.starts_with("sample");
  if (colon != std::string::npos)
    add_member(method, counts ? "count" : "step", as_one_number(flag, text.substr(colon + 1)));
  return method;
}

// The paths of some depend on what is studied; see `flags_for`.
constexpr auto steps_forms = std::to_array<FlagForm>({
    {"--notify", "NAME", "attack/notify", as_text,
     "The hit's notify, by name or class, or OPEN..CLOSE for a pair (default: by the names)"},
    {"--hit", "N", "attack/hit", as_one_number, "Only this hit of a montage, counted from 1"},
    {"--character", "ASSET", "swing/clip/character", as_text,
     "The Blueprint that plays it (default: the likeliest)"},
    {"--mesh", "ASSET", "swing/clip/mesh", as_text, "The skeletal mesh that plays it"},
    {"--weapon", "ASSET", "swing/clip/weapon", as_text,
     "The mesh or Blueprint that code attaches to it"},
    {"--socket", "NAME[:X,Y,Z]", "swing/clip/socket", as_socket, "Where that weapon is held"},
    {"--component", "NAME", "attack/component", as_text,
     "The box, sphere or capsule component that overlaps"},
    {"--radius", "CM", "", as_one_number, "Of the sphere that is traced"},
    {"--ahead", "CM", "attack/ahead", as_one_number,
     "How far the test sweeps in front of the attacker"},
    {"--method", "TYPE[:N]", "method", as_method,
     "How the game traces between ticks: points, fixed_time, by_distance or sample_animation"},
    {"--play-rate", "RATE", "attack/play_rate", as_one_number,
     "The rate at which code plays the montage (default: 1)"},
    {"--target", "ASSET", "reach_map/shape/file", as_text,
     "A physics asset as the target (default: a capsule)"},
    {"--speed", "CM/S", "projectile/speed", as_one_number, "Study a projectile of this speed"},
    {"--swept", "true|false", "projectile/swept", as_flag,
     "Whether that projectile is swept from tick to tick"},
    {"--table", "FILE", "hitbox/table", as_text,
     "The skill table with the hit box (default: a Line)"},
    {"--skill", "ID", "hitbox/skill", as_id_or_name,
     "A skill's ID or row name (default with --montages: every melee attack)"},
    {"--attack", "N", "hitbox/attack", as_one_number, "Which of its attacks (default: 0)"},
    {"--profile", "FILE", "profile", as_text, "The game profile"},
    {"--montages", "FILE", "montages", as_text,
     "Clips, windows and sockets for the table's skills"},
    {"--animation", "FILE", "swing/clip/file", as_text,
     "An Unreal animation, or a glTF, FBX or socket track CSV file"},
    {"--clip", "NAME", "swing/clip/name", as_text, "Which of its clips"},
    {"--start", "BONE[:X,Y,Z]", "swing/clip/start", as_socket,
     "The weapon's start, with an offset in cm (default: the hit box's socket)"},
    {"--end", "BONE[:X,Y,Z]", "swing/clip/end", as_socket, "The weapon's end"},
    {"--window", "FROM,TO", "window", as_list,
     "In seconds (default: where the weapon's end moves fastest)"},
    {"--fps", "N,...", "fps", as_list, "Frame rates (default: 15,30,60)"},
    {"--steps", "N,...", "steps", as_list,
     "Step counts (default: the hit box's own, and 0,2,3,4,6,8,16)"},
    {"--max-miss-rate", "SHARE", "max_miss_rate", as_one_number,
     "What a recommendation may still miss (default: 0.01)"},
});

/// `x,y`, or `x,y,z` for the eye, then optionally `@yaw`.
Json as_observer(const std::string& flag, const std::string& text) {
  const std::size_t at = text.find('@');
  Json observer = Json::object({{"location", as_list(flag, text.substr(0, at))}});
  if (at != std::string::npos)
    add_member(observer, "yaw", as_one_number(flag, text.substr(at + 1)));
  return observer;
}

Json as_location(const std::string& flag, const std::string& text) {
  return parse_number(text.substr(0, text.find(','))) ? as_list(flag, text) : Json(text);
}

Json as_nodes(const std::string& /*flag*/, const std::string& text) {
  return Json::object({{"nodes", text}});
}
Json as_patterns(const std::string& /*flag*/, const std::string& text) {
  return json_array(split(text, ','));
}

// Those without a path go into every observer.
constexpr auto coverage_forms = std::to_array<FlagForm>({
    {"--nodes", "PATTERN", "observers", as_nodes,
     "An observer on each node of the level with such a name, looking along its X"},
    {"--angle", "DEGREES", "", as_one_number,
     "The whole angle of view (default: 90 with a yaw, else 360)"},
    {"--range", "CM", "", as_one_number, "How far one sees (default: 3000)"},
    {"--eye-height", "CM", "eye_height", as_one_number, "Above the floor (default: 170)"},
    {"--target-height", "CM", "target_height", as_one_number,
     "How far above the floor a spot is looked for (default: 170)"},
    {"--sight", "3d|plane", "sight", as_text,
     "plane looks only level with the eye, for top-down games"},
    {"--pitch", "DEGREES", "", as_one_number, "How far up the observers look (default: 0)"},
    {"--vertical-angle", "DEGREES", "", as_one_number,
     "The whole angle from the bottom of their view to the top"},
    {"--agent-radius", "CM", "agent_radius", as_one_number,
     "Of whoever walks the floor (default: 34)"},
    {"--unit", "CM", "level/unit", as_one_number,
     "Centimetres per unit of the file (default: the likely one)"},
    {"--up", "y|z", "level/up", as_text, "The file's up axis (default: its format's)"},
    {"--channel", "NAME", "level/channel", as_text,
     "In a map, what sight is traced on (default: Visibility)"},
    {"--trace", "simple|complex", "level/trace", as_text,
     "In a map, whether sight meets simple collision or triangles"},
    {"--include", "PATTERN,...", "level/include", as_patterns, "Use only these meshes"},
    {"--exclude", "PATTERN,...", "level/exclude", as_patterns, "Leave out these meshes"},
    {"--cell", "CM", "grid/cell", as_one_number,
     "The size of a cell (default: 10, or more in a large level)"},
    {"--area", "X0,Y0,X1,Y1", "grid/area", as_list, "The part to map (default: the built-up part)"},
    {"--z", "LOW,HIGH", "grid/z", as_list, "Only floor between these heights"},
    {"--start", "X,Y[,Z]", "grid/start", as_list,
     "Only floor that can be walked to from here (default: all that seems to be played on)"},
    {"--max-step", "CM", "grid/max_step", as_one_number,
     "The highest step that can be walked (default: 45)"},
    {"--to", "X,Y[,Z]|ACTOR", "intruders/0/to", as_location, "Search for an unseen way to here"},
    {"--from", "X,Y[,Z]|ACTOR", "intruders/0/from", as_location,
     "Where that way starts (default: the map's player start)"},
    {"--speed", "CM/S", "intruders/0/speed", as_one_number, "How fast it is walked (default: 300)"},
    {"--crouch", "CM", "intruders/0/crouch_height", as_one_number,
     "The height to which one may crouch on it"},
    {"--duration", "S", "duration", as_one_number, "How long the level is watched"},
    {"--weapon-range", "CM", "sight_lines/range", as_one_number,
     "Report the sight lines that are longer than this"},
    {"--cameras", "SHARE", "cameras/share", as_one_number,
     "Place the fewest cameras, of --angle and --range, that see this share of the floor"},
});

}  // namespace

void add_coverage(CLI::App& app, Request& request, FlagOptions& options) {
  CLI::App& command = *app.add_subcommand(
      "coverage", "Draw what observers see of a level, or with none how exposed each spot is");
  add_paths(command, "LEVEL", options.run.paths, "An Unreal map, or a glTF, FBX or OBJ file")
      ->required()
      ->expected(1)
      ->allow_extra_args(false);
  const auto add_observers = [&options](const std::vector<std::string>& texts) {
    for (const std::string& text : texts)
      options.flags.push_back({"--observer", "observers", as_observer("--observer", text)});
  };
  command
      .add_option_function<std::vector<std::string>>(
          "--observer", add_observers,
          "One who stands there, or has its eye there; may be repeated")
      ->type_name("X,Y[,Z][@YAW]")
      ->allow_extra_args(false);
  add_forms(command, coverage_forms, options);
  command.add_flag_callback(
      "--all-floors",
      [&options] {
        options.flags.push_back({"--all-floors", "grid/start", Json()});
      },
      "Keep roofs and other floor that cannot be walked to");
  for (const FlagForm& form : std::to_array<FlagForm>(
           {{"--spawns", "", "spawns", nullptr, "Find which player starts see each other"},
            {"--sight-lines", "", "sight_lines", nullptr, "Find the longest sight lines"},
            {"--cover", "", "cover", nullptr, "Find how far each spot is from cover"}})) {
    command.add_flag_callback(
        form.flag,
        [&options, form] {
          options.flags.insert(options.flags.begin(), {form.flag, form.path, Json::object()});
        },
        form.help);
  }
  add_run_options(command, options.run, request.presentation);
  command.callback([&] {
    request.presentation.details = true;
    request.command = RunRequest{[options] { return coverage(options); }, options.run.out};
  });
}

void add_steps(CLI::App& app, Request& request, FlagOptions& options) {
  CLI::App& command = *app.add_subcommand(
      "steps", "Find how often attacks miss what they touch, and the cheapest fix");
  add_paths(command, "PATH", options.run.paths,
            "A project's folder, a montage, a projectile's Blueprint or melee scenarios; or "
            "describe the swing with the flags");
  add_forms(command, steps_forms, options);
  add_run_options(command, options.run, request.presentation);
  command.callback([&] {
    request.presentation.details = true;
    request.command = RunRequest{[options] { return steps(options); }, options.run.out};
  });
}

}  // namespace hitcheck::cli
