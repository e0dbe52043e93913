#include "report/json_schema.h"

#include <cmath>
#include <map>

#include <fmt/core.h>

namespace hitcheck {
namespace {

Json of_type(std::string_view type) {
  return Json::object({{"type", type}});
}

Json either(const Json& one, const Json& other) {
  return Json::object({{"anyOf", Json::array({one, other})}});
}

Json requiring(const Words& names) {
  return Json::object({{"required", json_array(names)}});
}

Json each_required(const Words& names) {
  return json_array(names, [](std::string_view name) { return requiring({name}); });
}

Json number_schema(std::string_view type, Bounds bounds) {
  Json schema = of_type(type);
  if (std::isfinite(bounds.low))
    add_member(schema, bounds.above_low ? "exclusiveMinimum" : "minimum", bounds.low);
  if (std::isfinite(bounds.high)) add_member(schema, "maximum", bounds.high);
  return schema;
}

/// A tag decides which keys the object may and must have.
Json tag_rule(const ObjectKeys& object, std::string_view tag) {
  Words allowed;
  Words needed;
  for (const KeyInfo* key : object.all()) {
    if (!key->applies_to(tag)) continue;
    allowed.push_back(key->name);
    if (key->presence.is_required) needed.push_back(key->name);
  }
  Json condition = requiring({object.tag_key->name});
  add_member(condition, "properties",
             Json::object({{std::string(object.tag_key->name), Json::object({{"const", tag}})}}));
  Json then = requiring(needed);
  add_member(then, "propertyNames", Json::object({{"enum", json_array(allowed)}}));
  return Json::object({{"if", condition}, {"then", then}});
}

class SchemaWriter {
 public:
  /// `first` are properties that replace, or come beside, the declared ones.
  Json object_schema(const ObjectKeys& object, bool whole, const JsonMembers& first = {}) {
    Json properties = json_object(first);
    Words needed;
    for (const KeyInfo* key : object.all()) {
      if (!properties.contains(key->name)) add_member(properties, key->name, property(*key, whole));
      if (key->presence.is_required && key->only_for.empty()) needed.push_back(key->name);
    }
    Json schema = Json::object({{"type", "object"},
                                {"additionalProperties", false},
                                {"properties", std::move(properties)}});
    if (!whole) return schema;
    if (!needed.empty()) add_member(schema, "required", json_array(needed));
    if (!object.exactly_one.empty())
      add_member(schema, "oneOf", each_required(key_names(object.exactly_one)));
    for (const auto& [key, needed_key] : object.needs)
      schema["dependencies"][std::string(key->name)] = Json::array({needed_key->name});
    if (object.tag_key != nullptr)
      add_member(schema, "allOf", json_array(object.tag_key->form.words, [&](std::string_view tag) {
                   return tag_rule(object, tag);
                 }));
    return schema;
  }

  [[nodiscard]] Json definitions() const {
    return json_object({definitions_.begin(), definitions_.end()});
  }

 private:
  Json property(const KeyInfo& key, bool whole) {
    if (whole) return value(key.form, whole);
    Json schema = member(key.form, whole);
    add_member(schema, "description",
               key.form.unit.empty() ? std::string(key.help)
                                     : fmt::format("{} In {}.", key.help, key.form.unit));
    if (!key.default_json.empty()) add_member(schema, "default", Json::parse(key.default_json));
    return schema;
  }

  /// In a file that is laid over another, a null takes the member away.
  Json member(const ValueForm& form, bool whole) {
    return whole ? value(form, whole) : either(value(form, whole), of_type("null"));
  }

  static Json list(const ValueForm& form, const Json& item, bool whole) {
    Json schema = Json::object({{"type", "array"}, {"items", item}, {"minItems", form.least}});
    if (form.most != ValueForm().most) add_member(schema, "maxItems", form.most);
    if (whole) return schema;
    return either(schema, Json::object({{"type", "object"}, {"additionalProperties", item}}));
  }

  Json map(const ValueForm& form, bool whole) {
    Json schema = Json::object(
        {{"type", "object"}, {"additionalProperties", member(form.parts.front(), whole)}});
    if (!form.words.empty())
      add_member(schema, "propertyNames", Json::object({{"enum", json_array(form.words)}}));
    return schema;
  }

  Json reference(const ObjectKeys& object, bool whole) {
    const std::string name = (whole ? "whole_" : "") + std::string(object.title());
    if (!definitions_.contains(name)) {
      Json definition = object_schema(object, whole);
      definitions_[name] = std::move(definition);
    }
    return Json::object({{"$ref", "#/definitions/" + name}});
  }

  Json value(const ValueForm& form, bool whole) {
    using Kind = ValueForm::Kind;
    switch (form.kind) {
      case Kind::null:
        return of_type("null");
      case Kind::boolean:
        return of_type("boolean");
      case Kind::number:
        return number_schema("number", form.bounds);
      case Kind::integer:
        return number_schema("integer", form.bounds);
      case Kind::text:
        return of_type("string");
      case Kind::words:
        return Json::object({{"enum", json_array(form.words)}});
      case Kind::tuple:
        return list(form, number_schema("number", form.bounds), whole);
      case Kind::list:
        return list(form, value(form.parts.front(), whole), whole);
      case Kind::map:
        return map(form, whole);
      case Kind::object:
        return reference(*form.object, whole && !form.is_overlay);
      case Kind::either:
        return Json::object({{"anyOf", json_array(form.parts, [&](const ValueForm& part) {
                                return value(part, whole);
                              })}});
      case Kind::any:
        break;
    }
    return Json::object();
  }

  std::map<std::string, Json> definitions_;
};

}  // namespace

Json json_schema(const SchemaRequest& request) {
  JsonMembers first{{"$schema", of_type("string")}};
  if (!request.kind.empty()) first.emplace_back("kind", Json::object({{"const", request.kind}}));
  Json schema = Json::object({{"$schema", "http://json-schema.org/draft-07/schema#"},
                              {"title", fmt::format("hitcheck {}", request.declared.title())},
                              {"allowComments", true},
                              {"allowTrailingCommas", true}});
  SchemaWriter writer;
  const Json overlay = writer.object_schema(request.declared, false, first);
  for (const auto& [key, value] : overlay.items()) add_member(schema, key, value);
  if (!request.is_overlay) {
    add_member(schema, "if",
               request.overlay_keys.empty()
                   ? Json(false)
                   : Json::object({{"anyOf", each_required(request.overlay_keys)}}));
    add_member(schema, "else", writer.object_schema(request.declared, true, first));
  }
  add_member(schema, "definitions", writer.definitions());
  return schema;
}

}  // namespace hitcheck
