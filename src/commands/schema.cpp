// JSON Schema, from the shorter notation of scenario_types.json.
#include <map>

#include <fmt/core.h>

#include "batch/kinds.h"
#include "commands/answer.h"
#include "core/embedded.h"
#include "core/text.h"
#include "core/wording.h"

namespace hitcheck {
namespace {

class SchemaWriter {
 public:
  SchemaWriter()
      : types_(Setting::parse(
            source_from_text(std::string(embedded::scenario_types()), "scenario types"))) {}

  Json document(const std::string& name, bool is_scenario) {
    Json::Object properties = is_scenario
                                  ? properties_of("scenario")
                                  : Json::Object{{"$schema", Json::object({{"type", "string"}})}};
    if (is_scenario) properties.emplace_back("kind", Json::object({{"const", name}}));
    std::ranges::move(properties_of(name), std::back_inserter(properties));
    Json schema = Json::object({{"$schema", "http://json-schema.org/draft-07/schema#"},
                                {"title", "hitcheck " + name},
                                {"allowComments", true},
                                {"allowTrailingCommas", true}});
    const Json object = closed_object(std::move(properties));
    for (const auto& [key, value] : *object.members()) schema.add(key, value);
    schema.add("definitions", Json::object({definitions_.begin(), definitions_.end()}));
    return schema;
  }

 private:
  static Json closed_object(Json::Object properties) {
    return Json::object({{"type", "object"},
                         {"additionalProperties", false},
                         {"properties", Json::object(std::move(properties))}});
  }

  Json::Object properties_of(const std::string& name) {
    Json::Object properties;
    for (const Setting& member : types_.at(name).members()) {
      const std::string text = member.text();
      if (member.key() == "+") {
        for (const std::string_view base : split(text, ' '))
          std::ranges::move(properties_of(std::string(base)), std::back_inserter(properties));
        continue;
      }
      const std::size_t space = text.find(' ');
      Json type = choice_of(text.substr(0, space));
      if (space != std::string::npos)
        type =
            Json::object({{"description", text.substr(space + 1)}, {"allOf", Json::array({type})}});
      properties.emplace_back(member.key(), std::move(type));
    }
    return properties;
  }

  Json choice_of(std::string_view text) {
    Json::Array types;
    Json::Array words;
    for (const std::string_view part : split(text, '|')) {
      if (part.starts_with('=')) {
        words.emplace_back(part.substr(1));
      } else {
        types.push_back(type_of(part));
      }
    }
    if (!words.empty()) types.push_back(Json::object({{"enum", Json::array(std::move(words))}}));
    return types.size() == 1 ? types.front()
                             : Json::object({{"anyOf", Json::array(std::move(types))}});
  }

  Json type_of(std::string_view text) {
    const std::string name(text);
    if (name == "any") return Json::object();
    if (name == "number" || name == "integer" || name == "string" || name == "boolean" ||
        name == "null")
      return Json::object({{"type", name}});
    if (is_digit(name.front()))
      return Json::object({{"type", "array"},
                           {"items", type_of("number")},
                           {"minItems", name.front() - '0'},
                           {"maxItems", name.back() - '0'}});
    if (name.front() == '[')
      return Json::object({{"type", "array"}, {"items", type_of(text.substr(1, text.size() - 2))}});
    if (name.front() == '{')
      return Json::object(
          {{"type", "object"}, {"additionalProperties", type_of(text.substr(1, text.size() - 2))}});
    if (definitions_.try_emplace(name).second) {
      const Setting type = types_.at(name);
      Json definition = type.kind() == ValueKind::string ? choice_of(type.text())
                                                         : closed_object(properties_of(name));
      definitions_[name] = std::move(definition);
    }
    return Json::object({{"$ref", "#/definitions/" + name}});
  }

  Setting types_;
  std::map<std::string, Json> definitions_;
};

}  // namespace

Answer schema(const SchemaOptions& options) {
  std::vector<std::string> names;
  for (const ScenarioKind& kind : batch::scenario_kinds()) names.emplace_back(kind.name);
  const bool is_scenario = std::ranges::count(names, options.kind) > 0;
  names.insert(names.end(), {"profile", "montages"});
  if (std::ranges::count(names, options.kind) == 0)
    throw InputError(rules::bad_argument, {}, "unknown kind " + quote(options.kind),
                     suggest(options.kind, names));
  const Json document = SchemaWriter().document(options.kind, is_scenario);
  return {document, document.pretty()};
}

}  // namespace hitcheck
