#include "assets/fbx/objects.h"

namespace hitcheck::fbx {
namespace {

/// Text has `Class::name`. Binary has the name, the bytes 0 and 1, and the class.
std::pair<std::string_view, std::string_view> class_and_name(std::string_view both) {
  if (const std::size_t at = both.find(std::string_view("\0\1", 2)); at != std::string_view::npos)
    return {both.substr(at + 2), both.substr(0, at)};
  if (const std::size_t at = both.find("::"); at != std::string_view::npos)
    return {both.substr(0, at), both.substr(at + 2)};
  return {{}, both};
}

}  // namespace

Objects::Objects(const RecordFile& file) : file_(file) {
  if (const Record* definitions = file.root().find("Definitions")) {
    for (const Record& type : definitions->children)
      templates_.try_emplace(file.text(type, 0), file, type.find("PropertyTemplate"));
  }
  const std::vector<Record>& records = file.child(file.root(), "Objects").children;
  objects_.reserve(records.size() + 1);
  const bool numbered = file.version() >= 7000;
  by_id_[numbered ? "0" : "Model::Scene"] = &objects_.emplace_back(Object{.record = &file.root()});
  for (const Record& record : records) {
    Object& object = objects_.emplace_back(
        Object{.record = &record,
               .type = record.name,
               .subtype = file.text(record, numbered ? 2 : 1),
               .name = class_and_name(file.text(record, numbered ? 1 : 0)).second});
    by_id_.try_emplace(id_in(record, 0), &object);
  }
  for (const Record& connection : file.child(file.root(), "Connections").children)
    connect(connection);
}

std::string Objects::id_in(const Record& record, std::size_t index) const {
  const Value id = file_.value(record, index).value_or(Value());
  if (id.kind == Value::Kind::whole) return std::to_string(id.whole);
  const auto [type, name] = class_and_name(id.text);
  return std::string(type).append("::").append(name);
}

// The first value says whether each end is an object or one of its properties, as in `OP`. The name
// of a property follows the id of its object.
void Objects::connect(const Record& connection) {
  const std::string_view ends = file_.text(connection, 0);
  if (ends != "OO" && ends != "OP" && ends != "PO" && ends != "PP")
    file_.fail(connection, "a connection is of an unknown kind");
  const std::size_t second = ends[0] == 'P' ? 3 : 2;
  const auto part = by_id_.find(id_in(connection, 1));
  const auto owner = by_id_.find(id_in(connection, second));
  if (part == by_id_.end() || owner == by_id_.end()) {
    for (const auto& known : {part, owner}) {
      if (known != by_id_.end()) known->second->broken_link = &connection;
    }
  } else if (ends != "PO") {
    const std::string_view property = ends == "OO" ? "" : file_.text(connection, second + 1);
    owner->second->parts.push_back({part->second, property});
    part->second->owners.push_back({owner->second, property});
  }
}

// FBX 6 keeps them among its objects.
const Record* Objects::settings() const {
  const Record* record = file_.root().find("GlobalSettings");
  return record != nullptr ? record : file_.child(file_.root(), "Objects").find("GlobalSettings");
}

std::vector<const Object*> Objects::of_type(std::string_view type) const {
  std::vector<const Object*> found;
  for (const Object& object : objects_) {
    if (object.type == type) found.push_back(&object);
  }
  return found;
}

const Object* Objects::named_by(const Record& record, std::size_t index) const {
  const auto found = by_id_.find(id_in(record, index));
  return found == by_id_.end() ? nullptr : found->second;
}

Properties Objects::properties(const Object& object) const {
  const auto defaults = templates_.find(object.type);
  return {file_, object.record, defaults == templates_.end() ? nullptr : &defaults->second};
}

}  // namespace hitcheck::fbx
