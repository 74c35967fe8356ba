# The brute-force check of the analysis, which the tests use too. It sees only the public headers,
# so that it cannot share code with what it checks.
add_library(damier_verdicts OBJECT)
damier_add_folders(damier_verdicts verdicts EXCEPT main)
target_include_directories(damier_verdicts PUBLIC . ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(damier_verdicts PUBLIC fmt::fmt)

add_executable(check_verdicts verdicts/main.cpp)
target_link_libraries(check_verdicts PRIVATE damier_verdicts damier::damier Threads::Threads)

add_executable(gpu_speeds gpu_speeds.cpp)
target_link_libraries(gpu_speeds PRIVATE damier_internal)

if(TARGET damier_widgets)
    add_executable(window_frames window_frames.cpp)
    target_link_libraries(window_frames PRIVATE damier_widgets)
endif()
