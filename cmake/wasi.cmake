# Toolchain: Debian's Clang 19 to WebAssembly, with WASI's C library.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_CXX_COMPILER clang++-19)
set(CMAKE_CXX_COMPILER_TARGET wasm32-wasi)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)

# Without -nostdlibinc the host's /usr/include leaks in, whatever the sysroot.
string(JOIN " " CMAKE_CXX_FLAGS_INIT
    -msimd128 -mbulk-memory -mnontrapping-fptoint -fno-exceptions
    -nostdlibinc -isystem /usr/include/wasm32-wasi/c++/v1 -isystem /usr/include/wasm32-wasi)

# With the stack first in memory, an overflow traps instead of overwriting data.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-mexec-model=reactor -Wl,--strip-all,--stack-first,-z,stack-size=1048576")
