# Read by llama.cpp's build. llama-cpp-python forces on a library for llama.cpp's own programs,
# which it never loads and which is about half of the compiling.
set(LLAMA_BUILD_COMMON OFF)
