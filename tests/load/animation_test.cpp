#include "load/animation/read_swing.h"
#include "load/animation/socket_tracks.h"
#include "model/swing_guess.h"
#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {

TEST_CASE("The FBX and GLB knights give the same hand path within 1 mm") {
  const auto folder = shared_path("real/characters");
  if (!folder) return;
  const auto hand = [&](const std::string& file, const std::string& clip) {
    const std::string json =
        R"({"clip": {"file": ")" + file + R"(", "name": "HumanArmature|)" + clip +
        R"(", "start": {"bone": "Palm.R"}, "end": {"bone": "Palm.R", "offset": [5, 10, 20]}}})";
    return swing_of(
        read_swing(Loader(), Setting::parse(source_from_text(json, "t", {*folder / "t", *folder}))),
        {});
  };
  for (const std::string clip : {"swordAttackJump", "Run_swordAttack"}) {
    const SwingPtr fbx = hand("quaternius_knight.fbx", clip);
    const SwingPtr glb = hand("quaternius_knight.glb", clip);
    CHECK(length(glb->at(0.3).start - glb->at(0).start) > 50);
    for (int i = 0; i <= 240; ++i) {
      REQUIRE(length(fbx->at(i * 0.005).start - glb->at(i * 0.005).start) < 0.1);
      REQUIRE(length(fbx->at(i * 0.005).end - glb->at(i * 0.005).end) < 0.1);
    }
  }
  const std::string bytes = read_bytes({*folder / "quaternius_knight.fbx", {}});
  for (std::size_t size = 0; size < bytes.size() * 9 / 10; size = size * 3 + 30) {
    CHECK_THAT(refusal([&] {
                 load_animation(Loader(), Workspace().write("cut.fbx", bytes.substr(0, size)));
               }),
               has("bad-asset"));
  }
}

TEST_CASE("An FBX file's axes and unit are those of its header") {
  // Z is up and the front is -Y, as Unreal exports; a unit is 2 cm.
  const SceneFile model =
      *load_scene_file(Loader(), Workspace().write("t.fbx", R"(; FBX 7.4.0 project file
FBXHeaderExtension:  {
  FBXVersion: 7400
}
GlobalSettings:  {
  Properties70:  {
    P: "UpAxis", "int", "Integer", "",2
    P: "UpAxisSign", "int", "Integer", "",1
    P: "FrontAxis", "int", "Integer", "",1
    P: "FrontAxisSign", "int", "Integer", "",-1
    P: "CoordAxis", "int", "Integer", "",0
    P: "CoordAxisSign", "int", "Integer", "",1
    P: "UnitScaleFactor", "double", "Number", "",2
  }
}
Objects:  {
  Geometry: 2, "Geometry::", "Mesh" {
    Vertices: *9 {
      a: 0,0,0,1,0,0,0,1,0
    }
    PolygonVertexIndex: *3 {
      a: 0,1,-3
    }
  }
  Model: 1, "Model::tile", "Mesh" {
    Version: 232
    Properties70:  {
      P: "Lcl Translation", "Lcl Translation", "", "A",10,20,30
    }
  }
}
Connections:  {
  C: "OO",1,0
  C: "OO",2,1
}
)"),
                       ScenePart::meshes);
  const PlacedMesh& tile = model.meshes.at(0);
  CHECK(tile.transform * tile.mesh->vertices.at(2) == Vec3{20, -42, 60});
  CHECK(area_normal(tile.mesh->triangle(tile.mesh->faces.at(0))).z > 0);
}

TEST_CASE("Socket tracks are read in any order and as spreadsheets save them") {
  const auto pose_from = [](const std::string& csv) {
    const Workspace folder;
    folder.write("t.csv", csv);
    return swing_of(
               read_swing(Loader(),
                          Setting::load(Loader(),
                                        folder.write("s.json", R"({"clip": {"file": "t.csv"}})"))),
               {.start_socket = "base", .end_socket = "Tip"})
        ->at(0.25);
  };
  for (const char* csv : {"time,socket,x,y,z,pitch,yaw,roll\n0,Base,0,0,0,0,170,0\n0.5,Base,10,0,0,"
                          "0,-150,0\n0,Tip,0,1.5,9,0,0,0\n",
                          "\xEF\xBB\xBFSocket;Time "
                          "(s);X;Y;Z;Yaw;Pitch;Roll\r\nTip;0;0;1,5;9;0;0;0\r\nBase;0,5;10;0;0;-150;"
                          "0;0\r\nBASE;0;0;0;0;170;0;0\r\n"}) {
    const Pose pose = pose_from(csv);
    CHECK(length(pose.start - Vec3{5, 0, 0}) + length(pose.end - Vec3{0, 1.5, 9}) < 1e-9);
    CHECK_THAT(pose.rotation.yaw, near(-170));
  }
  CHECK_THAT(refusal([&] { pose_from("time,socket,x,y,z\n0,Base,0,NaN,0\n"); }),
             has("t.csv:2:10") && has("y must be a number"));
  CHECK_THAT(refusal([&] { pose_from("time,socket,x,y,z,yaw\n0,Base,0,0,0,0\n"); }),
             has("no column \"pitch\""));
}

TEST_CASE("The suggested windows are the bursts of the tip's speed") {
  std::vector<SwingKey> keys;
  for (const auto& [time, x] :
       {std::pair{0.0, 0.0}, {0.2, 10}, {0.3, 110}, {0.6, 120}, {0.8, 240}, {1, 240}})
    keys.push_back({time, {{}, {x, 0, 0}}});
  const std::vector<Burst> bursts = fastest_bursts(KeyedSwing(keys), 2);
  REQUIRE(bursts.size() == 2);
  CHECK(std::pair(bursts[0].window.low, bursts[0].window.high) == std::pair(0.2, 0.3));
  CHECK(std::pair(bursts[1].window.low, bursts[1].window.high) == std::pair(0.6, 0.8));
}

}  // namespace hitcheck::test
