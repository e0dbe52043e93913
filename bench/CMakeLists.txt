# Built only by scripts/bench. Each compares hitcheck with a baseline in one run.
function(hitcheck_benchmark name)
  add_executable(bench_${name} ${name}.cpp ${ARGN})
  target_include_directories(bench_${name} PRIVATE ../src)
  target_link_libraries(bench_${name} PRIVATE hitcheck_library hitcheck_dependencies)
endfunction()

hitcheck_benchmark(melee)
hitcheck_benchmark(combat)
hitcheck_benchmark(projection)
hitcheck_benchmark(routes)
hitcheck_benchmark(batch)
hitcheck_benchmark(maps ../tests/support/map_writer.cpp ../tests/support/asset_writer.cpp)
target_include_directories(bench_maps PRIVATE ../tests)

# CGAL is under the GPL, so it is a peer here and never part of the product.
if(HITCHECK_CGAL)
  set(CGAL_DO_NOT_WARN_ABOUT_CMAKE_BUILD_TYPE ON)
  find_package(CGAL REQUIRED)
  hitcheck_benchmark(sight sight_coverage.cpp)
  target_link_libraries(bench_sight PRIVATE CGAL::CGAL)
  # The compiler's flow analysis warns about CGAL's own code once it is inlined.
  set_source_files_properties(sight.cpp PROPERTIES COMPILE_OPTIONS -Wno-error)
endif()

if(HITCHECK_COVERAGE_PEERS)
  find_library(EMBREE_LIBRARY embree3 REQUIRED)
  find_library(RECAST_LIBRARY Recast REQUIRED)
  hitcheck_benchmark(coverage coverage_peers.cpp)
  target_link_libraries(bench_coverage PRIVATE ${EMBREE_LIBRARY} ${RECAST_LIBRARY})
endif()
