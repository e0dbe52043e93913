// The objects of an FBX file, and the connections that make a scene of them. FBX 7 knows an object
// by a number, and FBX 6 by its class and name.
#pragma once

#include "assets/fbx/properties.h"

namespace hitcheck::fbx {

struct Object;

/// A connection, as one of its ends sees it.
struct Link {
  const Object* other = nullptr;
  std::string_view property;  ///< The owner's property that it leads to, if any.
};

struct Object {
  const Record* record = nullptr;
  std::string_view type;     ///< As in `Model`. Empty for the scene's root.
  std::string_view subtype;  ///< As in `LimbNode`.
  std::string_view name;
  std::vector<Link> parts;   ///< What is connected to it, in the order of the file.
  std::vector<Link> owners;  ///< What it is connected to.
  /// Its connection to a parent or a part whose id no object has, if there is one.
  const Record* broken_link = nullptr;
};

class Objects {
 public:
  /// Throws InputError. `file` must outlive it.
  explicit Objects(const RecordFile& file);
  Objects(const Objects&) = delete;
  Objects& operator=(const Objects&) = delete;
  ~Objects() = default;

  [[nodiscard]] const RecordFile& file() const { return file_; }
  [[nodiscard]] const Object& root() const { return objects_.front(); }
  /// The record that has the axes, the unit and the frame rate, or null.
  [[nodiscard]] const Record* settings() const;
  /// In the order of the file.
  [[nodiscard]] std::vector<const Object*> of_type(std::string_view type) const;
  /// The one whose id is that value of `record`, or null.
  [[nodiscard]] const Object* named_by(const Record& record, std::size_t index) const;
  [[nodiscard]] Properties properties(const Object& object) const;

 private:
  [[nodiscard]] std::string id_in(const Record& record, std::size_t index) const;
  void connect(const Record& connection);

  const RecordFile& file_;
  std::vector<Object> objects_;
  std::map<std::string, Object*> by_id_;
  std::map<std::string_view, Properties> templates_;  // By type.
};

}  // namespace hitcheck::fbx
