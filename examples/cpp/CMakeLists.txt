cmake_minimum_required(VERSION 3.10)
project(app CXX)

find_package(TensorFlow REQUIRED)
add_executable(app main.cc)
target_link_libraries(app PRIVATE TensorFlow::cc)
