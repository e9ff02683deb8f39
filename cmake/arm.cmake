# Toolchain: GCC to Linux on 64-bit Arm.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_CXX_COMPILER aarch64-linux-gnu-g++)
# Or it notes, again and again, that GCC 10 changed how a pair is passed.
set(CMAKE_CXX_FLAGS_INIT -Wno-psabi)
