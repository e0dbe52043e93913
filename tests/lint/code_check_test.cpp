#include "support/asset_writer.h"
#include "support/check.h"
#include "support/linted.h"

namespace hitcheck::test {

/// A table that was saved with the struct `FRow { EKind Kind; FName Title; float Rate; FPrice
/// Price; }`.
static std::string saved_table(bool ue5) {
  AssetWriter w(ue5);
  return w.table("Row", {{"a", w.tag("Kind", {"Enum", {{"EKind"}}}, w.name("EKind::Ice")) +
                                   w.tag("Title", {"Name"}, w.name("Axe")) +
                                   w.tag("Rate", {"Float"}, bytes_of(2.5F)) +
                                   w.tag("Price", {"Struct", {{"Price"}}},
                                         w.tag("Gold", {"Int"}, bytes_of(300)) + w.end())}});
}

/// What lint says of that table, once `old` in its header has become `with`.
static std::string after_change(const std::string& old, const std::string& with,
                                const std::string& redirect = "") {
  std::string header = R"(UENUM() enum class EKind : uint8 { Fire, Ice };
      USTRUCT() struct FPrice { UPROPERTY() int32 Gold; };
      USTRUCT() struct FRow : FTableRowBase { UPROPERTY() EKind Kind; UPROPERTY() FName Title; UPROPERTY() float Rate; UPROPERTY() FPrice Price; };)";
  for (std::size_t at = header.find(old); at != std::string::npos;
       at = header.find(old, at + with.size()))
    header.replace(at, old.size(), with);
  const auto verdicts = [&](bool ue5) {
    return verdicts_on(
        project_with(header, {{"Content/T.uasset", saved_table(ue5)},
                              {"Config/DefaultEngine.ini", "[CoreRedirects]\n" + redirect}}));
  };
  CHECK(verdicts(false) == verdicts(true));
  return verdicts(true);
}

TEST_CASE("A field's new type is an error only where the engine cannot convert the stored value") {
  CHECK(after_change("FName Title", "FString Title") == "error wrong-type T.uasset a Title\n");
  CHECK(after_change("float Rate", "FName Rate") == "error wrong-type T.uasset a Rate\n");
  CHECK(after_change("float Rate", "int32 Rate") == "error wrong-type T.uasset a Rate\n");
  CHECK(after_change("float Rate", "TArray<float> Rate") == "error wrong-type T.uasset a Rate\n");
  CHECK(after_change("int32 Gold", "uint8 Gold") == "error wrong-type T.uasset a Price.Gold\n");
  CHECK(after_change("FName Title", "FText Title").empty());
  CHECK(after_change("FName Title", "FGameplayTag Title").empty());
  CHECK(after_change("float Rate", "double Rate").empty());
  CHECK(after_change("int32 Gold", "float Gold").empty());
}

TEST_CASE("A renamed entry, field or struct is reported, unless a redirect covers it") {
  CHECK(after_change("Ice", "Frost") == "error unknown-enum-entry T.uasset a Kind\n");
  CHECK(after_change("Ice", R"(Frost UMETA(DisplayName = "Ice"))") ==
        "error unknown-enum-entry T.uasset a Kind\n");
  CHECK(after_change(
            "Ice", "Frost",
            R"(+EnumRedirects=(OldName="/Script/Game.EKind",ValueChanges=(("Ice","Frost"))))")
            .empty());
  CHECK(after_change("Rate", "FireRate") == "warning unknown-field T.uasset a Rate\n");
  CHECK(after_change("Rate", "FireRate",
                     R"(+PropertyRedirects=(OldName="/Script/Game.Row.Rate",NewName="FireRate"))")
            .empty());
  CHECK(after_change("FPrice", "FCost") == "error wrong-type T.uasset a Price\n");
  CHECK(
      after_change("FPrice", "FCost",
                   R"(+StructRedirects=(OldName="/Script/Game.Price",NewName="/Script/Game.Cost"))")
          .empty());
  CHECK(after_change("FRow", "FItem") == "error missing-row-struct T.uasset\n");
  CHECK(after_change("FRow", "FItem",
                     R"(+StructRedirects=(OldName="Row",NewName="/Script/Game.Item"))")
            .empty());
  CHECK(after_change("FRow", "FItem",
                     R"(;+StructRedirects=(OldName="Row",NewName="/Script/Game.Item"))") ==
        "error missing-row-struct T.uasset\n");
}

TEST_CASE("Nothing is said of a struct whose module's headers are not at hand") {
  CHECK(verdicts_on({{"Game.uproject", "{}"},
                     {"Content/T.uasset", saved_table(true)},
                     {"Source/Other/A.h", "USTRUCT() struct FA {};"}})
            .empty());
}

}  // namespace hitcheck::test
