# Read by llama.cpp's build. llama-cpp-python forces on a library for llama.cpp's own programs,
# which it never loads and which is about half of the compiling.
set(LLAMA_BUILD_COMMON OFF)

# With AMX built in, edged must switch off the repacked kernels too (see edged/language/llama.py).
include(CheckCCompilerFlag)
check_c_compiler_flag(-mno-amx-int8 KNOWS_AMX)
if(KNOWS_AMX)
    add_compile_options(-mno-amx-tile -mno-amx-int8 -mno-amx-bf16)
endif()
