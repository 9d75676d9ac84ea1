cmake_minimum_required(VERSION 3.25)
set(CMAKE_OSX_DEPLOYMENT_TARGET 13.3 CACHE STRING "The first macOS whose std::to_chars takes a double")
project(Tideline VERSION 1.1.0 LANGUAGES C CXX DESCRIPTION "Shows how Apache Flink's watermarks and windows work")

option(TIDELINE_WERROR "Treat warnings as errors" OFF)
option(BUILD_TESTING "Build the tests" OFF)
# Windows and macOS have no Qt of their own for an installed program to use.
if(WIN32 OR APPLE)
    set(lacks_qt ON)
endif()
option(TIDELINE_DEPLOY_QT "Install Qt and the other libraries along with the program (needs Qt 6.10)" ${lacks_qt})
set(LIBCSV_SOURCE_DIR "" CACHE PATH "libcsv's sources, to compile where the system has no libcsv")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release)
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets Charts Svg LinguistTools)
find_package(simdjson REQUIRED)
find_package(absl REQUIRED)

if(MSVC)
    add_compile_options(/utf-8 /W3 $<$<BOOL:${TIDELINE_WERROR}>:/WX>)
else()
    add_compile_options(-Wall -Wextra -Wpedantic $<$<BOOL:${TIDELINE_WERROR}>:-Werror>)
endif()
add_compile_definitions(QT_NO_KEYWORDS)
include_directories(${PROJECT_SOURCE_DIR})

# Every source file under the given folders of the calling directory.
function(tideline_sources result)
    list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE sources)
    list(TRANSFORM ARGN APPEND "/*.h" OUTPUT_VARIABLE headers)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${sources} ${headers})
    set(${result} ${files} PARENT_SCOPE)
endfunction()

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
include(resources/desktop/install.cmake)

# Every target is built on the model, so an #include across the layers stops any build before it compiles.
tideline_sources(layered_sources core ui app)
add_custom_command(OUTPUT layers.checked
                   COMMAND ${CMAKE_COMMAND} -D ROOT=${PROJECT_SOURCE_DIR} -P ${PROJECT_SOURCE_DIR}/tests/lint/layers.cmake
                   COMMAND ${CMAKE_COMMAND} -E touch layers.checked
                   DEPENDS ${layered_sources} tests/lint/layers.cmake
                   COMMENT "Checking which folder uses which" VERBATIM)
add_custom_target(tideline_layers DEPENDS layers.checked)
add_dependencies(tideline_model tideline_layers)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
