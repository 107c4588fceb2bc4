#include "zbuffer/stage/settings.h"

#define NAME_AT(index, ...)                                                                        \
    static const char *const NAMES[] = {__VA_ARGS__};                                              \
    return (size_t)(index) < COUNT_OF(NAMES) ? NAMES[index] : NULL

static const char *scene_name(int index)
{
    return index < SCENE_COUNT ? SCENES[index].key : NULL;
}

static const char *method_name(int index)
{
    return index < METHOD_COUNT ? METHODS[index]->key : NULL;
}

static const char *style_name(int index)
{
    NAME_AT(index, [STYLE_OUTLINE] = "outline", [STYLE_LIT] = "lit", [STYLE_COLORS] = "colors",
            [STYLE_DEPTH] = "depth", [STYLE_OVERDRAW] = "overdraw", [STYLE_ERRORS] = "errors",
            [STYLE_IDS] = "ids");
}

static const char *projection_name(int index)
{
    NAME_AT(index, [PROJECTION_PERSPECTIVE] = "perspective", [PROJECTION_PARALLEL] = "parallel");
}

static const char *up_name(int index)
{
    NAME_AT(index, [UP_Y] = "y", [UP_Z] = "z");
}

static const char *order_name(int index)
{
    NAME_AT(
        index, [ORDER_NUMBER] = "number", [ORDER_REVERSE] = "reverse", [ORDER_SHUFFLE] = "shuffle");
}

static const char *edges_name(int index)
{
    NAME_AT(index, [EDGES_ALL] = "all", [EDGES_FEATURE] = "feature");
}

static const char *paper_name(int index)
{
    return index < PAPER_COUNT ? PAPERS[index].key : NULL;
}

static const char *vectors_name(int index)
{
    NAME_AT(index, [VECTORS_BEST] = "best", [VECTORS_SSE2] = "sse2", [VECTORS_NONE] = "none");
}

static const char *off_or_on(int index)
{
    NAME_AT(index, "off", "on");
}

#define AT(field) offsetof(Settings, field)

const Setting SETTINGS[SETTING_COUNT] = {
    [SETTING_RADIUS] = {"radius", KIND_REAL, AT(viewpoint.radius), REDO_VIEW, "200", 1e-3, 1e6,
                        .shapes_dump = true, .always_written = true, .placeholder = "R",
                        .help = "the sphere's radius; it scales every scene"},
    [SETTING_MERIDIANS] = {"meridians", KIND_WHOLE, AT(tessellation.meridians), REDO_MESH, "40", 3,
                           5000000, .shapes_dump = true, .always_written = true, .placeholder = "M",
                           .help = "facets around the sphere"},
    [SETTING_PARALLELS] = {"parallels", KIND_WHOLE, AT(tessellation.parallels), REDO_MESH, "10", 2,
                           3333333, .shapes_dump = true, .always_written = true, .placeholder = "P",
                           .help = "layers of facets from pole to pole"},
    [SETTING_OFFSET_X] = {"offset-x", KIND_REAL, AT(viewpoint.offset_x), REDO_VIEW, "900", 1e-3,
                          1e6, .shapes_dump = true, .always_written = true, .placeholder = "X",
                          .help = "the centre's depth"},
    [SETTING_OFFSET_Z] = {"offset-z", KIND_REAL, AT(viewpoint.offset_z), REDO_VIEW, "400", -1e6,
                          1e6, .shapes_dump = true, .always_written = true, .placeholder = "Z",
                          .help = "the centre's height above the eye"},
    [SETTING_DISTANCE] = {"distance", KIND_REAL, AT(viewpoint.distance), REDO_VIEW, "650", 1e-3,
                          1e6, .shapes_dump = true, .always_written = true, .placeholder = "D",
                          .help = "from the eye to the screen; more enlarges"},
    [SETTING_SCENE] = {"scene", KIND_CHOICE, AT(scene), REDO_MESH, "sphere", .choice = scene_name,
                       .shapes_dump = true, .placeholder = "NAME",
                       .help = "each has its own Z, yaw, pitch and style"},
    [SETTING_MODEL] = {"model", KIND_PATH, AT(model), REDO_MESH, NULL, .shapes_dump = true,
                       .placeholder = "FILE", .help = "an OBJ or STL file as the scene"},
    [SETTING_UP] = {"up", KIND_CHOICE, AT(up), REDO_MESH, NULL, .choice = up_name,
                    .shapes_dump = true, .placeholder = "y|z",
                    .help = "the file's upward axis (default y for OBJ, z for STL)"},
    [SETTING_YAW] = {"yaw", KIND_REAL, AT(viewpoint.yaw), REDO_VIEW, "0", -1e6, 1e6,
                     .shapes_dump = true, .placeholder = "DEG",
                     .help = "turn the scene's front to the right"},
    [SETTING_PITCH] = {"pitch", KIND_REAL, AT(viewpoint.pitch), REDO_VIEW, "0", -1e6, 1e6,
                       .shapes_dump = true, .placeholder = "DEG",
                       .help = "then tip its top toward the eye"},
    [SETTING_PROJECTION] = {"projection", KIND_CHOICE, AT(viewpoint.projection), REDO_VIEW,
                            "perspective", .choice = projection_name, .shapes_dump = true,
                            .placeholder = "NAME", .help = "how the scene is projected"},
    [SETTING_METHOD] = {"method", KIND_CHOICE, AT(method), REDO_RUN, "painter",
                        .choice = method_name, .shapes_dump = true, .always_written = true,
                        .placeholder = "NAME", .help = "how visibility is decided"},
    [SETTING_COMPARE] = {"compare", KIND_CHOICE, AT(compare), REDO_VIEW, NULL,
                         .choice = method_name, .placeholder = "NAME",
                         .help = "a second method, in the picture's right half"},
    [SETTING_CULL] = {"cull", KIND_SWITCH, AT(cull), REDO_RUN, "off", .choice = off_or_on,
                      .help = "drop facets that face away"},
    [SETTING_ORDER] = {"order", KIND_CHOICE, AT(order), REDO_RUN, "number", .choice = order_name,
                       .shapes_dump = true, .placeholder = "NAME",
                       .help = "of the facets, for unsorted and zbuffer"},
    [SETTING_SEED] = {"seed", KIND_WHOLE, AT(seed), REDO_RUN, "1", 0, 1e9, .shapes_dump = true,
                      .placeholder = "N", .help = "which shuffle"},
    [SETTING_EDGES] = {"edges", KIND_CHOICE, AT(lines.edges), REDO_RUN, "all", .choice = edges_name,
                       .placeholder = "NAME",
                       .help = "for hidden-line; a model opens with feature"},
    [SETTING_CREASE] = {"crease", KIND_REAL, AT(lines.crease), REDO_RUN, "30", 0, 180,
                        .placeholder = "DEG", .help = "a sharper bend is a feature edge"},
    [SETTING_DASHED] = {"dashed", KIND_SWITCH, AT(lines.dashed), REDO_RUN, "off",
                        .choice = off_or_on, .help = "add the hidden lines, dashed"},
    [SETTING_PAPER] = {"paper", KIND_CHOICE, AT(page.paper), REDO_NOTHING, "a4",
                       .choice = paper_name, .placeholder = "NAME", .help = "of an SVG"},
    [SETTING_MARGIN] = {"margin", KIND_REAL, AT(page.margin), REDO_NOTHING, "15", 0, 60,
                        .placeholder = "MM", .help = "around an SVG's drawing"},
    [SETTING_PEN] = {"pen", KIND_REAL, AT(page.pen), REDO_NOTHING, "0.3", 0.05, 5,
                     .placeholder = "MM", .help = "the width of an SVG's lines"},
    [SETTING_STYLE] = {"style", KIND_CHOICE, AT(style), REDO_RUN, "outline", .choice = style_name,
                       .always_written = true, .placeholder = "NAME", .help = "how facets look"},
    [SETTING_SIZE] = {"size", KIND_PAIR, AT(size), REDO_VIEW, "640x480", 1, MAX_PICTURE_SIDE,
                      .always_written = true, .placeholder = "WxH",
                      .help = "the picture, in pixels"},
    [SETTING_STEPS] = {"steps", KIND_WHOLE, AT(steps), REDO_PAINT, NULL, 0, 2e9, .placeholder = "N",
                       .help = "stop after N steps"},
    [SETTING_HIGHLIGHT] = {"highlight", KIND_CHOICE, AT(highlight), REDO_PAINT, "off",
                           .choice = off_or_on, .always_written = true, .placeholder = "on|off",
                           .help = "mark the step and the pixel; name compared methods"},
    [SETTING_INSPECT] = {"inspect", KIND_PAIR, AT(inspect), REDO_PAINT, NULL, 0,
                         MAX_PICTURE_SIDE - 1, .placeholder = "X,Y",
                         .help = "list the facets that met this pixel"},
    [SETTING_DELAY] = {"delay", KIND_WHOLE, AT(delay), REDO_NOTHING, "0", 0, 10000,
                       .placeholder = "MS", .help = "for each step; only the dialog waits"},
    [SETTING_THREADS] = {"threads", KIND_WHOLE, AT(threads), REDO_NOTHING, NULL, 1,
                         POOL_MAX_THREADS, .placeholder = "N",
                         .help = "by default, one for each core"},
    [SETTING_VECTORS] = {"vectors", KIND_CHOICE, AT(vectors), REDO_VIEW, "best",
                         .choice = vectors_name, .placeholder = "NAME",
                         .help = "none draws by the plain, slow code"},
};
