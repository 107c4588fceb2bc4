// Only reads a model: OBJ with tinyobjloader, and STL with assimp, which welds its vertices.
// This one file is C++, since tinyobjloader has no C interface.
#include <assimp/cimport.h>
#include <assimp/postprocess.h>
#include <tiny_obj_loader.h>

#include <cstdlib>
#include <cstring>

int main(int count, char **arguments)
{
    if (count != 2)
        return EXIT_FAILURE;
    const char *const path = arguments[1];
    const bool is_read = std::strstr(path, ".obj") != nullptr
                             ? tinyobj::ObjReader().ParseFromFile(path)
                             : aiImportFile(path, aiProcess_JoinIdenticalVertices) != nullptr;
    return is_read ? EXIT_SUCCESS : EXIT_FAILURE;
}
