# Built only by scripts/bench. Each compares hitcheck with a baseline in one run.
function(hitcheck_benchmark name)
  add_executable(bench_${name} ${name}.cpp)
  target_include_directories(bench_${name} PRIVATE ../src)
  target_link_libraries(bench_${name} PRIVATE hitcheck_library hitcheck_dependencies ${ARGN})
endfunction()

hitcheck_benchmark(melee)
