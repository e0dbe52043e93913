#include "coverage_peers.h"

#include <numeric>

#include <embree3/rtcore.h>
#include <recastnavigation/Recast.h>

#include "measure.h"

namespace hitcheck::bench {
namespace {

constexpr std::size_t packet_size = 16;

/// With Y up, if `swapped`.
std::vector<float> corners_of(const World& world, bool swapped) {
  std::vector<float> corners;
  for (const World::Face& face : world.faces()) {
    for (const Vec3 at :
         swapped ? Triangle{face.triangle[0], face.triangle[2], face.triangle[1]} : face.triangle) {
      for (const double value : {at.x, swapped ? at.z : at.y, swapped ? at.y : at.z})
        corners.push_back(static_cast<float>(value));
    }
  }
  return corners;
}

RTCRay ray_between(Vec3 from, Vec3 to) {
  const auto single = [](double value) { return static_cast<float>(value); };
  const Vec3 way = to - from;
  return {single(from.x),
          single(from.y),
          single(from.z),
          0,
          single(way.x),
          single(way.y),
          single(way.z),
          0,
          single(1 - 0.01 / std::max(length(way), 0.02)),
          ~0U,
          0,
          0};
}

void cast_packets(RTCScene scene, std::span<const RTCRay> rays) {
  RTCIntersectContext context{};
  rtcInitIntersectContext(&context);
  context.flags = RTC_INTERSECT_CONTEXT_FLAG_COHERENT;
  for (std::size_t first = 0; first < rays.size(); first += packet_size) {
    alignas(64) std::array<int, packet_size> valid{};
    RTCRay16 packet{};
    for (std::size_t i = 0; i < std::min(packet_size, rays.size() - first); ++i) {
      const RTCRay& ray = rays[first + i];
      valid[i] = -1;
      packet.org_x[i] = ray.org_x;
      packet.org_y[i] = ray.org_y;
      packet.org_z[i] = ray.org_z;
      packet.dir_x[i] = ray.dir_x;
      packet.dir_y[i] = ray.dir_y;
      packet.dir_z[i] = ray.dir_z;
      packet.tfar[i] = ray.tfar;
      packet.mask[i] = ray.mask;
    }
    rtcOccluded16(valid.data(), scene, &context, &packet);
  }
}

/// In squares of 4 × 4 cells on one storey, which suits packets best.
std::vector<SpanId> spans_by_square(const Floor& floor) {
  std::vector<SpanId> spans(floor.spans.size());
  std::iota(spans.begin(), spans.end(), 0U);
  std::ranges::stable_sort(spans, {}, [&](SpanId span) {
    const std::size_t cell = floor.spans[span].cell;
    return std::tuple(cell / floor.grid.columns / 4, span - floor.first[cell],
                      cell % floor.grid.columns / 4);
  });
  return spans;
}

}  // namespace

EmbreeRun run_embree(const World& world, const Floor& floor, std::span<const sight::Observer> eyes,
                     double height) {
  RTCDevice device = rtcNewDevice("threads=1");
  RTCScene scene = rtcNewScene(device);
  rtcSetSceneBuildQuality(scene, RTC_BUILD_QUALITY_HIGH);
  std::vector<float> corners = corners_of(world, false);
  std::vector<std::uint32_t> indices(corners.size() / 3);
  std::iota(indices.begin(), indices.end(), 0U);
  corners.push_back(0);  // Embree reads four floats at a time.
  RTCGeometry mesh = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE);
  rtcSetSharedGeometryBuffer(mesh, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, corners.data(), 0,
                             12, indices.size());
  rtcSetSharedGeometryBuffer(mesh, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, indices.data(), 0,
                             12, indices.size() / 3);
  rtcCommitGeometry(mesh);
  rtcAttachGeometry(scene, mesh);
  rtcReleaseGeometry(mesh);
  rtcCommitScene(scene);

  EmbreeRun run{.seen_by = std::vector<std::uint32_t>(floor.spans.size())};
  const std::vector<SpanId> order = spans_by_square(floor);
  RTCIntersectContext context{};
  rtcInitIntersectContext(&context);
  for (const sight::Observer& observer : eyes) {
    std::vector<SpanId> spans;
    std::vector<RTCRay> rays;
    for (const SpanId span : order) {
      const Vec3 target = floor.point(span) + Vec3{0, 0, height};
      if (length(target - observer.eye) > observer.far_distance) continue;
      spans.push_back(span);
      rays.push_back(ray_between(observer.eye, target));
    }
    run.rays += rays.size();
    run.packet_seconds += seconds_of([&] { cast_packets(scene, rays); });
    run.single_seconds += seconds_of([&] {
      for (RTCRay& ray : rays) rtcOccluded1(scene, &context, &ray);
    });
    for (std::size_t i = 0; i < rays.size(); ++i)
      run.seen_by[spans[i]] += rays[i].tfar >= 0 ? 1U : 0U;
  }
  rtcReleaseScene(scene);
  rtcReleaseDevice(device);
  return run;
}

void run_recast(const World& world, const Grid& grid) {
  constexpr float cell_height = 5;
  constexpr int headroom = 36;
  constexpr int climb = 9;
  const std::vector<float> corners = corners_of(world, true);
  std::vector<int> indices(corners.size() / 3);
  std::iota(indices.begin(), indices.end(), 0);
  const auto count = static_cast<int>(world.faces().size());
  const auto with_y_up = [](Vec2 at, double z) {
    return std::array{static_cast<float>(at.x), static_cast<float>(z), static_cast<float>(at.y)};
  };
  rcContext context(false);
  const std::unique_ptr<rcHeightfield, void (*)(rcHeightfield*)> solid(rcAllocHeightfield(),
                                                                       rcFreeHeightField);
  const std::unique_ptr<rcCompactHeightfield, void (*)(rcCompactHeightfield*)> open(
      rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
  std::vector<unsigned char> areas(world.faces().size());
  rcMarkWalkableTriangles(&context, 45, corners.data(), 3 * count, indices.data(), count,
                          areas.data());
  bool done = rcCreateHeightfield(&context, *solid, static_cast<int>(grid.columns),
                                  static_cast<int>(grid.rows),
                                  with_y_up(grid.bounds().low, world.bounds().low.z).data(),
                                  with_y_up(grid.bounds().high, world.bounds().high.z).data(),
                                  static_cast<float>(grid.cell), cell_height) &&
              rcRasterizeTriangles(&context, corners.data(), 3 * count, indices.data(),
                                   areas.data(), count, *solid, climb);
  rcFilterLowHangingWalkableObstacles(&context, climb, *solid);
  rcFilterLedgeSpans(&context, headroom, climb, *solid);
  rcFilterWalkableLowHeightSpans(&context, headroom, *solid);
  done = done && rcBuildCompactHeightfield(&context, headroom, climb, *solid, *open) &&
         rcErodeWalkableArea(&context, static_cast<int>(std::ceil(34 / grid.cell)), *open) &&
         rcBuildDistanceField(&context, *open) && rcBuildRegions(&context, *open, 0, 64, 400);
  if (!done) throw std::runtime_error("Recast failed");
}

}  // namespace hitcheck::bench
