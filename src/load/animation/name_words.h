// A name as the words in it, for guesses about what a notify, socket or component is for.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hitcheck {

class NameWords {
 public:
  /// `ANS_MeleeTrace2` has ans, melee, trace and 2.
  explicit NameWords(std::string_view name);

  /// Each of these takes words in lower case, with a space between them.
  [[nodiscard]] bool has_any(std::string_view words) const;
  /// The other words, joined.
  [[nodiscard]] std::string without(std::string_view words) const;

 private:
  std::vector<std::string> words_;
};

namespace words {
inline constexpr std::string_view weapon =
    "weapon weapons wpn sword greatsword longsword blade katana axe hammer mace club spear lance "
    "dagger knife staff scythe bat claw claws armament";
inline constexpr std::string_view blow =
    "attack attacks attacking atk melee punch kick swing strike slash stab combat";
inline constexpr std::string_view test =
    "trace traces tracing hitbox hitboxes collision collisions collider damage dmg sweep overlap "
    "hitscan";
inline constexpr std::string_view reaction =
    "hit hits react reaction hurt damage damaged death die dead stun stagger knockback";
inline constexpr std::string_view arm = "hand hands fist fists palm wrist metacarpal weapon";
inline constexpr std::string_view leg = "foot feet leg calf ball toe knee";
inline constexpr std::string_view left = "l left lh";
inline constexpr std::string_view right = "r right rh";
}  // namespace words

}  // namespace hitcheck
