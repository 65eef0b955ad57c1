# Qt Multimedia brings a dozen libraries with it, which the start need not wait for. So the code that uses it is a
# module, which SoundPlayer loads at the first press. It lies in the same place in a build and in an install.

add_library(speaker MODULE DefaultOutput.cpp DefaultOutput.h SinkSpeaker.cpp SinkSpeaker.h)
use_qt(speaker)
target_link_libraries(speaker PRIVATE app_audio Qt6::Multimedia)
set_target_properties(speaker PROPERTIES
    PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/dotcade/modules)
add_dependencies(dotcade speaker)
