#include "unreal/package/package.h"

#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {

// The expected numbers come from searching each file's bytes for the family's GUID and taking the
// 32 bits after it, with no reading of the header.
TEST_CASE("A real package keeps its custom versions, and has none for a family that it lacks") {
  const auto folder = shared_path("real/unreal-animation");
  if (!folder) return;
  constexpr Guid framework{{0xCFFC743F, 0x43B04480, 0x939114DF, 0x171D2073}};
  constexpr Guid ue5_main_stream{{0x697DD581, 0xE64F41AB, 0xAA4A51EC, 0xBEB7B628}};
  constexpr Guid fortnite_main{{0x601D1886, 0xAC644F84, 0xAA16D3DE, 0x0DEAC7D6}};
  struct Expected {
    const char* file;
    std::size_t families;
    int framework;
    std::optional<int> ue5_main_stream;
    int fortnite_main;
  };
  for (const Expected& expected : std::initializer_list<Expected>{
           {"gas-documentation/Content/AnimStarterPack/Fire_Rifle_Hip_Montage.uasset",
            4,
            35,
            {},
            25},
           {"arena-battle/Content/ArenaBattle/Animation/AM_ComboAttack.uasset", 6, 37, 88, 80},
           {"als-refactored/Content/ALS/Animations/Actions/Roll/AM_Als_Roll.uasset", 6, 37, 121,
            225}}) {
    INFO(expected.file);
    const FileRef file{*folder / expected.file, *folder};
    const Package package = Package::parse(read_bytes(file), file);
    CHECK(package.custom_versions().size() == expected.families);
    CHECK(package.custom_version(framework) == expected.framework);
    CHECK(package.custom_version(ue5_main_stream) == expected.ue5_main_stream);
    CHECK(package.custom_version(fortnite_main) == expected.fortnite_main);
  }
}

}  // namespace hitcheck::test
