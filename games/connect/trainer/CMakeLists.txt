add_executable(coach_trainer main.cpp Lanes.h Learner.cpp Learner.h)
target_link_libraries(coach_trainer PRIVATE connect_rules)
# Fused multiply-adds would round differently from one processor to the next.
target_compile_options(coach_trainer PRIVATE -O3 -ffp-contract=off -Wno-psabi)
# Not for tests, which would then need a recent processor.
option(DOTCADE_FAST_TRAINER "Build the coach's trainer for this very processor" OFF)
if(DOTCADE_FAST_TRAINER)
    target_compile_options(coach_trainer PRIVATE -march=native)
endif()
