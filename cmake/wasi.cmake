# Toolchain: Clang 19 to WebAssembly, with WASI's C library.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
find_program(CMAKE_CXX_COMPILER NAMES clang++-19 clang++ REQUIRED)
set(CMAKE_CXX_COMPILER_TARGET wasm32-wasi)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)

# Where Debian has it, or in the sysroot that WASI_SDK_PATH leads to.
find_path(SLEDSONG_WASI_HEADERS wasi/api.h HINTS $ENV{WASI_SDK_PATH}/share/wasi-sysroot PATHS /usr/local /usr
    PATH_SUFFIXES include/wasm32-wasi REQUIRED)

# Without -nostdlibinc the host's /usr/include leaks in, whatever the sysroot.
string(JOIN " " CMAKE_CXX_FLAGS_INIT
    -msimd128 -mbulk-memory -mnontrapping-fptoint -fno-exceptions
    -nostdlibinc -isystem ${SLEDSONG_WASI_HEADERS}/c++/v1 -isystem ${SLEDSONG_WASI_HEADERS})

# With the stack first in memory, an overflow traps instead of overwriting data.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-mexec-model=reactor -Wl,--strip-all,--stack-first,-z,stack-size=1048576")
