# The mixer is plain C++. Only Speaker.cpp sees Qt Multimedia.
add_library(audio STATIC Mixer.cpp PulseSocket.cpp SoundPlayer.cpp Speaker.cpp)
target_include_directories(audio PUBLIC ..)
target_link_libraries(audio PUBLIC kit_core Qt6::Core PRIVATE Qt6::Multimedia Qt6::Network)
