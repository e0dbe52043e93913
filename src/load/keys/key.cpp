#include "load/keys/key.h"

#include <algorithm>

namespace hitcheck {

KeyInfo::KeyInfo(ObjectKeys* owner, std::string_view key, ValueForm value, Presence given,
                 std::string_view meaning, Words tags)
    : name(key), form(std::move(value)), presence(given), help(meaning), only_for(std::move(tags)) {
  owner->own_.push_back(this);
  owner->all_.push_back(this);
  owner->names_.push_back(name);
}

KeyInfo::~KeyInfo() = default;

bool KeyInfo::applies_to(std::string_view tag) const {
  return only_for.empty() || std::ranges::count(only_for, tag) > 0;
}

ObjectKeys::ObjectKeys(std::string_view name, std::vector<const ObjectKeys*> shared)
    : title_(name), groups_(std::move(shared)) {
  for (const ObjectKeys* group : groups_)
    all_.insert(all_.end(), group->all_.begin(), group->all_.end());
  names_ = key_names(all_);
}

ObjectKeys::~ObjectKeys() = default;

void ObjectKeys::check(const Setting& object) const {
  if (tag_key == nullptr) return object.allow(names_);
  const Words& words = tag_key->form.words;
  check(object, words[tag_key->at(object).index_in(
                    std::vector<std::string>(words.begin(), words.end()), tag_key->form.label)]);
}

void ObjectKeys::check(const Setting& object, std::string_view tag) const {
  Setting::Keys allowed;
  for (const KeyInfo* key : all_) {
    if (key->applies_to(tag)) allowed.push_back(key->name);
  }
  object.allow(allowed);
}

Setting::Keys key_names(const KeyList& keys) {
  Setting::Keys names;
  names.reserve(keys.size());
  for (const KeyInfo* key : keys) names.push_back(key->name);
  return names;
}

const KeyInfo& one_of(const Setting& object, const KeyList& keys) {
  return **std::ranges::find(keys, object.one_of(key_names(keys)).key(), &KeyInfo::name);
}

void at_most_one_of(const Setting& object, const KeyList& keys) {
  if (std::ranges::any_of(keys, [&](const KeyInfo* key) { return key->in(object).has_value(); }))
    one_of(object, keys);
}

}  // namespace hitcheck
