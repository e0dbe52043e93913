#include "unreal/headers/cpp_defaults.h"

#include "support/check.h"
#include "unreal/package/members.h"

namespace hitcheck::test {

TEST_CASE(
    "A constructor's components, sockets and literals are read, and what is computed is not") {
  CodeClasses classes;
  read_cpp_defaults(R"cpp(
                      AHero::AHero() : Reach(120.f) {
                        static ConstructorHelpers::FObjectFinder<UStaticMesh> Found(
                            TEXT("/Game/"
                                 "Axe."
                                 "Axe"));
                        Axe = CreateDefaultSubobject<UStaticMeshComponent>(TEXT("Axe Mesh"));
                        if (Found.Succeeded()) {
                          Axe->SetStaticMesh(Found.Object);
                        }
                        Axe->SetupAttachment(GetMesh(), FName("hand_r"));
                        Edge = CreateDefaultSubobject<UBoxComponent>("Edge");
                        Edge->SetBoxExtent(FVector(2.f, -3, 4.5));
                        Edge->SetRelativeLocation(FVector(Reach / 2, 0, 0));
                        // Reach = 5;
                      }
                      void AHero::BeginPlay() {
                        Reach = 1;
                        const FName Socket(TEXT("grip"));
                        Edge->AttachToComponent(Axe, FAttachmentTransformRules::SnapToTargetIncludingScale, Socket);
                        if (World->SweepSingleByChannel(Hit, A, B, Q, Channel, FCollisionShape::MakeSphere(Reach)))
                          Strike();
                      })cpp",
                    classes);
  const CodeClass& hero = classes.at("Hero");
  CHECK(member_number(hero.values, "Reach") == 120);
  CHECK(std::get<double>(hero.trace_radii.at(0)) == 120);
  REQUIRE(hero.components.size() == 2);
  const CodeComponent& axe = hero.components[0];
  CHECK(axe.name + "|" + axe.parent + "|" + axe.sockets.at(0) + "|" +
            member_name(axe.values, "StaticMesh") ==
        "Axe Mesh|Mesh|hand_r|/Game/Axe.Axe");
  const CodeComponent& edge = hero.components[1];
  CHECK(edge.parent + "|" + edge.sockets.at(0) == "Axe|grip");
  CHECK(edge.snaps);
  CHECK(member_vector(edge.values, "BoxExtent") == Vec3{2, -3, 4.5});
  CHECK(edge.values.find("RelativeLocation") == nullptr);
}

}  // namespace hitcheck::test
