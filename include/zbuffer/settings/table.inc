/* Every setting, in the order of --help and of a written command line.
 *
 *     SETTING(id, type, field, ...)   makes a field of Settings; the rest are members of Setting
 *     SETTING_IN(id, field, ...)      the same for a field of a struct that another layer owns
 *     ENUM(type, count, list)         makes an enum from a list of choices
 *
 * A setting or a choice needs a phrase of its own name in res/, or the build fails. settings.h and
 * table.c include this file several times, with another meaning for the macros each time. */

SETTING_IN(SETTING_RADIUS, viewpoint.radius, "radius", .kind = KIND_REAL, .initial = "200",
    .low = 1e-3, .high = 1e6, .redo = REDO_VIEW, .serves = FOR_ALL, .always_written = true,
    .needs = NEEDS_RADIUS, .placeholder = "R", .help = "the sphere's radius; it scales every scene")
SETTING_IN(SETTING_MERIDIANS, tessellation.meridians, "meridians", .kind = KIND_WHOLE,
    .initial = "40", .low = 3, .high = 5000000, .redo = REDO_MESH, .serves = FOR_ALL,
    .needs = NEEDS_TESSELLATION, .always_written = true, .placeholder = "M",
    .help = "facets around the sphere")
SETTING_IN(SETTING_PARALLELS, tessellation.parallels, "parallels", .kind = KIND_WHOLE,
    .initial = "10", .low = 2, .high = 3333333, .redo = REDO_MESH, .serves = FOR_ALL,
    .needs = NEEDS_TESSELLATION, .always_written = true, .placeholder = "P",
    .help = "layers of facets from pole to pole")
SETTING_IN(SETTING_OFFSET_X, viewpoint.offset_x, "offset-x", .kind = KIND_REAL, .initial = "900",
    .low = 1e-3, .high = 1e6, .redo = REDO_VIEW, .serves = FOR_ALL & ~FOR_SHEET,
    .is_per_view = true, .always_written = true, .needs = NEEDS_OFFSET,
    .placeholder = "X", .help = "the centre's depth")
SETTING_IN(SETTING_OFFSET_Z, viewpoint.offset_z, "offset-z", .kind = KIND_REAL, .initial = "400",
    .low = -1e6, .high = 1e6, .redo = REDO_VIEW, .serves = FOR_ALL & ~FOR_SHEET,
    .needs = NEEDS_HEIGHT, .is_per_view = true, .always_written = true, .placeholder = "Z",
    .help = "the centre's height above the eye")
SETTING_IN(SETTING_DISTANCE, viewpoint.distance, "distance", .kind = KIND_REAL, .initial = "650",
    .low = 1e-3, .high = 1e6, .redo = REDO_VIEW, .serves = FOR_PIXELS | FOR_DUMP,
    .is_per_view = true, .always_written = true, .needs = NEEDS_SCREEN, .placeholder = "D",
    .help = "from the eye to the screen; more enlarges")

#define SCENE_CHOICES(ROW) \
    ROW(SCENE_SPHERE, "sphere") \
    ROW(SCENE_TWO_SPHERES, "two-spheres") \
    ROW(SCENE_CUBES, "cubes") \
    ROW(SCENE_CYCLE, "cycle") \
    ROW(SCENE_NOTCH, "notch") \
    ROW(SCENE_FLOOR, "floor") \
    ROW(SCENE_TORUS, "torus") \
    ROW(SCENE_POSTER, "poster") \
    ROW(SCENE_WORKSHEET, "worksheet") \
    ROW(SCENE_PANES, "panes") \
    ROW(SCENE_HOMEWORK, "homework")
SETTING(SETTING_SCENE, SceneId, scene, "scene", EXPLAINED_CHOICES(SCENE_CHOICES),
    .initial = "sphere", .redo = REDO_MESH, .serves = FOR_ALL, .placeholder = "NAME",
    .help = "each has its own Z, yaw, pitch and style")

SETTING(SETTING_VARIANT, int, variant, "variant", .kind = KIND_WHOLE, .initial = "0", .low = 0,
    .high = 999999, .redo = REDO_MESH, .serves = FOR_ALL, .needs = NEEDS_VARIANTS,
    .placeholder = "N", .help = "another worksheet, or another turning of homework")
SETTING(SETTING_MODEL, Path, model, "model", .kind = KIND_PATH, .redo = REDO_MESH,
    .serves = FOR_ALL, .needs = NEEDS_MODEL, .placeholder = "FILE",
    .help = "an OBJ or STL file as the scene")

#define UP_CHOICES(ROW) \
    ROW(UP_Y, "y") ROW(UP_Z, "z")
SETTING(SETTING_UP, int, up, "up", KEYS(UP_CHOICES), .redo = REDO_MESH, .serves = FOR_ALL,
    .needs = NEEDS_FITTING, .placeholder = "y|z",
    .help = "the file's upward axis (default y for OBJ, z for STL)")

#define PLACEMENT_CHOICES(ROW) ROW(PLACEMENT_FIT, "fit") ROW(PLACEMENT_AS_IS, "as-is") \
    ROW(PLACEMENT_CELLS, "cells")
ENUM(Placement, PLACEMENT_COUNT, PLACEMENT_CHOICES)
SETTING(SETTING_PLACEMENT, Placement, placement, "placement", KEYS(PLACEMENT_CHOICES),
    .initial = "fit", .redo = REDO_MESH, .serves = FOR_ALL, .needs = NEEDS_MODEL,
    .placeholder = "NAME", .help = "a file's x, y, z: as-is are X, Y, Z; cells are column, row, depth")

SETTING_IN(SETTING_YAW, viewpoint.yaw, "yaw", .kind = KIND_REAL, .initial = "0", .low = -1e6,
    .high = 1e6, .redo = REDO_VIEW, .serves = FOR_ALL & ~FOR_SHEET, .placeholder = "DEG",
    .help = "turn the scene's front to the right")
SETTING_IN(SETTING_PITCH, viewpoint.pitch, "pitch", .kind = KIND_REAL, .initial = "0", .low = -1e6,
    .high = 1e6, .redo = REDO_VIEW, .serves = FOR_ALL & ~FOR_SHEET, .placeholder = "DEG",
    .help = "then tip its top toward the eye")

#define PROJECTION_CHOICES(ROW) \
    ROW(PROJECTION_PERSPECTIVE, "perspective") ROW(PROJECTION_PARALLEL, "parallel")
SETTING_IN(SETTING_PROJECTION, viewpoint.projection, "projection", CHOICES(PROJECTION_CHOICES),
    .initial = "perspective", .redo = REDO_VIEW, .serves = FOR_ALL & ~FOR_SHEET,
    .is_per_view = true, .placeholder = "NAME", .help = "how the scene is projected")

SETTING_IN(SETTING_NEAR, viewpoint.near_x, "near", .kind = KIND_REAL, .low = 1e-6, .high = 1e9,
    .redo = REDO_VIEW, .serves = FOR_ALL & ~FOR_SHEET, .is_per_view = true, .placeholder = "X",
    .help = "whatever is nearer is clipped (default R/1000)")

SETTING_IN(SETTING_ZOOM, viewpoint.zoom, "zoom", .kind = KIND_REAL, .initial = "1", .low = 0.1,
    .high = 1000, .redo = REDO_VIEW, .serves = FOR_PIXELS, .placeholder = "F",
    .help = "enlarge the picture, and keep the projection")
SETTING_IN(SETTING_PAN_X, viewpoint.pan.x, "pan-x", .kind = KIND_REAL, .initial = "0", .low = -1e5,
    .high = 1e5, .redo = REDO_VIEW, .serves = FOR_PIXELS, .placeholder = "X",
    .help = "look so many screen units to the right")
SETTING_IN(SETTING_PAN_Y, viewpoint.pan.y, "pan-y", .kind = KIND_REAL, .initial = "0", .low = -1e5,
    .high = 1e5, .redo = REDO_VIEW, .serves = FOR_PIXELS, .placeholder = "Y",
    .help = "and so many up")

/* The third name is that of the Method in src/methods. */
#define METHOD_CHOICES(ROW) \
    ROW(METHOD_PAINTER, "painter", PAINTER_METHOD) \
    ROW(METHOD_UNSORTED, "unsorted", UNSORTED_METHOD) \
    ROW(METHOD_ZBUFFER, "zbuffer", ZBUFFER_METHOD) \
    ROW(METHOD_SCANLINE, "scanline", SCANLINE_METHOD) \
    ROW(METHOD_WARNOCK, "warnock", WARNOCK_METHOD) \
    ROW(METHOD_BSP, "bsp", BSP_METHOD) \
    ROW(METHOD_RAYCAST, "raycast", RAYCAST_METHOD) \
    ROW(METHOD_ABUFFER, "abuffer", ABUFFER_METHOD) \
    ROW(METHOD_POINTS, "points", POINTS_METHOD) \
    ROW(METHOD_WIREFRAME, "wireframe", WIREFRAME_METHOD) \
    ROW(METHOD_HIDDEN_LINE, "hidden-line", HIDDEN_LINE_METHOD)
ENUM(MethodId, METHOD_COUNT, METHOD_CHOICES)
SETTING(SETTING_METHOD, MethodId, method, "method", EXPLAINED_CHOICES(METHOD_CHOICES),
    .initial = "painter", .redo = REDO_RUN, .serves = FOR_ALL, .is_per_view = true,
    .always_written = true, .placeholder = "NAME", .help = "how visibility is decided")

SETTING(SETTING_CULL, int, cull, "cull", SWITCH(TXT_CULL_OFF, TXT_CULL_ON), .redo = REDO_RUN,
    .serves = FOR_PIXELS | FOR_PAPER, .is_per_view = true, .is_in_view_menu = true,
    .help = "drop facets that face away")

#define ORDER_CHOICES(ROW) \
    ROW(ORDER_NUMBER, "number") ROW(ORDER_REVERSE, "reverse") ROW(ORDER_SHUFFLE, "shuffle")
ENUM(Order, ORDER_COUNT, ORDER_CHOICES)
SETTING(SETTING_ORDER, Order, order, "order", CHOICES(ORDER_CHOICES), .initial = "number",
    .redo = REDO_RUN, .serves = FOR_PIXELS | FOR_DUMP, .needs = NEEDS_ANY_ORDER,
    .is_per_view = true, .placeholder = "NAME",
    .help = "of the facets, for unsorted, zbuffer and abuffer")

SETTING(SETTING_SEED, int, seed, "seed", .kind = KIND_WHOLE, .initial = "1", .low = 0, .high = 1e9,
    .redo = REDO_RUN, .serves = FOR_PIXELS | FOR_DUMP, .needs = NEEDS_SHUFFLE, .is_per_view = true,
    .placeholder = "N", .help = "which shuffle")

#define BOXES_CHOICES(ROW) ROW(BOXES_OFF, "off") ROW(BOXES_ON, "on")
ENUM(BoxesChoice, BOXES_COUNT, BOXES_CHOICES)
SETTING(SETTING_BOXES, BoxesChoice, boxes, "boxes", CHOICES(BOXES_CHOICES), .initial = "on",
    .redo = REDO_RUN, .serves = FOR_PIXELS, .needs = NEEDS_RAYS, .is_per_view = true,
    .placeholder = "on|off", .help = "off makes raycast try every triangle")

#define DEPTH_BITS_CHOICES(ROW) \
    ROW(DEPTH_BITS_EXACT, "exact") ROW(DEPTH_BITS_8, "8") ROW(DEPTH_BITS_16, "16") \
    ROW(DEPTH_BITS_24, "24") ROW(DEPTH_BITS_FLOAT, "float")
SETTING(SETTING_DEPTH_BITS, int, depth_bits, "depth-bits", NUMBER_OR(DEPTH_BITS_CHOICES),
    .initial = "exact", .low = 1, .high = 32, .redo = REDO_RUN, .serves = FOR_PIXELS,
    .needs = NEEDS_DEPTH_BUFFER, .is_per_view = true, .placeholder = "N",
    .help = "of zbuffer's buffer: 1 to 32, float or exact")

#define DEPTH_MAP_CHOICES(ROW) \
    ROW(DEPTH_MAP_RECIPROCAL, "reciprocal") ROW(DEPTH_MAP_LINEAR, "linear") \
    ROW(DEPTH_MAP_REVERSED, "reversed")
ENUM(DepthMap, DEPTH_MAP_COUNT, DEPTH_MAP_CHOICES)
SETTING(SETTING_DEPTH_MAP, DepthMap, depth_map, "depth-map", CHOICES(DEPTH_MAP_CHOICES),
    .initial = "reciprocal", .redo = REDO_RUN, .serves = FOR_PIXELS, .needs = NEEDS_LIMITED_BUFFER,
    .is_per_view = true, .placeholder = "NAME", .help = "from X to what a limited buffer stores")

SETTING(SETTING_FAR, double, far_x, "far", .kind = KIND_REAL, .low = 1e-6, .high = 1e12,
    .redo = REDO_RUN, .serves = FOR_PIXELS, .needs = NEEDS_LIMITED_BUFFER, .is_per_view = true,
    .placeholder = "X", .help = "the end of that map (default 2 (offset X + R))")

#define EDGES_CHOICES(ROW) \
    ROW(EDGES_ALL, "all") ROW(EDGES_FEATURE, "feature")
ENUM(EdgeChoice, EDGES_COUNT, EDGES_CHOICES)
SETTING(SETTING_EDGES, EdgeChoice, edges, "edges", CHOICES(EDGES_CHOICES), .initial = "all",
    .redo = REDO_RUN, .serves = FOR_PIXELS | FOR_PAPER, .needs = NEEDS_HIDDEN_LINES,
    .is_per_view = true, .placeholder = "NAME",
    .help = "for hidden-line; a model opens with feature")

SETTING(SETTING_CREASE, double, crease, "crease", .kind = KIND_REAL, .initial = "30", .low = 0,
    .high = 180, .redo = REDO_RUN, .serves = FOR_PIXELS | FOR_PAPER, .needs = NEEDS_FEATURES,
    .is_per_view = true, .placeholder = "DEG", .help = "a sharper bend is a feature edge")
#define TANGENTS_CHOICES(ROW) \
    ROW(TANGENTS_OBLIQUE, "oblique") ROW(TANGENTS_ALL, "all") ROW(TANGENTS_NONE, "none")
ENUM(TangentChoice, TANGENTS_COUNT, TANGENTS_CHOICES)
SETTING(SETTING_TANGENTS, TangentChoice, tangents, "tangents", CHOICES(TANGENTS_CHOICES),
    .initial = "oblique", .redo = REDO_RUN, .serves = FOR_PIXELS | FOR_PAPER,
    .needs = NEEDS_FEATURES, .is_per_view = true, .placeholder = "NAME",
    .help = "thin lines where a flat face runs into a fillet")
SETTING(SETTING_DASHED, int, dashed, "dashed", SWITCH(TXT_DASHED_OFF, TXT_DASHED_ON),
    .redo = REDO_RUN, .serves = FOR_PICTURE | FOR_PAPER, .needs = NEEDS_HIDDEN_LINES,
    .is_per_view = true, .help = "add the hidden lines, dashed")

#define PAPER_CHOICES(ROW) \
    ROW(PAPER_A4, "a4") \
    ROW(PAPER_A4_LANDSCAPE, "a4-landscape") \
    ROW(PAPER_A3, "a3") \
    ROW(PAPER_A3_LANDSCAPE, "a3-landscape") \
    ROW(PAPER_A5, "a5") \
    ROW(PAPER_A5_LANDSCAPE, "a5-landscape") \
    ROW(PAPER_LETTER, "letter") \
    ROW(PAPER_LETTER_LANDSCAPE, "letter-landscape") \
    ROW(PAPER_AUTO, "auto")
ENUM(PaperId, PAPER_COUNT, PAPER_CHOICES)
SETTING(SETTING_PAPER, PaperId, paper, "paper", CHOICES(PAPER_CHOICES), .initial = "auto",
    .redo = REDO_NOTHING, .serves = FOR_PAPER, .placeholder = "NAME", .help = "of an SVG; auto is A4, turned if --views gain by it")

SETTING(SETTING_MARGIN, double, margin, "margin", .kind = KIND_REAL, .initial = "15", .low = 0,
    .high = 60, .redo = REDO_NOTHING, .serves = FOR_PAPER, .placeholder = "MM",
    .help = "around an SVG's drawing")
SETTING(SETTING_PEN, double, pen, "pen", .kind = KIND_REAL, .initial = "0.3", .low = 0.05,
    .high = 5, .redo = REDO_NOTHING, .serves = FOR_PAPER, .placeholder = "MM",
    .help = "the width of an SVG's lines")
SETTING(SETTING_SCALE, double, scale, "scale", .kind = KIND_RATIO, .initial = "fit", .low = 1e-9,
    .high = 1e9, .redo = REDO_NOTHING, .serves = FOR_PAPER, .placeholder = "fit|A:B",
    .help = "of an SVG: 1:2 draws 2 mm of the model as 1 mm")
#define UNIT_CHOICES(ROW) ROW(UNIT_MM, "mm") ROW(UNIT_CM, "cm") ROW(UNIT_M, "m") ROW(UNIT_IN, "in")
ENUM(UnitId, UNIT_COUNT, UNIT_CHOICES)
SETTING(SETTING_UNIT, UnitId, unit, "unit", CHOICES(UNIT_CHOICES), .initial = "mm",
    .redo = REDO_NOTHING, .serves = FOR_PAPER, .needs = NEEDS_SCALE, .placeholder = "mm|cm|m|in",
    .help = "what 1 means in the model or the scene")
#define SIDE_CHOICES(ROW) \
    ROW(FROM_FRONT, "front") ROW(FROM_TOP, "top") ROW(FROM_SIDE, "side") ROW(FROM_CORNER, "iso")
ENUM(StandardView, STANDARD_VIEW_COUNT, SIDE_CHOICES)
SETTING(SETTING_VIEWS, int, views, "views", ANY_OF(SIDE_CHOICES), .redo = REDO_NOTHING,
    .serves = FOR_PAPER, .placeholder = "LIST",
    .help = "any of front,top,side,iso on one SVG sheet")

/* The third name is that of the Style in src/picture. */
#define STYLE_CHOICES(ROW) \
    ROW(STYLE_OUTLINE, "outline", OUTLINE_STYLE) \
    ROW(STYLE_LIT, "lit", LIT_STYLE) \
    ROW(STYLE_COLORS, "colors", COLORS_STYLE) \
    ROW(STYLE_DEPTH, "depth", DEPTH_STYLE) \
    ROW(STYLE_OVERDRAW, "overdraw", OVERDRAW_STYLE) \
    ROW(STYLE_ERRORS, "errors", ERRORS_STYLE) \
    ROW(STYLE_GLASS, "glass", GLASS_STYLE) \
    ROW(STYLE_IDS, "ids", IDS_STYLE)
ENUM(StyleId, STYLE_COUNT, STYLE_CHOICES)
SETTING(SETTING_STYLE, StyleId, style, "style", CHOICES(STYLE_CHOICES), .initial = "outline",
    .redo = REDO_RUN, .serves = FOR_PIXELS, .needs = NEEDS_PIXELS, .is_per_view = true,
    .always_written = true, .placeholder = "NAME", .help = "how facets look")

SETTING(SETTING_SIZE, Pair, size, "size", .kind = KIND_PAIR, .initial = "640x480", .low = 1,
    .high = MAX_PICTURE_SIDE, .redo = REDO_VIEW, .serves = FOR_PIXELS, .always_written = true,
    .placeholder = "WxH", .help = "the picture, in pixels")
SETTING(SETTING_GRID, Pair, grid, "grid", .kind = KIND_PAIR, .low = 2, .high = 64,
    .redo = REDO_VIEW, .serves = FOR_PIXELS, .placeholder = "WxH",
    .help = "work on so many cells, and draw them large")

#define VIEW_CHOICES(ROW) \
    ROW(VIEW_PICTURE, "picture") ROW(VIEW_OUTSIDE, "outside") ROW(VIEW_BOTH, "both") \
    ROW(VIEW_SLICE, "slice")
ENUM(ViewKind, VIEW_COUNT, VIEW_CHOICES)
SETTING(SETTING_VIEW, ViewKind, view, "view", CHOICES(VIEW_CHOICES), .initial = "picture",
    .redo = REDO_VIEW, .serves = FOR_PIXELS, .placeholder = "NAME",
    .help = "what the eye sees, it all from outside, or one row from above")

SETTING(SETTING_ORBIT, Pair, orbit, "orbit", .kind = KIND_PAIR, .initial = "-64,15", .low = -360,
    .high = 360, .is_rounded = true, .redo = REDO_PAINT, .serves = FOR_PICTURE,
    .needs = NEEDS_OUTSIDE, .placeholder = "YAW,PITCH",
    .help = "where the outside view is seen from")
#define DIMENSION_CHOICES(ROW) \
    ROW(SHOWS_RADIUS, "radius") ROW(SHOWS_OFFSET_X, "offset-x") ROW(SHOWS_OFFSET_Z, "offset-z") \
    ROW(SHOWS_DISTANCE, "distance")
ENUM(ShownDimension, DIMENSION_COUNT, DIMENSION_CHOICES)
SETTING(SETTING_DIMENSIONS, int, dimensions, "dimensions", ANY_OF(DIMENSION_CHOICES),
    .redo = REDO_PAINT, .serves = FOR_PICTURE, .needs = NEEDS_OUTSIDE, .placeholder = "LIST",
    .help = "any of radius,offset-x,offset-z,distance in the outside view")
SETTING(SETTING_TABLE, int, table, "table", SWITCH(TXT_TABLE_OFF, TXT_TABLE_ON),
    .redo = REDO_PAINT, .serves = FOR_STATS, .help = "show the algorithm, and what the method holds at this step")
SETTING(SETTING_STEPS, int, steps, "steps", .kind = KIND_WHOLE, .low = 0, .high = 2e9,
    .redo = REDO_PAINT, .serves = FOR_PIXELS | FOR_PLOT, .is_per_view = true, .placeholder = "N",
    .help = "stop after N steps")

#define HIGHLIGHT_CHOICES(ROW) ROW(false, "off") ROW(true, "on")
SETTING(SETTING_HIGHLIGHT, int, highlight, "highlight", KEYS(HIGHLIGHT_CHOICES), .initial = "off",
    .redo = REDO_PAINT, .serves = FOR_PICTURE, .always_written = true, .placeholder = "on|off",
    .help = "mark the step, what is to come, and the pixel")

SETTING(SETTING_INSPECT, Pair, inspect, "inspect", .kind = KIND_PAIR, .low = 0,
    .high = MAX_PICTURE_SIDE - 1, .redo = REDO_PAINT, .serves = FOR_PIXELS, .placeholder = "X,Y",
    .help = "list the facets that met this pixel")

SETTING(SETTING_CHECK, Path, check, "check", .kind = KIND_PATH, .redo = REDO_VIEW,
    .serves = FOR_PIXELS, .placeholder = "PATH",
    .help = "judge a picture in ids colours, or a folder of them; may repeat")

#define LANGUAGE_CHOICES(ROW) ROW(LANGUAGE_SLOVENIAN, "sl") ROW(LANGUAGE_ENGLISH, "en")
SETTING(SETTING_LANGUAGE, Language, language, "language", KEYS(LANGUAGE_CHOICES), .initial = "en",
    .redo = REDO_PAINT, .serves = FOR_PIXELS, .needs = NEEDS_WORDS, .always_written = true,
    .placeholder = "sl|en", .help = "of the words in a picture")

SETTING(SETTING_DELAY, int, delay, "delay", .kind = KIND_WHOLE, .initial = "0", .low = 0,
    .high = 10000, .redo = REDO_NOTHING, .serves = FOR_DIALOG, .placeholder = "MS",
    .help = "for each step; only the dialog waits")
SETTING(SETTING_THREADS, int, threads, "threads", .kind = KIND_WHOLE, .low = 1,
    .high = POOL_MAX_THREADS, .redo = REDO_NOTHING, .serves = FOR_ALL, .placeholder = "N",
    .help = "by default, one for each core")

#define VECTORS_CHOICES(ROW) \
    ROW(VECTORS_BEST, "best") ROW(VECTORS_SSE2, "sse2") ROW(VECTORS_NONE, "none")
ENUM(Vectors, VECTORS_COUNT, VECTORS_CHOICES)
SETTING(SETTING_VECTORS, Vectors, vectors, "vectors", KEYS(VECTORS_CHOICES), .initial = "best",
    .redo = REDO_VIEW, .serves = FOR_ALL, .placeholder = "NAME",
    .help = "none runs only the methods' own, textbook code")

#undef SETTING
#undef SETTING_IN
#undef ENUM
