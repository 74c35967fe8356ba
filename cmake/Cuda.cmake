# Enables CUDA if there is an nvcc that speaks C++20, and says so in DAMIER_HAS_CUDA.
set(DAMIER_HAS_CUDA OFF)
if(DAMIER_CUDA)
    find_package(CUDAToolkit 12 QUIET)
endif()
if(NOT DAMIER_CUDA OR NOT CUDAToolkit_FOUND OR NOT CUDAToolkit_NVCC_EXECUTABLE)
    message(STATUS "Building without the cuda engine")
    return()
endif()

if(NOT CMAKE_CUDA_COMPILER)
    set(CMAKE_CUDA_COMPILER ${CUDAToolkit_NVCC_EXECUTABLE})
endif()
if(NOT CMAKE_CUDA_ARCHITECTURES)
    # Ready for the H100 and H200; the driver compiles it for any other card since Turing.
    set(CMAKE_CUDA_ARCHITECTURES 75-virtual 90-real)
endif()
enable_language(CUDA)
# CMake 3.25 does not know that nvcc has this standard.
set(CMAKE_CUDA20_STANDARD_COMPILE_OPTION -std=c++20)
set(CMAKE_CUDA20_EXTENSION_COMPILE_OPTION -std=c++20)
set(CMAKE_CUDA_STANDARD 20)
set(DAMIER_HAS_CUDA ON)
