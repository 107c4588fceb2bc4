find_library(OSMESA OSMesa REQUIRED)

add_executable(versus-mesa versus_mesa.c mesa.c)
target_link_libraries(versus-mesa PRIVATE zbuffer-core ${OSMESA})

add_executable(write-models write_models.c)
target_link_libraries(write-models PRIVATE zbuffer-core)

find_library(EMBREE NAMES embree4 embree3 REQUIRED)
add_executable(versus-embree versus_embree.c)
target_link_libraries(versus-embree PRIVATE zbuffer-core ${EMBREE})
